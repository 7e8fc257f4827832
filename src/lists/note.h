/* The one line that tells how a file was read, and what in it was skipped. */
#ifndef LISTS_NOTE_H
#define LISTS_NOTE_H

#include "base/buffer.h"
#include "text/span.h"

#include <stdint.h>

typedef enum {
    SKIP_HEADING,
    SKIP_NOT_A_WORD,
    SKIP_TOO_LONG,
    SKIP_NAME,
    SKIP_BARRED_STEM,
    SKIP_REASONS
} skip_reason;

/* Zeroed, it has nothing to tell. */
typedef struct {
    bool is_private; /* the file may not be quoted */
    buffer choices;
    uint64_t skipped[SKIP_REASONS];
    buffer examples[SKIP_REASONS];
} list_note;

/* Counts one thing skipped. The first for each reason serves as its example. */
void note_skip(list_note *note, skip_reason reason, span what);

typedef struct {
    char text[256];
} quotation;

/* The beginning of a file's own text, in quotes and safe to print, or "..." if that is private. */
quotation note_quote(const list_note *note, span text);

/* Adds "NAME: " and the rest, or nothing if there is nothing to tell. Frees the note. `out` may be
 * NULL. */
void note_finish(list_note *note, const char *name, buffer *out);

#endif
