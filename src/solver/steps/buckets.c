#include "config.h"

#include "solver/steps/buckets.h"

#include "base/number.h"
#include "solver/steps/spelling_hash.h"

enum {
    ANY_ORDER = WORD_MAX_LETTERS, /* given as the position to blank, it matches by sorted letters */
    SIEVE_BITS_PER_WORD = 16,
    LOOK_AHEAD = 24, /* a large shelf's tables outgrow the cache, so they are fetched this early */
};

/* For 64 values of a key's top bits: which have been met, and which more than once. */
typedef struct {
    uint64_t once, twice;
} sieve_cell;

/* Words are referred to by their place in `rows`, plus one where 0 must mean none. */
typedef struct {
    shelf home;
    uint32_t *rows; /* the listed words' indexes on the shelf */
    size_t count;   /* `keys` and `suspects` have LOOK_AHEAD places more */
    uint64_t *keys; /* for each word, a hash that is the same throughout its bucket */
    sieve_cell *sieve;
    unsigned sieve_bits;
    uint32_t *suspects; /* the words that the sieve let through */
    uint32_t *slots;    /* a hash table of each bucket's latest word */
    uint32_t *before;   /* for each word, the one that joined its bucket before it */
    word_run filled;    /* the slots whose buckets have two words or more */
} sorting;

/* Most words are alone in most of their buckets. Two passes with no branch to mispredict rule out
 * nearly all of those, at a fraction of the cost of the hash table. Returns how many are left. */
static size_t sift(const sorting *sort)
{
    const uint64_t *keys = sort->keys;
    sieve_cell *sieve = sort->sieve;
    size_t count = sort->count, kept = 0;
    unsigned shift = 64 - sort->sieve_bits;
    memset(sieve, 0, sizeof *sieve << (sort->sieve_bits - 6));
    for (size_t word = 0; word < count; word++) {
        __builtin_prefetch(&sieve[(keys[word + LOOK_AHEAD] >> shift) / 64]);
        uint64_t value = keys[word] >> shift, bit = UINT64_C(1) << value % 64;
        sieve[value / 64].twice |= sieve[value / 64].once & bit;
        sieve[value / 64].once |= bit;
    }
    for (uint32_t word = 0; word < count; word++) {
        __builtin_prefetch(&sieve[(keys[word + LOOK_AHEAD] >> shift) / 64]);
        uint64_t value = keys[word] >> shift;
        sort->suspects[kept] = word;
        kept += sieve[value / 64].twice >> value % 64 & 1;
    }
    return kept;
}

static bool belong_together(const sorting *sort, uint32_t a, uint32_t b, size_t blank)
{
    if (sort->keys[a] != sort->keys[b])
        return false;
    const shelf *home = &sort->home;
    if (blank == ANY_ORDER) {
        spelling first, second;
        shelf_spell(home, sort->rows[a], &first);
        shelf_spell(home, sort->rows[b], &second);
        return moves_between(MOVES_ANAGRAM, &first, &second).kind == MOVE_ANAGRAM;
    }
    const uint8_t *first = shelf_row(home, sort->rows[a]), *second = shelf_row(home, sort->rows[b]);
    size_t from = blank * home->letter_size, to = from + home->letter_size;
    return memcmp(first, second, from) == 0 &&
           memcmp(first + to, second + to, home->length * home->letter_size - to) == 0;
}

/* Suspects were picked for sharing their top bits, so those are mixed afresh. */
static size_t first_slot(const sorting *sort, uint32_t word, unsigned slot_bits)
{
    return (size_t)(sort->keys[word] * UINT64_C(0x9E3779B97F4A7C15) >> (64 - slot_bits));
}

static void place(sorting *sort, uint32_t word, size_t blank, unsigned slot_bits)
{
    size_t slot = first_slot(sort, word, slot_bits);
    uint32_t latest;
    while ((latest = sort->slots[slot]) && !belong_together(sort, latest - 1, word, blank))
        slot = (slot + 1) & (((size_t)1 << slot_bits) - 1);
    if (latest && !sort->before[latest - 1])
        word_run_add(&sort->filled, (word_id)slot);
    sort->before[word] = latest;
    sort->slots[slot] = word + 1;
}

/* Finds the buckets for one blanked position, or for anagrams. No step is lost, because the words
 * of a bucket have equal keys: a key hashes only what they have in common. Two of them set the same
 * `twice` bit, so the sieve lets the whole bucket through; it errs only by letting a lone word
 * through as well. Equal keys also start at the same slot, and no slot is emptied meanwhile, so
 * each word finds the bucket that an earlier one began. No step is invented, because a word joins a
 * bucket only after its letters have been compared. */
static void gather(sorting *sort, size_t blank, buckets *found)
{
    size_t suspects = sift(sort);
    unsigned slot_bits = hash_bits_for(NUMBER_MIN(suspects * 4, sort->count * 2));
    memset(sort->slots, 0, sizeof *sort->slots << slot_bits);
    sort->filled.count = 0;
    for (size_t i = 0; i < suspects; i++) {
        __builtin_prefetch(
            &sort->slots[first_slot(sort, sort->suspects[i + LOOK_AHEAD], slot_bits)]);
        place(sort, sort->suspects[i], blank, slot_bits);
    }
    for (size_t i = 0; i < sort->filled.count; i++) {
        for (uint32_t word = sort->slots[sort->filled.words[i]]; word;
             word = sort->before[word - 1])
            word_run_add(&found->members, sort->home.first + sort->rows[word - 1]);
        word_run_add(&found->ends, (word_id)found->members.count);
    }
}

static void gather_changes(sorting *sort, const hash_weights *weights, buckets *found,
                           const progress *watcher)
{
    const shelf home = sort->home; /* a copy, which writing a key cannot be taken to change */
    size_t count = sort->count;
    uint64_t *wholes = memory_resize(NULL, count, sizeof *wholes);
    for (size_t i = 0; i < count; i++)
        wholes[i] = hash_row(weights, &home, sort->rows[i]);
    for (size_t blank = 0; blank < home.length && progress_goes_on(watcher); blank++) {
        uint64_t weight = weights->of[blank];
        for (size_t i = 0; i < count; i++)
            sort->keys[i] = wholes[i] - shelf_letter(&home, sort->rows[i], blank) * weight;
        gather(sort, blank, found);
    }
    free(wholes);
}

static void gather_anagrams(sorting *sort, const hash_weights *weights, buckets *found)
{
    for (size_t i = 0; i < sort->count; i++) {
        spelling word;
        shelf_spell(&sort->home, sort->rows[i], &word);
        moves_sort_letters(&word);
        sort->keys[i] = hash_spelling(weights, &word);
    }
    gather(sort, ANY_ORDER, found);
}

static sorting sorting_new(const dictionary *words, size_t length)
{
    sorting sort = {.home = words->table->shelves[length]};
    sort.rows = memory_new(sort.home.count, sizeof *sort.rows);
    for (uint32_t row = 0; row < sort.home.count; row++) {
        sort.rows[sort.count] = row;
        sort.count += dictionary_lists(words, sort.home.first + row);
    }
    sort.keys = memory_new(sort.count + LOOK_AHEAD, sizeof *sort.keys);
    sort.sieve_bits = hash_bits_for(sort.count * SIEVE_BITS_PER_WORD);
    sort.sieve = memory_new((size_t)1 << (sort.sieve_bits - 6), sizeof *sort.sieve);
    sort.suspects = memory_new(sort.count + LOOK_AHEAD, sizeof *sort.suspects);
    sort.slots = memory_new((size_t)1 << hash_bits_for(sort.count * 2), sizeof *sort.slots);
    sort.before = memory_new(sort.count, sizeof *sort.before);
    return sort;
}

static void sorting_free(sorting *sort)
{
    free(sort->rows);
    free(sort->keys);
    free(sort->sieve);
    free(sort->suspects);
    free(sort->slots);
    free(sort->before);
    free(sort->filled.words);
}

buckets buckets_find(const dictionary *words, size_t length, move_set moves,
                     const progress *watcher)
{
    sorting sort = sorting_new(words, length);
    hash_weights weights;
    hash_weights_fill(&weights);
    buckets found = {0};
    gather_changes(&sort, &weights, &found, watcher);
    if ((moves & MOVES_ANAGRAM) && progress_goes_on(watcher))
        gather_anagrams(&sort, &weights, &found);
    sorting_free(&sort);
    return found;
}

void buckets_free(buckets *found)
{
    free(found->members.words);
    free(found->ends.words);
}
