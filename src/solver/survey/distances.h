/* The steps between each of very many pairs. The pairs are sorted by island. Where an island has
 * enough of them, waves from their ends answer hundreds at a time; the rest are searched singly. */
#ifndef SOLVER_SURVEY_DISTANCES_H
#define SOLVER_SURVEY_DISTANCES_H

#include "solver/search.h"

typedef struct {
    word_id ends[2]; /* both are listed */
    uint32_t steps;  /* the answer, or STEPS_NONE */
} pair_steps;

typedef enum { DISTANCES_BY_COST, DISTANCES_BY_WAVES } distances_method;

/* The search's dictionary has no guests. */
void distances_find(struct search *search, pair_steps *pairs, size_t count,
                    distances_method method);

#endif
