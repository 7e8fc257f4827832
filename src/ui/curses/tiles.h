/* The ladder in the Play view: a row of tiles for each word, from the start down to the goal, with
 * the row being typed in a box. The start and the goal stay in sight however long it grows. */
#ifndef UI_CURSES_TILES_H
#define UI_CURSES_TILES_H

#include "ui/curses/view.h"

/* The columns that the ladder takes at full size. */
int tiles_width(struct display *display);

/* `verdict` is written beside the box, or only its first sign where room is short. Places the
 * cursor. */
void tiles_draw(struct display *display, canvas area, role look, const char *verdict);

#endif
