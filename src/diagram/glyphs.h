/* Stand-ins for the lines, bars and signs that some terminals lack. Everything is drawn in Unicode
 * and swapped on its way out, a column for a column, so that layout never depends on the set. */
#ifndef DIAGRAM_GLYPHS_H
#define DIAGRAM_GLYPHS_H

#include "base/buffer.h"

#include <stdbool.h>

typedef enum {
    GLYPHS_UNICODE,
    GLYPHS_CONSOLE, /* what the Linux console's fonts can be relied on for */
    GLYPHS_ASCII,
} glyph_set;

/* Adds `text` as a terminal may be given it: printable (see text.h), and drawn from the set. */
void glyphs_add(buffer *out, const char *text, glyph_set set, bool keep_lines);

#endif
