/* The last line of the screen: as many of a view's keys as fit, and then the ways to the other
 * views, to help and out, which always do. */
#ifndef UI_CURSES_KEY_LINE_H
#define UI_CURSES_KEY_LINE_H

#include "ui/curses/view.h"

void key_line_draw(struct display *display, const view *current, canvas line);

#endif
