/* Lists kept as lines: one word to a line, several, or a table with the words in one column. */
#ifndef LISTS_LIST_TABLE_H
#define LISTS_LIST_TABLE_H

#include "lists/list_entries.h"

/* Guesses the layout from the first rows, then reads them all in one pass. */
void list_table_read(span text, list_entries *entries);

/* Reads a list that is nothing but lower-case ASCII words, one on each line. That
 * needs no decoding and no guessing, which are a tenth of the time to a first answer. Returns false
 * at anything else, and then the entries are to be thrown away. */
bool list_table_read_clean(span bytes, list_entries *entries);

#endif
