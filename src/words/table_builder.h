/* Gathers words in any order, with repeats, and makes a word_table of them. Time and memory grow
 * in step with the words given. */
#ifndef WORDS_TABLE_BUILDER_H
#define WORDS_TABLE_BUILDER_H

#include "base/progress.h"
#include "words/word_table.h"

typedef struct table_builder table_builder;

table_builder *table_builder_new(void);

/* Adds `size` bytes that are already a word, in the sense of word.h, of `length` letters. */
void table_builder_add(table_builder *builder, const char *text, size_t size, size_t length);

void table_builder_free(table_builder *builder);

/* Frees the builder. The caller owns the table. */
word_table *table_builder_finish(table_builder *builder, const progress *watcher);

#endif
