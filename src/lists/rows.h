/* Rows of cells, from lines that are given one at a time. Word lists, counts and pairs all get
 * their tables from here. The quoting is libcsv's. */
#ifndef LISTS_ROWS_H
#define LISTS_ROWS_H

#include "base/buffer.h"
#include "base/failure.h"
#include "text/span.h"

#include <csv.h>

typedef struct {
    char separator; /* a space stands for any white space, and has no quoting */
    size_t line;    /* where the row began */
    span text;      /* its last line */
    span *cells;
    size_t count, capacity;

    struct csv_parser parser;
    buffer joined; /* the cells, end to end */
    bool is_open;  /* a quoted cell goes on in the next line */
} rows;

rows rows_new(char separator);
void rows_free(rows *table);

/* True when the line ends a row that has something in it. Comments are passed over. The cells are
 * trimmed, and last until the next call. */
bool rows_feed(rows *table, span line, size_t number);

/* An empty cell where the row has no such column. */
span rows_cell(const rows *table, size_t column);

/* How many cells are not empty. */
size_t rows_filled(const rows *table);

/* False at the end of the text, if a quotation mark has swallowed the rest. */
bool rows_are_closed(const rows *table, const char *name, failure *why);

/* The separator that a spreadsheet's first line "sep=;" names, or 0. */
char rows_named_separator(span line);

#endif
