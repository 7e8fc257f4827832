/* The terminal while curses has it: its modes, the signals that end or pause the program, and
 * waiting without using the processor. There is one terminal, so this module has state. */
#ifndef UI_CURSES_TERMINAL_H
#define UI_CURSES_TERMINAL_H

#include <stdbool.h>

/* False, with nothing changed, unless input and output are a terminal that can address the cursor.
 */
bool terminal_open(bool mouse);

/* Puts everything back as it was. It may be called twice. */
void terminal_close(void);

/* Stops the program, as Ctrl-Z does, and takes the screen again on `fg`. */
void terminal_suspend(void);

enum { TERMINAL_NOTHING = -1, TERMINAL_GONE = -2, TERMINAL_FOR_EVER = -1 };

/* The next byte or curses key code; TERMINAL_NOTHING if none comes in time; TERMINAL_GONE from
 * the moment of a hang-up or a signal to end. */
int terminal_read(int milliseconds);

#endif
