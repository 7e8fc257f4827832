/* A ladder of tiles on the screen. */
#ifndef UI_CURSES_VIEWS_TILES_H
#define UI_CURSES_VIEWS_TILES_H

#include "diagram/rungs_chart.h"
#include "ui/curses/canvas.h"
#include "ui/curses/view.h"

/* Draws the rungs, places the cursor and frees them. Returns what the drawing found. */
rungs_chart tiles_draw(struct display *display, canvas area, struct rungs rungs);

/* `width` is as a kind's `add_rows` takes it. */
struct rungs tiles_of_game(struct app *app, int width);

/* Draws the line that the puzzle has above its board, if it fits, and returns the room below. */
canvas tiles_draw_line(struct display *display, canvas area);

#endif
