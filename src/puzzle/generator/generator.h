/* Deals fair puzzles: the ends are well-known words, and par, the true minimum over the dictionary,
 * can be reached on everyday words alone. The same words, request and seed deal the same puzzles
 * on every platform. */
#ifndef PUZZLE_GENERATOR_GENERATOR_H
#define PUZZLE_GENERATOR_GENERATOR_H

#include "base/failure.h"
#include "puzzle/difficulty.h"
#include "solver/steps/graph.h"

/* Zeroed, it asks for a pleasant puzzle of whatever kind the dictionary has. */
typedef struct {
    size_t letters;               /* the length of the start; 0 leaves it to the generator */
    uint32_t par;                 /* 0 leaves it to the generator */
    uint32_t least_par, most_par; /* without `par`, a range to keep within; 0 for none */
    difficulty level;
    bool unique; /* only puzzles with a single shortest ladder */
} puzzle_request;

typedef struct {
    word_id start, goal;
    uint32_t par;
    difficulty level;
} dealt_puzzle;

struct generator;

/* Borrows the graph, whose dictionary has no guests. */
struct generator *generator_new(struct graph *graph, const puzzle_request *request,
                                const char *seed);
void generator_free(struct generator *generator);

/* A puzzle that this generator has not dealt before, either way round. When there is none, the
 * message says what is possible. */
bool generator_next(struct generator *generator, dealt_puzzle *dealt, failure *why);

#endif
