/* The ways to one goal from every word around it, which is many puzzles for the price of one
 * search. The search finds only distances, so it is linear even on a dense list. A start is
 * appraised when asked for, from the words on its shortest ladders, and those are remembered. */
#ifndef PUZZLE_GENERATOR_APPROACH_H
#define PUZZLE_GENERATOR_APPROACH_H

#include "solver/steps/graph.h"
#include "solver/word_run.h"

struct approach;

/* What the shortest ladders from one start are like. Counts stop at NUMBER_HUGE. */
typedef struct {
    uint32_t par;
    uint32_t detour; /* the least total of difficulty_detour() on an everyday ladder */
    uint64_t ladders;
    uint64_t everyday_ladders; /* the puzzle is fair when there is one */
    uint64_t chance; /* of keeping par, as odds.h has it; 0 unless the approach is rated */
} appraisal;

/* Borrows the graph. A rating needs a look at every neighbour's letters, so it must be asked for.
 */
struct approach *approach_new(struct graph *graph, bool is_rated);
void approach_free(struct approach *approach);

/* Forgets the last goal. Returns the words from `least` to `most` steps from this one, in no set
 * order and valid until the next search. `least` is not 0. */
word_span approach_search(struct approach *approach, word_id goal, uint32_t least, uint32_t most);

/* The steps from one of the words that the search returned. */
uint32_t approach_par(const struct approach *approach, word_id start);

/* `start` is one of the words that the search returned. It counts as everyday from now on. */
appraisal approach_appraise(struct approach *approach, word_id start);

/* The work done so far, in units of about one look at a neighbour. Unlike time, it is the same on
 * every platform, so a limit on it does not change what a seed deals. */
uint64_t approach_work(const struct approach *approach);

#endif
