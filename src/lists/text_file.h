/* A file, or standard input for "-", as UTF-8 text. Its bytes are UTF-8 or what `encoding` names,
 * and nothing is detected: bytes that are not that encoding are refused by their line. */
#ifndef LISTS_TEXT_FILE_H
#define LISTS_TEXT_FILE_H

#include "base/buffer.h"
#include "base/failure.h"
#include "base/progress.h"
#include "text/span.h"

#include <iconv.h>

typedef struct {
    const char *name; /* what messages call it */
    const char *encoding;
    span text; /* what was last read */

    int descriptor; /* negative when there is none to close */
    bool has_ended, is_mapped;
    uint64_t size; /* of a plain file, else 0 */
    span bytes;    /* read, and not yet turned into text */
    buffer raw, converted;
    iconv_t converter;
    size_t lines_done;
} text_file;

const char *text_file_name(const char *path);

/* `encoding` is a name that iconv knows, or NULL. Close the file whatever happens. */
bool text_file_open(text_file *file, const char *path, const char *encoding, failure *why);
void text_file_close(text_file *file);

/* For bytes in memory, which it borrows. */
text_file text_file_of(span bytes, const char *name, const char *encoding);

/* Reads all the bytes that are left, and fails past `limit`. */
bool text_file_take_bytes(text_file *file, size_t limit, const progress *watcher, failure *why);

/* Makes `text` of the bytes that have been read. */
bool text_file_decode(text_file *file, failure *why);

/* Makes `text` of whatever bytes come next, which may end within a line. It waits only when there
 * are none. `has_ended` is set with the last. */
bool text_file_take_piece(text_file *file, failure *why);

/* Whether the next piece, or the end, comes within that time. */
bool text_file_has_more_within(const text_file *file, int milliseconds);

/* Adds a whole file to `text`, whose bytes are then not NULL. */
bool text_file_read(const char *path, size_t limit, const char *encoding, buffer *text,
                    failure *why);

bool text_file_fits(const char *name, uint64_t size, size_t limit, failure *why);

#endif
