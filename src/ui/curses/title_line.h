/* The first line of the screen: the puzzle, and the names of the views. */
#ifndef UI_CURSES_TITLE_LINE_H
#define UI_CURSES_TITLE_LINE_H

#include "ui/curses/view.h"

/* Notes where each name went, for the mouse. */
void title_line_draw(struct display *display, canvas line);

#endif
