/* Makes one table of another: with its accents folded, or graded by how common its words are. */
#ifndef WORDS_REGRADE_H
#define WORDS_REGRADE_H

#include "base/progress.h"
#include "words/word_table.h"

/* Frees the table. Words that fall together keep the better grade. */
word_table *regrade_folded(word_table *table, const progress *watcher);

/* Grades a table that has no grades. `weights` is indexed by id: the greater the commoner, and NAN
 * for a word that was not counted. */
void regrade_by_weight(word_table *table, const double *weights);

#endif
