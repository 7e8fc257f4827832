/* A pack as it is written: lines of "option = value", then pairs and clued ladders. Any file of
 * pairs is a pack too. Nothing here knows a dictionary, so a "word" is only what stands in its
 * place. */
#ifndef LISTS_PACK_FILE_H
#define LISTS_PACK_FILE_H

#include "base/buffer.h"
#include "base/failure.h"
#include "text/span.h"

enum {
    PACK_BYTES = 1 << 20,
    PACK_PUZZLES = 10000,
    PACK_RUNGS = 40,       /* in a clued ladder, with its ends */
    PACK_TEXT_BYTES = 300, /* in a title, a heading or a clue */
};

typedef enum {
    PACK_OPTION,  /* a name and a value */
    PACK_PAIR,    /* a start and a goal */
    PACK_HEADING, /* begins a clued ladder */
    PACK_RUNG,    /* a word and its clue, which may be empty */
    PACK_FAULT,   /* what is wrong with the line */
} pack_line_kind;

typedef struct {
    pack_line_kind kind;
    size_t number; /* counted from 1 */
    char *first, *second;
} pack_line;

/* Zeroed, it is empty. */
typedef struct {
    pack_line *lines;
    size_t count, capacity;
} pack_file;

/* `name` is what messages call the text. Adds to `note` a line on any header that was skipped.
 * Fails only if the whole is unreadable or past a limit. Free the file either way. */
bool pack_file_parse(span text, const char *name, pack_file *file, buffer *note, failure *why);

void pack_file_free(pack_file *file);

#endif
