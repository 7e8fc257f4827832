/* What a line of a list, or a cell of a table, is: a word, a number, a heading, or none of those.
 */
#ifndef LISTS_CELL_H
#define LISTS_CELL_H

#include "text/span.h"

/* A line, trimmed and without its comment, which begins with # or // at its start or after a space.
 */
span cell_line_content(span line);

/* Whether the text is one quoted cell, in which any other quotation mark is doubled. */
bool cell_is_quoted(span text);

/* A trimmed line without the empty cells that a spreadsheet pads it with, and then without its
 * quotation marks if it is one quoted cell. */
span cell_alone(span line);

/* Takes the bullets and list numbers, such as "- " and "1.", off the start. False if there are
 * none.
 */
bool cell_take_marks(span *text);

/* Without those marks, quotes, emphasis, a rule to write on, and an aside in brackets after it. */
span cell_bare(span text);

bool cell_is_word(span text);
bool cell_is_number(span text);
bool cell_has_letter(span text);
bool cell_is_capitalised(span text);

/* The next run of text without white space. Empty at the end. */
span cell_take_token(span *rest);

/* The kinds of word that people put above or before their lists, in any case. */
typedef enum {
    TERM_WORDS = 1,  /* heads the words: "word", "spellings" */
    TERM_GROUP = 2,  /* heads a group of them: "week", "challenge", "Monday" */
    TERM_FIELD = 4,  /* heads something else on a sheet: "name", "date", "rule" */
    TERM_COLUMN = 8, /* heads another column of a table: "rank", "meaning" */
    TERM_COUNT = 16,
    TERM_RANK = 32,
    TERM_START = 64,
    TERM_GOAL = 128,
} term;

/* The kinds that the text is, and those that any word in it is. */
unsigned cell_term(span text);
unsigned cell_terms_in(span text);

/* "Week 1" and the like. */
bool cell_is_numbered_heading(span text);

#endif
