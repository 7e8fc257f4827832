/* Reads a word list as people keep it: any common encoding, as lines, a table, JSON or pasted
 * code. A file in any of these forms gives the same words as a clean one. */
#ifndef LISTS_WORD_LIST_H
#define LISTS_WORD_LIST_H

#include "base/buffer.h"
#include "base/failure.h"
#include "base/progress.h"
#include "words/word_table.h"

enum { COLUMN_GUESS = 0, COLUMN_ALL = -1 };
enum { WORD_LIST_BYTES = 256 << 20 };

/* Zeroed, it guesses everything and keeps every word. */
typedef struct {
    const char *encoding;    /* a name that iconv knows, or NULL to guess */
    int column;              /* counted from 1, or COLUMN_GUESS or COLUMN_ALL */
    bool no_names;           /* drop words that occur only capitalised */
    const char *language;    /* whose rules of case apply, as word_parse_in() takes it */
    size_t only_length;      /* keep only words of this length, which is quicker; 0 keeps all */
    bool is_private;         /* no note or message may quote the file */
    const progress *watcher; /* NULL when no progress is to be reported */
} word_list_options;

/* Reads the file at `path`, or standard input for "-". Adds to `note` one line, with no line feed,
 * on whatever was guessed or skipped; nothing for a clean list. The note and the message of a
 * failure both name the file. Returns NULL on failure, which includes a list with no word.
 * For a .dic, the .aff beside it is read too, if there is one. */
word_table *word_list_read(const char *path, const word_list_options *options, buffer *note,
                           failure *why);

/* The same for bytes already in memory. `name` is what messages call them. */
word_table *word_list_parse(const char *bytes, size_t size, const char *name,
                            const word_list_options *options, buffer *note, failure *why);

#endif
