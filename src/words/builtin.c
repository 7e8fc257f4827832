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
