/* A list that is no table: every word of it, but for its headings, labels and sentences. */
#ifndef LISTS_LISTING_H
#define LISTS_LISTING_H

#include "lists/harvest.h"

enum { LISTING_SAMPLE = 1000 };

/* What the first lines of a list are like. */
typedef struct {
    size_t word_lines; /* lines of one word, or of several with commas or numbers between */
    size_t spaced;     /* lines of several with only spaces between, which may be a table's rows */
    size_t lower, capitals; /* the lines of words that begin so */
    size_t lone_capitals;   /* of the capitals, those that are one word and open a paragraph */
    bool has_single_words;
} list_shape;

list_shape listing_survey(span text);

/* Whether the line has a label, such as "Week 1:" or "dict =", before words of the list. */
bool listing_has_label(span line);

/* Reads a whole list, or one line among a table's rows. `rest` is what follows that line. */
bool listing_read(span text, const list_shape *shape, harvest *crop);
bool listing_read_one(span line, span rest, size_t number, const list_shape *shape, harvest *crop);

#endif
