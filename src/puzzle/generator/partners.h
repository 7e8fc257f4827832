/* The words that could be the other end of a puzzle from a given word, in order of merit. */
#ifndef PUZZLE_GENERATOR_PARTNERS_H
#define PUZZLE_GENERATOR_PARTNERS_H

#include "puzzle/generator/approach.h"
#include "puzzle/generator/request.h"
#include "words/dictionary.h"

/* A partner's tier is 0 for a pleasant puzzle with a word of the list of ends, and more for one
 * that is short, long or hard. One of these is added for any other word. */
enum { TIER_OFF_THE_LIST = 5, TIER_POOR_END = 20 };

typedef struct {
    word_id word;
    uint32_t tier;
    uint32_t draw; /* orders those of one tier by chance */
} partner;

typedef struct {
    struct approach *approach;
    const dictionary *words;
    const puzzle_request *request;
    const bool *listed; /* by id: whether a word is in the list of ends */
    bool only_listed;
    bool are_goals; /* the partners will be goals, so their level is not known yet */
    uint64_t seed;
} partner_search;

/* The caller frees them. The best is last. Each must still be rated before it is dealt. */
partner *partners_find(const partner_search *search, word_id word, size_t *count);

#endif
