/* Feeds any bytes to the word-list reader. The first byte picks the options. */
#include "config.h"

#include "lists/word_list.h"

#include <assert.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { SOME_LENGTH = 4 };

static word_list_options options_of(uint8_t choice)
{
    static const char *const encodings[8] = {[5] = "UTF-8", "UTF-16", "CP1255"};
    static const char *const columns[8] = {[4] = "word", "all", "1", "2"};
    return (word_list_options){.encoding = encodings[choice & 7],
                               .column = columns[choice >> 3 & 7],
                               .no_names = choice >> 6 == 3};
}

/* Each word must be a word as it stands, on the right shelf and in order. */
static void check_shelf(const word_table *table, const shelf *words)
{
    for (uint32_t i = 0; i < words->count; i++) {
        const char *text = shelf_text(words, i);
        word_form word;
        word_verdict verdict = word_parse(text, strlen(text), &word);
        assert(verdict == WORD_OK && word.length == words->length);
        assert(word_table_find(table, &word) == words->first + i);
        assert(i == 0 || strcmp(shelf_text(words, i - 1), text) < 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    const char *bytes = (const char *)data + 1;
    word_list_options options = options_of(data[0]);
    buffer note = {0}, same_note = {0};
    failure why;
    word_table *all = word_list_parse(bytes, size - 1, "list", &options, &note, &why);
    options.only_length = SOME_LENGTH;
    word_table *some = word_list_parse(bytes, size - 1, "list", &options, &same_note, &why);

    assert(!all == !some);
    assert(strcmp(buffer_text(&note), buffer_text(&same_note)) == 0);
    assert(!strpbrk(buffer_text(&note), "\n\r\033"));
    if (all) {
        assert(all->count > 0 && some->count == all->shelves[SOME_LENGTH].count);
        for (size_t length = 1; length <= WORD_MAX_LETTERS; length++)
            check_shelf(all, &all->shelves[length]);
        word_table_free(all);
        word_table_free(some);
    }
    buffer_free(&note);
    buffer_free(&same_note);
    return 0;
}
