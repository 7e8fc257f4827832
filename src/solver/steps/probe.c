#include "config.h"

#include "solver/steps/probe.h"

#include "solver/steps/spelling_hash.h"

enum { SIEVE_EXTRA_BITS = 5 }; /* the sieve uses this many more bits of a hash than a slot does */

/* Words are referred to by their index on the shelf, plus one so that 0 means none. */
struct probe {
    const shelf *words;
    hash_weights weights;
    uint32_t *slots;  /* each slot's latest word; chained, so that adding one takes no branch */
    uint32_t *before; /* for each word, the one that took its slot before it */
    unsigned slot_bits;
    uint64_t *sieve; /* a bit for each hash in use: nearly every miss stops here, in cache */
    unsigned sieve_bits;
    letter_id *letters; /* the letters that the shelf's listed words use */
    size_t letter_count;
    letter_id *suspects; /* room for sift_letters() */
};

static size_t slot_for(const struct probe *probe, uint64_t hash)
{
    return (size_t)(hash >> (64 - probe->slot_bits));
}

static bool passes_sieve(const struct probe *probe, uint64_t hash)
{
    uint64_t bit = hash >> (64 - probe->sieve_bits);
    return probe->sieve[bit / 64] >> (bit % 64) & 1;
}

static void insert(struct probe *probe, uint32_t row)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < probe->words->length; i++) {
        letter_id letter = shelf_letter(probe->words, row, i);
        hash += letter * probe->weights.of[i];
        probe->letters[letter] = true;
    }
    uint32_t *slot = &probe->slots[slot_for(probe, hash)];
    probe->before[row] = *slot;
    *slot = row + 1;
    uint64_t bit = hash >> (64 - probe->sieve_bits);
    probe->sieve[bit / 64] |= UINT64_C(1) << (bit % 64);
}

struct probe *probe_new(const dictionary *words, size_t length)
{
    struct probe *probe = memory_new(1, sizeof *probe);
    const shelf *home = probe->words = &words->table->shelves[length];
    hash_weights_fill(&probe->weights);
    probe->slot_bits = hash_bits_for(home->count / 2);
    probe->slots = memory_new((size_t)1 << probe->slot_bits, sizeof *probe->slots);
    probe->before = memory_new(home->count, sizeof *probe->before);
    probe->sieve_bits = probe->slot_bits + SIEVE_EXTRA_BITS;
    probe->sieve = memory_new(((size_t)1 << probe->sieve_bits) / 64, sizeof *probe->sieve);

    letter_id limit = alphabet_limit(&words->table->letters);
    probe->letters = memory_new(limit, sizeof *probe->letters);
    for (uint32_t row = 0; row < home->count; row++)
        if (dictionary_lists(words, home->first + row))
            insert(probe, row);
    for (letter_id letter = 0; letter < limit; letter++)
        if (probe->letters[letter])
            probe->letters[probe->letter_count++] = letter;
    probe->suspects = memory_new(probe->letter_count, sizeof *probe->suspects);
    return probe;
}

void probe_free(struct probe *probe)
{
    if (!probe)
        return;
    free(probe->slots);
    free(probe->before);
    free(probe->sieve);
    free(probe->letters);
    free(probe->suspects);
    free(probe);
}

static word_id look_up(const struct probe *probe, const spelling *word, uint64_t hash)
{
    for (uint32_t at = probe->slots[slot_for(probe, hash)]; at; at = probe->before[at - 1]) {
        uint32_t row = at - 1;
        size_t same = 0;
        while (same < word->length && shelf_letter(probe->words, row, same) == word->letters[same])
            same++;
        if (same == word->length)
            return probe->words->first + row;
    }
    return WORD_NONE;
}

word_id probe_find(const struct probe *probe, const spelling *word)
{
    uint64_t hash = hash_spelling(&probe->weights, word);
    return passes_sieve(probe, hash) ? look_up(probe, word, hash) : WORD_NONE;
}

/* Puts in `suspects` the letters, other than `own`, that the sieve lets into a blank. It takes no
 * branch on them, since nothing predicts which they will be. Returns how many there are. */
static size_t sift_letters(const struct probe *probe, uint64_t blanked, uint64_t weight,
                           letter_id own)
{
    size_t count = 0;
    for (size_t i = 0; i < probe->letter_count; i++) {
        letter_id letter = probe->letters[i];
        probe->suspects[count] = letter;
        count += passes_sieve(probe, blanked + letter * weight) & (letter != own);
    }
    return count;
}

void probe_changes(const struct probe *probe, const spelling *word, word_run *out)
{
    spelling tried = *word;
    uint64_t whole = hash_spelling(&probe->weights, word);
    for (size_t at = 0; at < word->length; at++) {
        uint64_t weight = probe->weights.of[at];
        uint64_t blanked = whole - word->letters[at] * weight;
        size_t count = sift_letters(probe, blanked, weight, word->letters[at]);
        for (size_t i = 0; i < count; i++) {
            tried.letters[at] = probe->suspects[i];
            word_id found = look_up(probe, &tried, blanked + tried.letters[at] * weight);
            if (found != WORD_NONE)
                word_run_add(out, found);
        }
        tried.letters[at] = word->letters[at];
    }
}

size_t probe_cost(const struct probe *probe)
{
    return probe->words->length * probe->letter_count;
}
