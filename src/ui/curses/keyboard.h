/* Keys, clicks and pastes as the views want them: whole characters, one code for each key whatever
 * the terminal sent, and no stray bytes from sequences that nobody knows. */
#ifndef UI_CURSES_KEYBOARD_H
#define UI_CURSES_KEYBOARD_H

#include "app/commands/commands.h"

#include <curses.h>

#define CONTROL(letter) ((letter)&0x1F)

/* What to say of KEY_LONG_PASTE. */
#define KEYBOARD_LONG_PASTE _("That paste is too long: the limit is 4 KiB.")

/* Beside these, a key's code is its ASCII value or its curses KEY_ constant. */
enum {
    KEY_ESCAPE = 27,
    KEY_CHARACTER = 0x4000, /* one beyond ASCII */
    KEY_PASTE,
    KEY_LONG_PASTE,
    KEY_CLICK,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
    KEY_TIMEOUT,
    KEY_LEAVE, /* the terminal is gone, or a signal says to end */
    KEY_UNKNOWN,
};

typedef struct {
    int code;
    int row, column; /* of a click */
    /* A character or a paste in the locale's encoding. A paste has spaces for its line ends.
     * Any other key has the sequence that the terminal sends for it. */
    char bytes[COMMAND_LINE_LIMIT + 1];
} keystroke;

/* After terminal_open(). */
void keyboard_start(void);

/* Waits up to that long, or with TERMINAL_FOR_EVER. Ctrl-Z is acted on here. */
void keyboard_read(keystroke *key, int milliseconds);

/* The first byte or code of a key that is already waiting; negative when none is. */
int keyboard_peek(void);

/* What a key means in a list. Rows of MOTION_FAR mean Home and End. */
enum { MOTION_FAR = 1 << 28 };

typedef struct {
    int rows, columns;
} motion;

bool keyboard_motion(int code, int page_rows, motion *how);

#endif
