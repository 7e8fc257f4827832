/* Guesses how a list of lines is laid out: what separates its fields, and which hold the words. */
#ifndef LISTS_LIST_LAYOUT_H
#define LISTS_LIST_LAYOUT_H

#include "lists/list_entries.h"
#include "lists/list_rows.h"

typedef struct {
    list_rows rows;      /* stands just before the first row of words */
    int column;          /* counted from 0, or COLUMN_ALL */
    span header;         /* the header's line; empty when there is no header */
    bool has_flags;      /* hunspell's flags may follow a word, after a slash */
    bool number_follows; /* a number follows each word, with only space between */
    bool in_title_case;  /* some words are written as "Cold" is */
} list_layout;

/* Tells the note what it guessed, and which rows it passed over. */
list_layout list_layout_guess(span text, list_entries *entries);

/* Whether a field of the current row is the "Total" of a spreadsheet's last row. Where the words
 * are capitalised too, it is one of them. */
bool list_layout_is_total(const list_layout *layout, span field);

#endif
