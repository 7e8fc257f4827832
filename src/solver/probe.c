#include "config.h"

#include "solver/probe.h"

#include "solver/spelling_hash.h"

enum { SIEVE_EXTRA_BITS = 5 }; /* of the hash, beyond those that pick a slot */

/* Words are referred to by their index on the shelf, plus one so that 0 means none. */
struct probe {
    const shelf *words;
    hash_weights weights;
    uint32_t *slots;  /* the latest word of each; chained, so that adding one takes no branch */
    uint32_t *before; /* for each word, the one that took its slot before it */
    unsigned slot_bits;
    uint64_t *sieve; /* a bit for each hash in use: nearly every miss stops here, in cache */
    unsigned sieve_bits;
    letter_id *letters; /* that the shelf uses */
    size_t letter_count;
};

static size_t slot_for(const probe *index, uint64_t hash)
{
    return (size_t)(hash >> (64 - index->slot_bits));
}

static bool passes_sieve(const probe *index, uint64_t hash)
{
    uint64_t bit = hash >> (64 - index->sieve_bits);
    return index->sieve[bit / 64] >> (bit % 64) & 1;
}

static void insert(probe *index, uint32_t row)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < index->words->length; i++) {
        letter_id letter = shelf_letter(index->words, row, i);
        hash += letter * index->weights.of[i];
        index->letters[letter] = true;
    }
    uint32_t *slot = &index->slots[slot_for(index, hash)];
    index->before[row] = *slot;
    *slot = row + 1;
    uint64_t bit = hash >> (64 - index->sieve_bits);
    index->sieve[bit / 64] |= UINT64_C(1) << (bit % 64);
}

probe *probe_new(const dictionary *words, size_t length)
{
    probe *index = memory_new(1, sizeof *index);
    const shelf *home = index->words = &words->table->shelves[length];
    hash_weights_fill(&index->weights);
    index->slot_bits = hash_bits_for(home->count / 2);
    index->slots = memory_new((size_t)1 << index->slot_bits, sizeof *index->slots);
    index->before = memory_new(home->count, sizeof *index->before);
    index->sieve_bits = index->slot_bits + SIEVE_EXTRA_BITS;
    index->sieve = memory_new(((size_t)1 << index->sieve_bits) / 64, sizeof *index->sieve);

    letter_id limit = alphabet_limit(&words->table->letters);
    index->letters = memory_new(limit, sizeof *index->letters);
    for (uint32_t row = 0; row < home->count; row++)
        if (dictionary_lists(words, home->first + row))
            insert(index, row);
    for (letter_id letter = 0; letter < limit; letter++)
        if (index->letters[letter])
            index->letters[index->letter_count++] = letter;
    return index;
}

void probe_free(probe *index)
{
    if (!index)
        return;
    free(index->slots);
    free(index->before);
    free(index->sieve);
    free(index->letters);
    free(index);
}

static word_id look_up(const probe *index, const spelling *word, uint64_t hash)
{
    for (uint32_t at = index->slots[slot_for(index, hash)]; at; at = index->before[at - 1]) {
        uint32_t row = at - 1;
        size_t same = 0;
        while (same < word->length && shelf_letter(index->words, row, same) == word->letters[same])
            same++;
        if (same == word->length)
            return index->words->first + row;
    }
    return WORD_NONE;
}

word_id probe_find(const probe *index, const spelling *word)
{
    uint64_t hash = hash_spelling(&index->weights, word);
    return passes_sieve(index, hash) ? look_up(index, word, hash) : WORD_NONE;
}

void probe_changes(const probe *index, const spelling *word, word_run *out)
{
    spelling tried = *word;
    uint64_t whole = hash_spelling(&index->weights, word);
    for (size_t at = 0; at < word->length; at++) {
        uint64_t weight = index->weights.of[at];
        uint64_t blanked = whole - word->letters[at] * weight;
        for (size_t i = 0; i < index->letter_count; i++) {
            letter_id letter = index->letters[i];
            uint64_t hash = blanked + letter * weight;
            if (!passes_sieve(index, hash) || letter == word->letters[at])
                continue;
            tried.letters[at] = letter;
            word_id found = look_up(index, &tried, hash);
            if (found != WORD_NONE)
                word_run_add(out, found);
        }
        tried.letters[at] = word->letters[at];
    }
}

size_t probe_cost(const probe *index)
{
    return index->words->length * index->letter_count;
}
