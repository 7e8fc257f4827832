#include "config.h"

#include "words/word_index.h"

#include "base/memory.h"

/* A word of up to eight bytes is its own key, so finding it reads nothing but its slot. */
struct word_slot {
    uint64_t key;
    word_id word;
};

void word_index_free(word_index *index)
{
    for (size_t length = 0; length <= WORD_MAX_LETTERS; length++)
        free(index->slots[length]);
}

static uint64_t key_of(const char *text, size_t size)
{
    uint64_t key = 0;
    for (size_t i = 0; i < size; i++)
        key = (key << 8 | key >> 56) * (i < sizeof key ? 1 : 31) + (uint8_t)text[i];
    return key | (size > sizeof key);
}

static size_t home_of(const word_index *index, size_t length, uint64_t key)
{
    return (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> index->shifts[length]);
}

static void hash_shelf(word_index *index, size_t length)
{
    const shelf *words = &index->table->shelves[length];
    unsigned bits = 1;
    while (UINT64_C(1) << bits <= 2 * (uint64_t)words->count)
        bits++;
    struct word_slot *slots = index->slots[length] = memory_new((size_t)1 << bits, sizeof *slots);
    index->shifts[length] = 64 - bits;
    for (uint32_t row = 0; row < words->count; row++) {
        const char *text = shelf_text(words, row);
        if (text[length])
            continue;
        uint64_t key = key_of(text, length);
        size_t at = home_of(index, length, key);
        while (slots[at].key)
            at = (at + 1) & (((size_t)1 << bits) - 1);
        slots[at] = (struct word_slot){key, words->first + row};
    }
}

word_id word_index_find(word_index *index, span text)
{
    size_t length = span_size(text);
    if (length == 0 || length > WORD_MAX_LETTERS)
        return WORD_NONE;
    if (!index->slots[length])
        hash_shelf(index, length);
    const struct word_slot *slots = index->slots[length];
    uint64_t key = key_of(text.start, length);
    for (size_t at = home_of(index, length, key); slots[at].key;
         at = (at + 1) & (size_t)(UINT64_MAX >> index->shifts[length]))
        if (slots[at].key == key &&
            (length <= sizeof key ||
             memcmp(word_table_text(index->table, slots[at].word), text.start, length) == 0))
            return slots[at].word;
    return WORD_NONE;
}
