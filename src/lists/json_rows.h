/* JSON, or JSON Lines, as the text of a table: a row for each record, below a header of their keys.
 * Arrays and objects that only hold records are gone through. */
#ifndef LISTS_JSON_ROWS_H
#define LISTS_JSON_ROWS_H

#include "base/buffer.h"
#include "base/failure.h"
#include "text/span.h"

enum { JSON_BYTES = 32 << 20, JSON_VALUES = 10500000, JSON_DEPTH = 8 };

/* Whether text begins as JSON does. A list pasted from code may too. */
bool json_rows_may_begin(span text);

typedef enum { JSON_ROWS_READ, JSON_ROWS_NOT_JSON, JSON_ROWS_REFUSED } json_reading;

/* Adds lines with tabs between their cells. The first is the header, and is empty where the records
 * have no keys. JSON_ROWS_NOT_JSON is a whole list in another syntax, such as ['cold', 'warm']. */
json_reading json_rows_read(span text, const char *name, buffer *table, failure *why);

#endif
