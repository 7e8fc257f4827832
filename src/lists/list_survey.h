/* What the fields of some rows are like: the evidence for every guess about a table. */
#ifndef LISTS_LIST_SURVEY_H
#define LISTS_LIST_SURVEY_H

#include "lists/list_rows.h"

enum { SURVEY_ROWS = 1000, SURVEY_COLUMNS = 64 };

typedef struct {
    size_t rows;
    size_t split_rows; /* rows that the separator divides */
    size_t narrowest;  /* the fewest fields in a row */
    size_t widest;     /* the most fields in a row, up to the last that is filled */
    size_t filled;     /* fields that are not empty */
    size_t words;
    size_t capitalised; /* words that begin with a capital */
    size_t title_case;  /* capitalised words that end in a to z */
    size_t compounds;   /* fields such as "can't" and "ice-cold" */
    size_t numbers;
    size_t shortest, longest; /* the least and the most letters in a word */
    struct {
        size_t words, numbers;
    } columns[SURVEY_COLUMNS];
} list_survey;

/* Looks at up to `limit` rows after the reader's current one, and at their first columns. */
list_survey list_survey_of(list_rows rows, size_t limit);

/* The first column that is mostly words, or -1. */
int list_survey_word_column(const list_survey *survey);

/* Whether a third or more of the first rows repeat what an earlier one has in this column. */
bool list_survey_recurs(list_rows rows, size_t column);

bool list_survey_is_number_column(const list_survey *survey, size_t column);

/* Whether the fields are all words, allowing for "can't" and for a few oddities. */
bool list_survey_is_all_words(const list_survey *survey);

bool list_survey_is_one_length(const list_survey *survey);

/* Digits with their signs, points and units of share: "-1,234.5", "1e-3", "12%". */
bool list_is_number(span field);

#endif
