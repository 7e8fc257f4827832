/* A word's neighbours: the one thing that every search asks of a dictionary.
 *
 * The first questions about a shelf are answered by probing. When those have cost about what it
 * would take to store the shelf's steps, they are stored, and later answers are a look-up. A large
 * bucket, a crowd, is stored once instead of as a step for every pair, so memory stays in step with
 * the words. Guests of the dictionary may come and go at any time. */
#ifndef SOLVER_STEPS_GRAPH_H
#define SOLVER_STEPS_GRAPH_H

#include "base/progress.h"
#include "solver/steps/links.h"
#include "solver/steps/moves.h"
#include "solver/word_run.h"
#include "words/dictionary.h"

struct graph;

/* Borrows the dictionary. */
struct graph *graph_new(const dictionary *words, move_set moves);
void graph_free(struct graph *graph);

/* Says that many questions are coming, so that no time is spent on probing first. */
void graph_expect_many(struct graph *graph);

/* Stores the steps of every shelf that a listed word's island may touch, and returns all that are.
 */
const links *graph_store_island(struct graph *graph, word_id word);

/* Spares a new graph the work that another has done. They have the same table, listed words and
 * moves; their guests may differ. */
void graph_copy_steps(struct graph *graph, const struct graph *other);

const dictionary *graph_dictionary(const struct graph *graph);
move_set graph_moves(const struct graph *graph);

/* The words one step away, each once, in no set order. Valid until the graph is next asked. */
word_span graph_neighbours(struct graph *graph, word_id word);

/* For a search that wants the neighbours of a whole layer and does not mind who reached them:
 * graph_sweep() leaves out a crowd that it has handed over since graph_begin_sweep(). That keeps a
 * dense list from taking quadratic time. */
void graph_begin_sweep(struct graph *graph);
word_span graph_sweep(struct graph *graph, word_id word);

/* What graph_sweep() gives for each of several words, end to end. Much faster than asking singly.
 */
word_span graph_sweep_all(struct graph *graph, word_span words);

/* A word's neighbours in two parts: those that it shares no crowd with, and the crowds that it is
 * in. Valid until the graph is next asked. A crowd's words include the word itself. */
word_span graph_parts(struct graph *graph, word_id word, word_span *crowds);
word_span graph_crowd(const struct graph *graph, uint32_t crowd);

/* Starts fetching a word's neighbours into the cache. Call it this many words ahead of asking. */
enum { GRAPH_LOOK_AHEAD = 8 };
void graph_prefetch(const struct graph *graph, word_id word);

/* The step from one word to another, if there is one. */
step_move graph_move(const struct graph *graph, word_id from, word_id to);

/* While a graph is watched, the searches on it report their progress, and find nothing once they
 * are told to stop. graph_unwatch() is then false, and what they found is to be thrown away. The
 * graph itself never gives a wrong answer. `watcher` may be NULL. */
void graph_watch(struct graph *graph, const progress *watcher);
bool graph_unwatch(struct graph *graph);

/* A search calls this before it asks about some words. It does the slow part, which can be stopped.
 */
bool graph_goes_on(struct graph *graph, word_span next);

#endif
