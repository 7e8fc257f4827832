/* The search from both ends, kept round by round so that it can be shown. Each round grows the end
 * with the smaller newest layer, until the two share a word or one runs out. */
#ifndef SOLVER_MEETING_H
#define SOLVER_MEETING_H

#include "solver/layers.h"

enum { FROM_START, FROM_GOAL };

struct meeting {
    struct layers *sides[2];
    word_run turns; /* the side that grew in each round */
    bool met, is_over;
};

/* With no round run yet. */
struct meeting *meeting_new(struct graph *graph, word_id start, word_id goal);
void meeting_run_round(struct meeting *meeting);
void meeting_free(struct meeting *meeting);

/* How many layers a side had grown, and how many words it had visited, after some rounds. */
uint32_t meeting_depth(const struct meeting *meeting, size_t side, size_t rounds);
uint32_t meeting_visited(const struct meeting *meeting, size_t side, size_t rounds);

#endif
