/* The one line that tells what was guessed and what was skipped in reading a list. A zeroed note
 * has nothing to tell. */
#ifndef LISTS_LIST_NOTE_H
#define LISTS_LIST_NOTE_H

#include "base/buffer.h"
#include "words/span.h"

#include <stdint.h>

typedef enum {
    SKIP_HEADING,
    SKIP_COMMENT,
    SKIP_NOT_LETTERS,
    SKIP_TOO_LONG,
    SKIP_NO_WORD, /* a row or record with nothing where the word belongs */
    SKIP_NO_NUMBER,
    SKIP_OTHER_STRING,
    SKIP_NAME,
    SKIP_BARRED_STEM,
    SKIP_REASONS
} skip_reason;

typedef struct {
    buffer guesses;
    uint64_t skipped[SKIP_REASONS];
    buffer examples[SKIP_REASONS];
} list_note;

/* Adds a phrase such as "read as UTF-16". */
void list_note_guess(list_note *note, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Counts one thing skipped. The first for each reason that is not empty serves as its example. */
void list_note_skip(list_note *note, skip_reason reason, span what);

/* Adds the beginning of a list's own text, in quotes and safe to print. */
void list_note_quote(buffer *out, span text);

/* Adds the note's phrases, with semicolons between them. */
void list_note_write(const list_note *note, buffer *out);

/* Adds "NAME: " and the phrases, or nothing if there are none. */
void list_note_tell(const list_note *note, const char *name, buffer *out);

void list_note_free(list_note *note);

#endif
