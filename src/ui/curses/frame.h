/* The whole screen: the title and the views' names, the view in hand, what it has to say or the
 * reply to the last command, and on the last line the keys that matter. */
#ifndef UI_CURSES_FRAME_H
#define UI_CURSES_FRAME_H

#include "ui/curses/view.h"

/* Whether the window is at least 40 by 12. If not, frame_draw() asks for more room. */
bool frame_has_room(void);

/* The view in hand, or the page that covers it. */
const view *frame_view(const struct display *display);

void frame_draw(struct display *display);

/* Writes over the last line, while a command is still at work. */
void frame_draw_progress(struct display *display, const char *text);

#endif
