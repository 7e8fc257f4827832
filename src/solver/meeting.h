/* The search from both ends, kept round by round so that it can be shown. Each round grows the end
 * with the smaller newest layer, until the two share a word or one runs out. */
#ifndef SOLVER_MEETING_H
#define SOLVER_MEETING_H

#include "solver/layers.h"

enum { FROM_START, FROM_GOAL };

typedef struct {
    layers *sides[2];
    word_run turns; /* the side that grew in each round */
    bool met;
} meeting;

/* Runs the whole search. */
meeting *meeting_new(graph *steps, word_id start, word_id goal);
void meeting_free(meeting *both);

/* How many layers a side had grown, and how many words it had visited, after some rounds. */
uint32_t meeting_depth(const meeting *both, size_t side, size_t rounds);
uint32_t meeting_visited(const meeting *both, size_t side, size_t rounds);

#endif
