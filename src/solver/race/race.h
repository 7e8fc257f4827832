/* The five searches on one puzzle, a word each in turn. */
#ifndef SOLVER_RACE_RACE_H
#define SOLVER_RACE_RACE_H

#include "solver/race/runner.h"
#include "solver/steps/graph.h"

enum {
    RACE_BREADTH_FIRST,
    RACE_BOTH_ENDS,
    RACE_A_STAR,
    RACE_GREEDY,
    RACE_DEPTH_FIRST,
    RACE_RUNNERS
};

struct race {
    struct runner runners[RACE_RUNNERS];
    uint32_t turns; /* how many have been run */
    bool is_over;
};

/* Borrows the graph. */
struct race *race_new(struct graph *graph, word_id start, word_id goal);
void race_free(struct race *race);

/* Runs on to that turn, or to the end. */
void race_run(struct race *race, uint32_t turn);

static inline bool race_is_over_by(const struct race *race, uint32_t turn)
{
    return race->is_over && turn >= race->turns;
}

#endif
