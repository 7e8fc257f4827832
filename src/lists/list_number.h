/* The values of a column of numbers, however its country writes them: 1,234.5 or 1.234,5 or 1 234.
 * The locale plays no part. */
#ifndef LISTS_LIST_NUMBER_H
#define LISTS_LIST_NUMBER_H

#include "lists/list_rows.h"

/* The decimal mark of a column in the rows after the reader's current one: a point or a comma that
 * stands somewhere it could not part thousands. NUL if there is none. */
char list_number_decimal_mark(list_rows rows, size_t column);

/* Reads a field for which list_is_number() holds. False for any other, and for one out of range. */
bool list_number_read(span field, char decimal_mark, double *value);

#endif
