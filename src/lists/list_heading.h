/* Finds what stands above the words: a title, and the header of a table. Each function looks at
 * the rows after the reader's current one. In doubt, a row is left as data. */
#ifndef LISTS_LIST_HEADING_H
#define LISTS_LIST_HEADING_H

#include "lists/list_rows.h"

/* How many rows are a title: set off by a colon, a blank line or a rule, and unlike the rest. */
size_t list_heading_title(const list_rows *rows);

typedef struct {
    size_t size; /* rows up to the header's end, with any row of units; 0 for no header */
    span row;
    int column;   /* the column named for the words, counted from 0; -1 when none is */
    span name;    /* the heading of that column */
    bool is_last; /* no row follows it */
} list_header;

list_header list_heading_header(const list_rows *rows);

/* Whether "Word" stands above a single column in lower case. Above any other it is a word. */
bool list_heading_tops_single_column(const list_rows *rows);

/* Moves past `count` rows, and tells the reader's note of them. */
void list_heading_skip(list_rows *rows, size_t count);

#endif
