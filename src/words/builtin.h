/* The English list that is compiled into the program. */
#ifndef WORDS_BUILTIN_H
#define WORDS_BUILTIN_H

#include "words/word_table.h"

/* Written at build time by build-aux/compile-words.c. They hold no pointer, so starting the
 * program neither parses nor relocates them. */
extern const uint32_t builtin_counts[WORD_MAX_LETTERS + 1]; /* how many words each length has */
extern const char builtin_text[];                           /* the shelves, end to end */
extern const uint8_t builtin_grades[];

/* Every built-in word, with its grade. Copies nothing. Free it with word_table_free(). */
word_table *builtin_table(void);

/* Whether most of a sample of the table's words are built-in ones. */
bool builtin_resembles(const word_table *table);

#endif
