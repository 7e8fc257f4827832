/* Reads a file of pairs as people keep it: lines, a table under a header, or JSON, in any encoding
 * that a word list may have. */
#ifndef LISTS_PAIR_LIST_H
#define LISTS_PAIR_LIST_H

#include "base/buffer.h"
#include "base/failure.h"
#include "words/span.h"

/* One line or record. Its texts last until the reader moves on, and need not be words. */
typedef struct {
    const char *unit; /* "line", or "record" in JSON */
    size_t number;    /* counted from 1, skipped lines included */
    const char *start, *goal;
    const char *fault; /* NULL, or why there is no start and goal */
} pair_entry;

/* Returns whether to go on. */
typedef bool pair_taker(void *context, const pair_entry *entry);

/* Hands over each entry of the file at `path`, or of standard input for "-", in order. A first line
 * that could be solved is never taken for a title; `any_lengths` says whether that includes words
 * of different lengths. Adds to `note` one line on any title or header skipped and any columns
 * chosen. Fails, before the first entry, only if the whole file is unreadable. */
bool pair_list_read(const char *path, bool any_lengths, pair_taker *take, void *context,
                    buffer *note, failure *why);

/* The same for UTF-8 text in memory. `name` is what messages call it. */
bool pair_list_parse(span text, const char *name, bool any_lengths, pair_taker *take, void *context,
                     buffer *note, failure *why);

#endif
