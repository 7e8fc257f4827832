/* Lists kept as lines: one word to a line, several, or a table with the words in one column. */
#ifndef WORDS_LIST_TABLE_H
#define WORDS_LIST_TABLE_H

#include "words/list/list_entries.h"

/* Guesses the layout from the first rows, then reads them all in one pass. */
void list_table_read(span text, list_entries *entries);

#endif
