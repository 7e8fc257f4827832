/* Gives each key to whatever should have it: the prompt, a question, a page or the view. */
#ifndef UI_CURSES_DISPATCH_H
#define UI_CURSES_DISPATCH_H

#include "ui/curses/view.h"

void dispatch_key(struct display *display, const keystroke *pressed);

#endif
