/* A word's neighbours: the one thing that every search asks of a dictionary.
 *
 * The first questions about a shelf are answered by probing. When those have cost about what it
 * would take to store the shelf's steps, they are stored, and later answers are a look-up. A large
 * bucket, a crowd, is stored once instead of as a step for every pair, so memory stays in step with
 * the words. Guests of the dictionary may come and go at any time. */
#ifndef SOLVER_GRAPH_H
#define SOLVER_GRAPH_H

#include "solver/moves.h"
#include "solver/word_run.h"
#include "words/dictionary.h"

typedef struct graph graph;

/* Borrows the dictionary. */
graph *graph_new(const dictionary *words, move_set moves);
void graph_free(graph *steps);

/* Says that many questions are coming, so that no time is spent on probing first. */
void graph_expect_many(graph *steps);

const dictionary *graph_dictionary(const graph *steps);
move_set graph_moves(const graph *steps);

/* The words one step away, each once, in no set order. Valid until the graph is next asked. */
word_span graph_neighbours(graph *steps, word_id word);

/* For a search that wants the neighbours of a whole layer and does not mind who reached them:
 * graph_sweep() leaves out a crowd that it has handed over since graph_begin_sweep(). That keeps a
 * dense list from taking quadratic time. */
void graph_begin_sweep(graph *steps);
word_span graph_sweep(graph *steps, word_id word);

/* What graph_sweep() gives for each of several words, end to end. Much faster than asking singly.
 */
word_span graph_sweep_all(graph *steps, word_span words);

/* For one who wants to know who reaches whom, but only among the words whose `ranks`, by id, are
 * at least `least`. graph_sift() gives all those neighbours, and perhaps others. It goes through a
 * crowd only once since graph_begin_sifting(). */
void graph_begin_sifting(graph *steps, const uint32_t *ranks, uint32_t least);
word_span graph_sift(graph *steps, word_id word);

/* Starts fetching a word's neighbours into the cache. Call it this many words ahead of asking. */
enum { GRAPH_LOOK_AHEAD = 8 };
void graph_prefetch(const graph *steps, word_id word);

/* The step from one word to another, if there is one. */
step_move graph_move(const graph *steps, word_id from, word_id to);

#endif
