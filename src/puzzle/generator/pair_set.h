/* A set of pairs of different words, in which a pair is the same either way round. */
#ifndef PUZZLE_GENERATOR_PAIR_SET_H
#define PUZZLE_GENERATOR_PAIR_SET_H

#include "words/word_table.h"

/* Zeroed, it is empty. */
typedef struct {
    uint64_t *slots; /* a hash table; 0 is a free slot */
    unsigned slot_bits;
    size_t count;
} pair_set;

/* False when the pair was there already. */
bool pair_set_add(pair_set *set, word_id a, word_id b);

void pair_set_free(pair_set *set);

#endif
