/* A text file that is read in place: mapped when it is first asked for a line, and never parsed
 * as a whole. A file that cannot be mapped has no lines, and a last line that lacks its line feed
 * was cut short, so it is no line either. Nothing is assumed about the bytes. */
#ifndef WORDS_LINE_FILE_H
#define WORDS_LINE_FILE_H

#include <stdbool.h>
#include <stddef.h>

/* Bytes of a file, with no NUL after them. Valid until the file is closed. */
typedef struct {
    const char *bytes;
    size_t size;
} excerpt;

/* Takes what stands before the first `separator` off `*rest`, or all of it when there is none. */
excerpt excerpt_take(excerpt *rest, char separator);

bool excerpt_is(excerpt text, const char *wanted);
bool excerpt_starts(excerpt text, const char *prefix);

/* Copies to a string. False when it does not fit in `room` bytes, or is not printable ASCII. */
bool excerpt_copy(excerpt text, char *out, size_t room);

typedef struct {
    char *path; /* NULL once mapping has been tried */
    void *bytes;
    size_t size;
} line_file;

line_file line_file_named(const char *folder, const char *name);
void line_file_close(line_file *file);

/* The line that starts at `offset`, without its line feed. Empty when there is none. */
excerpt line_file_at(line_file *file, size_t offset);

/* The lines that start with `prefix`, by binary search in a file that is in byte order. */
excerpt line_file_find(line_file *file, const char *prefix);

#endif
