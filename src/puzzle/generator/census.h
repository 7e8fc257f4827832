/* What a generator saw while it searched, so that a refusal can say what is possible. */
#ifndef PUZZLE_GENERATOR_CENSUS_H
#define PUZZLE_GENERATOR_CENSUS_H

#include "base/failure.h"
#include "puzzle/generator/request.h"

/* Empty when `most` is 0. */
typedef struct {
    uint32_t least, most;
} par_range;

/* Zeroed, it has seen nothing. */
typedef struct {
    par_range pars[DIFFICULTY_HARD + 1]; /* one for each level; DIFFICULTY_ANY's covers the rest */
    bool complete;                       /* every puzzle was seen */
} census;

void census_note(census *seen, const dealt_puzzle *puzzle);

/* Writes why the request gets no more puzzles after `dealt` of them. The census is of the puzzles
 * that fit the request apart from its par and level. */
void census_explain(const census *seen, const puzzle_request *request, size_t dealt, failure *why);

#endif
