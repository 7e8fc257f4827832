/* A puzzle as one value: its ends, its rules, and where it came from. It names words as text, so it
 * needs no dictionary, and can be saved, listed and shared before any list is read. */
#ifndef PUZZLE_PUZZLE_H
#define PUZZLE_PUZZLE_H

#include "base/buffer.h"
#include "base/date.h"
#include "puzzle/board.h"
#include "puzzle/difficulty.h"
#include "puzzle/rules.h"
#include "puzzle/sources/source.h"

typedef struct {
    char *word;
    char *clue; /* empty when there is none */
} clued_rung;

/* Names the run of games that a puzzle was played in. Zeroed, there was none. */
typedef struct {
    uint64_t began; /* in microseconds since 1970 */
    uint64_t seed;  /* a digest of it */
    bool has_clock;
} run_mark;

/* Owns its strings and its rules. Zeroed, it is fit only to be freed. */
struct puzzle {
    const struct source *source;
    char *start, *goal;
    struct rules rules;
    difficulty level; /* DIFFICULTY_ANY when it has not been rated, or is not fair */

    /* A clued ladder's words, from the start to the goal. Any other puzzle has none. */
    clued_rung *rungs;
    size_t rung_count;
    bool is_jumbled; /* its clues come in no order, and the goal is a blank too */

    /* Its place in its source, which uses only the fields that it needs. */
    date day;
    unsigned number;
    uint32_t rating;
    run_mark run;
    char *pack;            /* the name or path of its pack */
    char *title, *heading; /* those of the pack, and of the ladder in it */

    char *challenge; /* the code of a friend's game to beat, or NULL */
};

/* Copies the ends and the rules. */
struct puzzle puzzle_of(const struct source *source, const char *start, const char *goal,
                        const struct rules *rules);
struct puzzle puzzle_copy(const struct puzzle *original);
void puzzle_free(struct puzzle *puzzle);

void puzzle_add_rung(struct puzzle *puzzle, const char *word, const char *clue);

static inline bool puzzle_is_clued(const struct puzzle *puzzle)
{
    return puzzle->rung_count > 0;
}

/* The steps of its fixed ladder, or else its par on a board that is set to it. */
static inline uint32_t puzzle_steps(const struct puzzle *puzzle, struct board *board)
{
    return puzzle_is_clued(puzzle) ? (uint32_t)puzzle->rung_count - 1 : board_par(board);
}

/* The line to show above the board, or NULL. A fixed ladder's heading is in its title. */
static inline const char *puzzle_line(const struct puzzle *puzzle)
{
    return puzzle_is_clued(puzzle) ? NULL : puzzle->heading;
}

/* Whether both are the same puzzle, from the same source. */
bool puzzle_is_same(const struct puzzle *a, const struct puzzle *b);

/* Gives a board the puzzle's ends, with its rungs as guests if need be, and respells the puzzle's
 * words as the board has them. It does no search. */
bool puzzle_set_board(struct puzzle *puzzle, struct board *board, failure *why);

/* The same, and says which rung is at fault, or SIZE_MAX for none. */
bool puzzle_set_board_at(struct puzzle *puzzle, struct board *board, size_t *rung, failure *why);

/* False if its rules are for children, and a word, clue or heading is not. The message names it. */
bool puzzle_is_fit(const struct puzzle *puzzle, failure *why);

/* What the record knows a puzzle by. It is the same for the same ends, either way round and under
 * any rules, so that none of those is a way to play a puzzle again. Saves are named by it. A clued
 * ladder is known by all its words, and a daily by its date alone. */
uint64_t puzzle_identify_pair(const char *start, const char *goal);
uint64_t puzzle_identify(const struct puzzle *puzzle);

/* "COLD → WARM" */
void puzzle_add_ends(const struct puzzle *puzzle, buffer *out);

/* "Daily 2026-12-25". Adds nothing for a puzzle that has no title. */
void puzzle_add_title(const struct puzzle *puzzle, buffer *out);

/* "Daily · Fri 25 Dec · easy": the title as a screen has it, with the level. */
void puzzle_add_caption(const struct puzzle *puzzle, buffer *out);

/* The shell command that plays the same puzzle. It names a file without its folder. */
void puzzle_add_command(const struct puzzle *puzzle, buffer *out);
void puzzle_add_options(const struct rules *rules, buffer *out);

#endif
