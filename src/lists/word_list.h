/* Reads a word list as people keep it: as lines, a table, JSON or a hunspell dictionary. A file is
 * read right, or refused with its cause and the option that settles it. docs/word-lists.md has the
 * rules. */
#ifndef LISTS_WORD_LIST_H
#define LISTS_WORD_LIST_H

#include "base/progress.h"
#include "text/span.h"
#include "words/word_table.h"

enum { WORD_LIST_BYTES = 256 << 20 };

/* Zeroed, it reads UTF-8 and keeps every word. */
typedef struct {
    const char *encoding;    /* a name that iconv knows, or NULL */
    const char *column;      /* a number from 1, a heading, "all", or NULL */
    bool no_names;           /* drop words that occur only capitalised */
    const char *language;    /* whose rules of case apply, as word_parse_in() takes it */
    size_t only_length;      /* keep only words of this length, which is quicker; 0 keeps all */
    bool is_private;         /* no note or message may quote the file */
    const progress *watcher; /* NULL when no progress is to be reported */
} word_list_options;

/* Reads the file at `path`, or standard input for "-". Adds to `note` a line on whatever was chosen
 * or skipped; nothing for a clean list. The note and the message of a failure both name the file.
 * Returns NULL on failure, which includes a list with no word. For a .dic, the .aff beside it is
 * read too, if there is one. */
word_table *word_list_read(const char *path, const word_list_options *options, buffer *note,
                           failure *why);

/* The same for bytes already in memory. `name` is what messages call them. */
word_table *word_list_parse(const char *bytes, size_t size, const char *name,
                            const word_list_options *options, buffer *note, failure *why);

/* Calls `take` for each word of a file of counts, in order. The text is as the file has it, may
 * recur, and lasts only for the call. A greater weight means commoner. It is the word's count,
 * which may be zero or negative; in a file with no counts it is one over its rank, or over its
 * place. */
typedef void count_taker(void *context, span word, double weight);
bool word_list_read_counts(const char *path, const word_list_options *options, count_taker *take,
                           void *context, buffer *note, failure *why);

#endif
