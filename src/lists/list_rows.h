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
    list_note *note;         /* counts the comment lines, unless it is NULL */
    span row;                /* the first line of the current row, trimmed */
    span unread;             /* what is left of the current line */
    bool has_field;
} list_rows;

/* Moves to the next row, past blank lines, rules and comments. */
bool list_rows_next(list_rows *rows);

/* The row's next field, which may be empty, without its space, quotes and marks. */
bool list_rows_field(list_rows *rows, span *field);

/* The line below the current row, whose fields must all have been read. */
span list_rows_line_below(const list_rows *rows);

/* Whether a trimmed line only draws: "-----", "|---|---|", ";;;" or nothing at all. */
bool list_rows_is_rule(span line);

#endif
