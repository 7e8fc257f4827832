/* The word lists that are compiled into the program. */
#ifndef WORDS_BUILTIN_H
#define WORDS_BUILTIN_H

#include "words/word_table.h"

/* The ISO 639 code of a built-in language's name, such as "German" or "deutsch", or NULL. */
const char *builtin_code_of(const char *name);

/* Here and below, the code of English is "". */
bool builtin_has(const char *code);

/* The codes in turn, English first, and then NULL. */
const char *builtin_code_at(size_t index);

/* Every word of a language, with its grade. NULL when it is not built in. Copies
 * nothing. Free it with word_table_free(). */
word_table *builtin_table_of(const char *code);

static inline word_table *builtin_table(void)
{
    return builtin_table_of("");
}

/* Whether most of a sample of the table's words are built-in English ones. */
bool builtin_resembles(const word_table *table);

#endif
