/* A hash of a word that is a weighted sum of its letters, so that changing or blanking one letter
 * takes one multiplication instead of a new pass over the word. */
#ifndef SOLVER_STEPS_SPELLING_HASH_H
#define SOLVER_STEPS_SPELLING_HASH_H

#include "base/random.h"
#include "words/word_table.h"

typedef struct {
    uint64_t of[WORD_MAX_LETTERS]; /* a weight for each position */
} hash_weights;

static inline void hash_weights_fill(hash_weights *weights)
{
    random_source source = {0};
    for (size_t i = 0; i < WORD_MAX_LETTERS; i++)
        weights->of[i] = random_next(&source) | 1;
}

static inline uint64_t hash_spelling(const hash_weights *weights, const spelling *word)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < word->length; i++)
        hash += word->letters[i] * weights->of[i];
    return hash;
}

static inline uint64_t hash_row(const hash_weights *weights, const shelf *words, uint32_t index)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < words->length; i++)
        hash += shelf_letter(words, index, i) * weights->of[i];
    return hash;
}

/* How many of a hash's top bits, which are its best, number at least `slots` places. */
static inline unsigned hash_bits_for(size_t slots)
{
    unsigned bits = 6;
    while ((size_t)1 << bits < slots)
        bits++;
    return bits;
}

#endif
