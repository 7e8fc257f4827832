#include "config.h"

#include "solver/buckets.h"

#include "solver/spelling_hash.h"

/* In place of a position to blank: match words by their sorted letters. */
enum { ANY_ORDER = WORD_MAX_LETTERS };

/* Words are referred to by their place in `rows`, plus one where 0 must mean none. */
typedef struct {
    const shelf *home;
    word_run rows;    /* the listed words' indexes on the shelf */
    uint64_t *keys;   /* for each, a hash that is the same throughout its bucket */
    uint32_t *slots;  /* a hash table of each bucket's latest word */
    uint32_t *before; /* for each, the word that joined its bucket before it */
    word_run filled;  /* the slots whose buckets have two words or more */
    unsigned slot_bits;
} sorting;

static bool belong_together(const shelf *home, uint32_t a, uint32_t b, size_t blank)
{
    if (blank == ANY_ORDER) {
        spelling first, second;
        shelf_spell(home, a, &first);
        shelf_spell(home, b, &second);
        return moves_between(MOVES_ANAGRAM, &first, &second).kind == MOVE_ANAGRAM;
    }
    for (size_t i = 0; i < home->length; i++)
        if (i != blank && shelf_letter(home, a, i) != shelf_letter(home, b, i))
            return false;
    return true;
}

static void place(sorting *sort, uint32_t word, size_t blank)
{
    size_t mask = ((size_t)1 << sort->slot_bits) - 1;
    size_t slot = (size_t)(sort->keys[word] >> (64 - sort->slot_bits));
    uint32_t latest;
    while (
        (latest = sort->slots[slot]) &&
        !(sort->keys[latest - 1] == sort->keys[word] &&
          belong_together(sort->home, sort->rows.words[latest - 1], sort->rows.words[word], blank)))
        slot = (slot + 1) & mask;
    if (latest && !sort->before[latest - 1])
        word_run_add(&sort->filled, (word_id)slot);
    sort->before[word] = latest;
    sort->slots[slot] = word + 1;
}

static void gather(sorting *sort, size_t blank, buckets *found)
{
    memset(sort->slots, 0, sizeof *sort->slots << sort->slot_bits);
    sort->filled.count = 0;
    for (uint32_t word = 0; word < sort->rows.count; word++)
        place(sort, word, blank);
    for (size_t i = 0; i < sort->filled.count; i++) {
        for (uint32_t word = sort->slots[sort->filled.words[i]]; word;
             word = sort->before[word - 1])
            word_run_add(&found->members, sort->home->first + sort->rows.words[word - 1]);
        word_run_add(&found->ends, (word_id)found->members.count);
    }
}

static void gather_changes(sorting *sort, const hash_weights *weights, buckets *found)
{
    const shelf *home = sort->home;
    const uint32_t *rows = sort->rows.words;
    for (size_t i = 0; i < sort->rows.count; i++)
        sort->keys[i] = hash_row(weights, home, rows[i]);
    for (size_t blank = 0; blank < home->length; blank++) {
        for (size_t i = 0; i < sort->rows.count; i++) {
            sort->keys[i] -= shelf_letter(home, rows[i], blank) * weights->of[blank];
            if (blank > 0)
                sort->keys[i] += shelf_letter(home, rows[i], blank - 1) * weights->of[blank - 1];
        }
        gather(sort, blank, found);
    }
}

static void gather_anagrams(sorting *sort, const hash_weights *weights, buckets *found)
{
    for (size_t i = 0; i < sort->rows.count; i++) {
        spelling word;
        shelf_spell(sort->home, sort->rows.words[i], &word);
        moves_sort_letters(&word);
        sort->keys[i] = hash_spelling(weights, &word);
    }
    gather(sort, ANY_ORDER, found);
}

buckets buckets_find(const dictionary *words, size_t length, move_set moves)
{
    sorting sort = {.home = &words->table->shelves[length]};
    for (uint32_t row = 0; row < sort.home->count; row++)
        if (dictionary_lists(words, sort.home->first + row))
            word_run_add(&sort.rows, row);
    sort.slot_bits = hash_bits_for(sort.rows.count * 2);
    sort.slots = memory_new((size_t)1 << sort.slot_bits, sizeof *sort.slots);
    sort.keys = memory_new(sort.rows.count, sizeof *sort.keys);
    sort.before = memory_new(sort.rows.count, sizeof *sort.before);

    hash_weights weights;
    hash_weights_fill(&weights);
    buckets found = {0};
    gather_changes(&sort, &weights, &found);
    if (moves & MOVES_ANAGRAM)
        gather_anagrams(&sort, &weights, &found);

    free(sort.rows.words);
    free(sort.filled.words);
    free(sort.slots);
    free(sort.keys);
    free(sort.before);
    return found;
}

void buckets_free(buckets *found)
{
    free(found->members.words);
    free(found->ends.words);
}
