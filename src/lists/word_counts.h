/* Reads how common words are: a table of words and counts, or bare words with the commonest first.
 * Encodings, separators, titles and headers are as for a word list. */
#ifndef LISTS_WORD_COUNTS_H
#define LISTS_WORD_COUNTS_H

#include "lists/word_list.h"
#include "words/span.h"

/* Calls `take` for each entry of the file at `path`, or of standard input for "-", in order. The
 * text is as the file has it, in UTF-8: it need not be a word, may recur, and lasts only for the
 * call. A greater weight means commoner. It is the entry's count, which may be zero or negative; in
 * a file with no counts it is one over the entry's rank, or else over its place in the file.
 *
 * Of the options, `encoding`, `column` (that of the words) and `watcher` apply. Adds to `note` one
 * line on what was guessed or skipped. Fails if the file is unreadable or has no word. */
bool word_counts_read(const char *path, const word_list_options *options,
                      void (*take)(void *context, span word, double weight), void *context,
                      buffer *note, failure *why);

#endif
