#include "config.h"

#include "words/builtin.h"

#include "base/memory.h"

word_table *builtin_table(void)
{
    word_table *table = memory_new(1, sizeof *table);
    table->grades = builtin_grades;
    const char *text = builtin_text;
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++) {
        table->shelves[length] = (shelf){.first = table->count,
                                         .count = builtin_counts[length],
                                         .length = length,
                                         .text = text,
                                         .rows = (const uint8_t *)text,
                                         .row_size = length + 1,
                                         .letter_size = 1};
        table->count += builtin_counts[length];
        text += builtin_counts[length] * (length + 1);
    }
    return table;
}

bool builtin_resembles(const word_table *table)
{
    enum { SAMPLE = 100 };
    word_table *english = builtin_table();
    uint32_t tried = 0, known = 0;
    for (word_id id = 0; id < table->count; id += table->count / SAMPLE + 1, tried++) {
        const shelf *home = word_table_shelf_of(table, id);
        const char *text = shelf_text(home, id - home->first);
        word_form word = word_split(text);
        known += word_table_find(english, &word) != WORD_NONE;
    }
    word_table_free(english);
    return known * 2 > tried;
}
