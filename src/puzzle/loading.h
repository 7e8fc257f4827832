/* From rules to the words that they name. */
#ifndef PUZZLE_LOADING_H
#define PUZZLE_LOADING_H

#include "base/buffer.h"
#include "base/progress.h"
#include "puzzle/rules.h"

/* The table that the rules name; see word_list_read(). `only_length` is a hint: words of other
 * lengths may be left out. */
word_table *loading_table(const struct rules *rules, size_t only_length, const progress *watcher,
                          buffer *note, failure *why);

/* That table, cut down by the rules. */
dictionary *loading_dictionary(const struct rules *rules, const word_table *table);

#endif
