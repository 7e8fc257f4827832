/* A text file as people keep it, in any encoding and with any line ends that a word list may
 * have. */
#ifndef LISTS_TEXT_FILE_H
#define LISTS_TEXT_FILE_H

#include "base/buffer.h"
#include "base/failure.h"
#include "lists/list_note.h"

/* Adds the file at `path`, or standard input for "-", to `text` as UTF-8. `encoding` is a name
 * that iconv knows, or NULL to guess. Fails on more than `limit` bytes and on what is not text.
 * After a success `text->bytes` is not NULL, even for an empty file. */
bool text_file_read(const char *path, size_t limit, const char *encoding, buffer *text,
                    failure *why);

/* The same, and tells `note`, unless it is NULL, of an encoding that was guessed. */
bool text_file_read_noting(const char *path, size_t limit, const char *encoding, buffer *text,
                           list_note *note, failure *why);

#endif
