/* Which words of anyone's list or text are unfit for a young child. The built-in lists have the
 * marks, for words of every length, those that they do not offer too.
 *
 * A built-in language goes by its own marks. Text of no stated language goes by the English marks
 * and, for a word that English lacks, by those of the other languages. */
#ifndef WORDS_UNFIT_H
#define WORDS_UNFIT_H

#include "words/word_table.h"

/* Gives a table that was read from a file its marks. Without `is_thorough`, one of no stated
 * language gets only the English ones, which is quicker. */
void unfit_mark(word_table *table, bool is_thorough);

/* GRADE_UNFIT and GRADE_COARSE, as far as a word has them. */
uint8_t unfit_marks_of(const char *language, const word_form *word);

/* Whether the text has an unfit word. The first goes to `found`, unless that is NULL. */
bool unfit_is_in(const char *language, const char *text, word_form *found);

#endif
