/* A text file that is read in place: mapped when it is first asked for a line, and never parsed
 * as a whole. A file that cannot be mapped has no lines, and a last line that lacks its line feed
 * was cut short, so it is no line either. Nothing is assumed about the bytes. Lines are valid until
 * the file is closed. */
#ifndef MEANINGS_WORDNET_LINE_FILE_H
#define MEANINGS_WORDNET_LINE_FILE_H

#include "text/span.h"

typedef struct {
    char *path; /* NULL once mapping has been tried */
    void *bytes;
    size_t size;
} line_file;

line_file line_file_named(const char *folder, const char *name);
void line_file_close(line_file *file);

/* The line that starts at `offset`, without its line feed. Empty when there is none. */
span line_file_at(line_file *file, size_t offset);

/* The lines that start with `prefix`, by binary search in a file that is in byte order. */
span line_file_find(line_file *file, const char *prefix);

#endif
