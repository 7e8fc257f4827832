/* Threads the words of a spelling list onto ladders, so that they are the blanks, with as few other
 * words between them as it can find. The work is bounded, and the same seed gives the same ladders.
 */
#ifndef PUZZLE_GENERATOR_THREADING_H
#define PUZZLE_GENERATOR_THREADING_H

#include "solver/steps/graph.h"

enum { THREADING_MOST_RUNGS = 10, THREADING_ONLY_GIVEN = 60 };

typedef struct {
    struct graph *graph;
    const bool *is_listed; /* by id */
    const uint8_t
        *costs; /* by id: how poor a choice another word is, from 0 to THREADING_ONLY_GIVEN */
    const bool *lacks_clue; /* by id: a listed word that only the step to it can tell from others */
} threading_request;

/* Each ladder begins with the word that is given, and is followed by WORD_NONE. No word is used
 * twice. The caller frees them. */
word_run threading_plan(const threading_request *request, const char *seed);

#endif
