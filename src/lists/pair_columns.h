/* Where the start and the goal stand in a row of a file of pairs, and which rows head that file. */
#ifndef LISTS_PAIR_COLUMNS_H
#define LISTS_PAIR_COLUMNS_H

#include "lists/list_rows.h"

typedef enum { PAIR_START, PAIR_GOAL, PAIR_NEITHER } pair_end;

/* The end that a heading or a key names, such as "from" or "Target word". */
pair_end pair_columns_named(span name);

/* Reads two items as items.h parts them, passing over a number and a # comment after them. */
bool pair_columns_split(span line, span ends[2]);

typedef struct {
    size_t at[2]; /* the columns of the start and the goal, counted from 0 */
    size_t count; /* how many the header has; 2 when there is no header */
    span header;  /* the header's line; empty when there is none */
} pair_columns;

/* Moves the reader past any "sep=" line, title and header, tells its note of them, and sets its
 * separator. A row that could be solved is kept as a pair, unless it is "source, target" or names
 * the ends in words of two lengths. `any_lengths` says that such words could be solved too. */
pair_columns pair_columns_find(list_rows *rows, bool any_lengths);

/* Reads the ends of the reader's current row. False if the row does not hold a pair. */
bool pair_columns_read(const pair_columns *columns, const list_rows *rows, span ends[2]);

#endif
