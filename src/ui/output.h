/* Standard output and standard error. Text that may hold the user's bytes is made printable here,
 * so no control character from a file or an argument reaches the terminal. */
#ifndef UI_OUTPUT_H
#define UI_OUTPUT_H

#include "diagram/glyphs.h"

/* Text and a line feed, to standard output or to standard error. */
void output_line(const char *text, glyph_set glyphs);
void output_aside(const char *text, glyph_set glyphs);

void output_aside_printf(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* One line on standard error, after the program's name. */
void output_note(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Bytes known to be printable. False once a write has failed. */
bool output_bytes(const char *bytes, size_t size);

/* Flushes standard output. If any write failed, says so and returns false. */
bool output_finish(void);

#endif
