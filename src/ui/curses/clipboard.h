/* The terminal's clipboard, through OSC 52, which works over ssh too. */
#ifndef UI_CURSES_CLIPBOARD_H
#define UI_CURSES_CLIPBOARD_H

#include <stdbool.h>

/* False when the terminal's description has no Ms. Even so, a terminal may choose to ignore it. */
bool clipboard_copy(const char *text);

#endif
