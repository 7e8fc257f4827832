/* A start and a goal, set in a dictionary under some rules: what every game, exploration and
 * printed answer stands on. The ends may be changed, and the work done on the graph is kept. */
#ifndef PUZZLE_BOARD_H
#define PUZZLE_BOARD_H

#include "base/progress.h"
#include "puzzle/rules.h"
#include "solver/ladders.h"
#include "solver/layers.h"
#include "text/text.h"
#include "words/dictionary.h"

/* Read the fields freely; change them only through the functions. */
struct board {
    struct rules rules;
    dictionary *words;
    struct graph *graph;
    struct search *search;
    word_id start;
    word_id goal;     /* WORD_NONE while exploring without one */
    bool goal_barred; /* the rules are strict and the goal is not listed */

    /* Answers that are kept until the ends change. */
    struct layers *around[2]; /* the searches outwards from the start and from the goal */
    struct {
        word_id from, to;
        struct ladders *ladders;

    } kept[2];              /* between the ends, and between the last other pair asked about */
    struct board *everyday; /* the same rules on fair words alone; NULL until it is needed */
};

/* Borrows the table and copies the rules. */
struct board *board_new(const word_table *table, const struct rules *rules);
void board_free(struct board *board);

/* The ends need not be listed. Fails when one is no word or is avoided, or when no move could make
 * their lengths equal. `goal` may be NULL. */
bool board_set_ends(struct board *board, const char *start, const char *goal, failure *why);

/* Leaves it with no ends, and so with no guests. */
void board_clear(struct board *board);

const char *board_text(const struct board *board, word_id word);

/* A word, or one of its letters, in capitals, as screens and messages show it. */
text_word board_name(const struct board *board, word_id word);
text_word board_letter(const struct board *board, word_id word, size_t place);

/* The least number of steps from the start to the goal, or STEPS_NONE. */
uint32_t board_par(struct board *board);

/* Does the slow part of the search between the ends, if anyone is watching. False if they stop it.
 */
bool board_search_ahead(struct board *board, const progress *watcher);

/* The least number of steps from any word to `end`, which is the start or the goal. Cheap when
 * asked often. */
uint32_t board_steps_to(struct board *board, word_id from, word_id end);

/* Replaces `out` with the words that are one step nearer that end, most familiar first. */
void board_nearer_words(struct board *board, word_id from, word_id end, word_run *out);

/* The shortest ladders from the start to the goal, the most familiar first, or NULL. The board owns
 * them, and they last until the ends change. */
const struct ladders *board_ladders(struct board *board);

/* The same between any two words. These last only until another pair is asked about. */
const struct ladders *board_ladders_between(struct board *board, word_id from, word_id to);

/* The same where every word between the two is everyday and fit. Only those words have this board's
 * ids. */
const struct ladders *board_everyday_ladders(struct board *board, word_id from, word_id to);

/* Their steps, or STEPS_NONE. */
uint32_t board_everyday_steps(struct board *board, word_id from, word_id to);

/* The ladders from the start to the goal, in any order. The caller owns them. */
struct ladders *board_find_ladders(struct board *board, ladder_order order);

/* Par on another size of the built-in list, with the other rules the same, or STEPS_NONE. */
uint32_t board_par_on(const struct board *board, list_size size);

#endif
