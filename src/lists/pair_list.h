/* Reads a file of pairs as people keep it: lines, a table under a header, or JSON. Lines are handed
 * over as they come, so a file of any length takes little memory, and a pipe is answered at once.
 */
#ifndef LISTS_PAIR_LIST_H
#define LISTS_PAIR_LIST_H

#include "base/buffer.h"
#include "base/failure.h"
#include "lists/text_file.h"
#include "text/span.h"

/* One line or record. Its texts last until the reader moves on, and need not be words. */
typedef struct {
    size_t number;  /* counted from 1, skipped lines included */
    bool is_record; /* it is the number of a record of JSON, not of a line */
    span start, goal;
    const char *fault; /* NULL, or why there is no start and goal */
} pair_entry;

typedef struct {
    bool (*take)(void *context, const pair_entry *entry); /* returns whether to go on */
    void (*before_waiting)(void *context); /* all that has been read is handed over; may be NULL */
    void *context;
    bool any_lengths; /* a first line of words of different lengths is a pair, not a title */
} pair_taker;

/* Hands over each entry in order. A first line that could be solved is never taken for a title.
 * Adds to `note` a line on any title or header skipped. Fails where the file is unreadable. */
bool pair_list_read(text_file *file, const pair_taker *taker, buffer *note, failure *why);

/* Whether the line is two items, and perhaps a number before or after them and a comment. */
bool pair_list_split(span line, span ends[2]);

#endif
