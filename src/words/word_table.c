#include "config.h"

#include "words/word_table.h"

#include "base/digest.h"

#include <stdlib.h>

void shelf_spell(const shelf *words, uint32_t index, spelling *out)
{
    out->length = words->length;
    for (size_t i = 0; i < words->length; i++)
        out->letters[i] = shelf_letter(words, index, i);
}

const shelf *word_table_shelf_of(const word_table *table, word_id word)
{
    const shelf *words = &table->shelves[1];
    while (word >= words->first + words->count)
        words++;
    return words;
}

const char *word_table_text(const word_table *table, word_id word)
{
    const shelf *home = word_table_shelf_of(table, word);
    return shelf_text(home, word - home->first);
}

/* strcmp(), without the call: words differ within a few bytes. */
static int compare(const char *a, const char *b)
{
    while (*a && *a == *b)
        a++, b++;
    return (unsigned char)*a - (unsigned char)*b;
}

word_id word_table_find(const word_table *table, const word_form *word)
{
    const shelf *words = &table->shelves[word->length];
    uint32_t low = 0;
    uint32_t high = words->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        int order = compare(word->text, shelf_text(words, middle));
        if (order == 0)
            return words->first + middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return WORD_NONE;
}

uint64_t word_table_digest(const word_table *table)
{
    uint64_t digest = DIGEST_START;
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++) {
        const shelf *words = &table->shelves[length];
        for (uint32_t i = 0; i < words->count; i++) {
            const char *text = shelf_text(words, i);
            digest = digest_bytes(digest, text, strlen(text) + 1);
        }
    }
    return digest;
}

void word_table_free(word_table *table)
{
    if (!table)
        return;
    for (size_t length = 1; length <= WORD_MAX_LETTERS && !table->is_builtin; length++) {
        shelf *words = &table->shelves[length];
        if (words->text_at)
            free((void *)words->rows);
        free((void *)words->text_at);
        free((void *)words->text);
    }
    if (!table->is_builtin)
        free((void *)table->grades);
    alphabet_free(&table->letters);
    free(table);
}
