/* Deals fair puzzles: the ends are well-known words, and par, the true minimum over the dictionary,
 * can be reached on everyday words alone. The same words, request and seed deal the same puzzles
 * on every platform. */
#ifndef PUZZLE_GENERATOR_GENERATOR_H
#define PUZZLE_GENERATOR_GENERATOR_H

#include "base/failure.h"
#include "puzzle/generator/request.h"
#include "solver/steps/graph.h"

struct generator;

/* Borrows the graph, whose dictionary has no guests. */
struct generator *generator_new(struct graph *graph, const puzzle_request *request,
                                const char *seed);
void generator_free(struct generator *generator);

/* A puzzle that this generator has not dealt before, either way round. When there is none, the
 * message says what is possible. */
bool generator_next(struct generator *generator, dealt_puzzle *dealt, failure *why);

#endif
