/* Deals fair puzzles that have a given word at one end, or a word of a given list. Each word of a
 * list is used before any is used again, and two of them share a puzzle wherever they can. */
#ifndef PUZZLE_GENERATOR_ANCHORED_H
#define PUZZLE_GENERATOR_ANCHORED_H

#include "puzzle/board.h"
#include "puzzle/generator/generator.h"

/* Owns its strings, of which any may be NULL. */
typedef struct {
    char *from, *to;
    char *ends; /* the name of a word list */
} anchors;

static inline bool anchors_are_given(const anchors *given)
{
    return given->from || given->to || given->ends;
}

struct anchored;

/* Borrows the board, and changes its ends. Reads the list, and adds to `note` what was guessed. */
struct anchored *anchored_new(struct board *board, const anchors *given,
                              const puzzle_request *request, const char *seed, buffer *note,
                              failure *why);
void anchored_free(struct anchored *dealer);

/* Has the last word on a puzzle, whose ends the board has, and must leave it with them. */
typedef bool puzzle_taker(void *context, const dealt_puzzle *dealt);

/* Offers puzzles until one is taken. False when there are no more, or the watcher stops it. */
bool anchored_next(struct anchored *dealer, const progress *watcher, puzzle_taker *take,
                   void *context);

/* Adds a line for each word that was tried and gave no puzzle, saying why. */
void anchored_explain(const struct anchored *dealer, buffer *out);

#endif
