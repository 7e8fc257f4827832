/* Splits text into rows and fields. It knows CSV's quotes, comments, and the bullets, numbers and
 * emphasis that people put round a word. A reader is a plain value: copy it to look ahead. */
#ifndef LISTS_LIST_ROWS_H
#define LISTS_LIST_ROWS_H

#include "lists/list_note.h"

/* A space as separator stands for any run of white space. */
enum { SEPARATOR_NONE = '\0' };

typedef struct {
    span rest; /* the text after the current line */
    char separator;
    bool numbers_are_fields; /* between spaces, the "1." of "1. cold" counts as a column */
    size_t text_columns;     /* in this many leading columns a # may be text, as in "#ff0000" */
    list_note *note;         /* counts the comment lines, unless it is NULL */
    span row;                /* the first line of the current row, trimmed */
    span unread;             /* what is left of the current line */
    size_t column;           /* of the next field, counted from 0 */
    bool has_field;
} list_rows;

/* Moves to the next row, past blank lines, rules and comments. */
bool list_rows_next(list_rows *rows);

/* The row's next field, which may be empty, without its space, quotes and marks. */
bool list_rows_field(list_rows *rows, span *field);

/* The field in a column that the reader has not yet passed, or an empty one if the row is short. */
span list_rows_field_at(list_rows rows, size_t column);

/* Whether the current row is this very text. Files that were joined repeat their header so. */
bool list_rows_is(const list_rows *rows, span line);

/* The line below the current row, whose fields must all have been read. */
span list_rows_line_below(const list_rows *rows);

/* Moves past Excel's first line, "sep=;", and returns its separator, or SEPARATOR_NONE. */
char list_rows_take_declared_separator(list_rows *rows);

/* Whether a trimmed line only draws: "-----", "|---|---|", ";;;" or nothing at all. */
bool list_rows_is_rule(span line);

#endif
