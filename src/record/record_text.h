/* The record as tables to read. Their lines have at most 38 columns. */
#ifndef RECORD_RECORD_TEXT_H
#define RECORD_RECORD_TEXT_H

#include "base/buffer.h"
#include "record/record.h"

/* The figures and a bar chart. */
void record_describe(const struct record *record, buffer *out);

/* The same, with the results by length and by level. */
void record_describe_by_class(const struct record *record, buffer *out);

/* The same with no table, for a screen reader. These lines may be longer. */
void record_describe_in_sentences(const struct record *record, buffer *out);

/* Carroll's puzzles, with the player's steps beside his. */
void record_describe_classics(const struct record *record, buffer *out);

#endif
