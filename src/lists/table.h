/* A word list that is a table: which column has the words and, for counts, which has those. */
#ifndef LISTS_TABLE_H
#define LISTS_TABLE_H

#include "lists/harvest.h"
#include "lists/listing.h"

/* What parts the cells, or 0 when the text is no table. */
char table_separator(span text, const list_shape *shape);

/* With `has_header`, the first line is known to be the header, or to be empty if there is none. */
bool table_read(span text, char separator, bool has_header, const list_shape *shape, harvest *crop);

#endif
