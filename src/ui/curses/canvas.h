/* Drawing on the screen. All text goes through here, where it is made printable and clipped. */
#ifndef UI_CURSES_CANVAS_H
#define UI_CURSES_CANVAS_H

#include "diagram/glyphs.h"
#include "ui/curses/theme.h"

typedef struct {
    theme looks;
    glyph_set glyphs;
} palette;

/* A rectangle of the screen. The rows and columns given below are counted within it. */
typedef struct {
    const palette *paints;
    int top, left, height, width;
} canvas;

/* A rectangle within another, cut to fit it. */
canvas canvas_part(canvas whole, int top, int left, int height, int width);

/* Each returns the column after the text. `extra` is added to the role's attributes. */
int canvas_put(canvas area, int row, int column, role look, const char *text);
int canvas_style(canvas area, int row, int column, role look, attr_t extra, const char *text);

/* A line in which bars, squares and stars have colours of their own; and lines of those. */
void canvas_signs(canvas area, int row, int column, role look, const char *text);
void canvas_text(canvas area, int row, const char *text);

/* One line, ending in "…" when it does not fit. */
void canvas_line(canvas area, int row, int column, role look, const char *text);

void canvas_centre(canvas area, int row, role look, const char *text);

/* Wraps text from a row down, ending in "…" when it does not fit. Returns the row after it. */
int canvas_wrap(canvas area, int row, role look, const char *text);

void canvas_rule(canvas area, int row);
void canvas_clear(canvas area);
void canvas_picture(canvas area, const picture *drawn);

#endif
