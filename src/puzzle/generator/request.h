/* What a generator is asked for, and what it deals. */
#ifndef PUZZLE_GENERATOR_REQUEST_H
#define PUZZLE_GENERATOR_REQUEST_H

#include "puzzle/difficulty.h"
#include "puzzle/odds.h"

/* Zeroed, it asks for a pleasant puzzle of whatever kind the dictionary has. */
typedef struct {
    size_t letters;               /* the length of the start; 0 leaves it to the generator */
    uint32_t par;                 /* 0 leaves it to the generator */
    uint32_t least_par, most_par; /* without `par`, a range to keep within; 0 for none */
    difficulty level;
    bool unique;     /* only puzzles with a single shortest ladder */
    uint32_t rating; /* to deal within RATING_LEEWAY of; 0 for any */
} puzzle_request;

typedef struct {
    word_id start, goal;
    uint32_t par;
    difficulty level;
} dealt_puzzle;

static inline bool request_allows_rating(const puzzle_request *request, uint32_t rating)
{
    return rating + RATING_LEEWAY >= request->rating && rating <= request->rating + RATING_LEEWAY;
}

#endif
