#include "config.h"

#include "puzzle/generator/pair_set.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"

static size_t slot_count(const pair_set *set)
{
    return set->slots ? (size_t)1 << set->slot_bits : 0;
}

/* The slot that holds the key, or the free one where it belongs. */
static uint64_t *slot_for(const pair_set *set, uint64_t key)
{
    size_t slot = (size_t)(random_next(&(random_source){key}) >> (64 - set->slot_bits));
    while (set->slots[slot] && set->slots[slot] != key)
        slot = (slot + 1) & (slot_count(set) - 1);
    return &set->slots[slot];
}

static void grow(pair_set *set)
{
    pair_set old = *set;
    set->slot_bits++;
    set->slots = memory_new((size_t)1 << set->slot_bits, sizeof *set->slots);
    for (size_t i = 0; i < slot_count(&old); i++)
        if (old.slots[i])
            *slot_for(set, old.slots[i]) = old.slots[i];
    free(old.slots);
}

bool pair_set_add(pair_set *set, word_id a, word_id b)
{
    if (!set->slots || set->count * 2 >= slot_count(set))
        grow(set);
    uint64_t key = (uint64_t)NUMBER_MIN(a, b) << 32 | NUMBER_MAX(a, b);
    uint64_t *slot = slot_for(set, key);
    if (*slot)
        return false;
    *slot = key;
    set->count++;
    return true;
}

void pair_set_free(pair_set *set)
{
    free(set->slots);
    *set = (pair_set){0};
}
