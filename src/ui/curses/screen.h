/* The game on a full screen. */
#ifndef UI_CURSES_SCREEN_H
#define UI_CURSES_SCREEN_H

#include "app/app.h"
#include "diagram/glyphs.h"

/* Plays until the player leaves, and restores the terminal. False at once, with nothing done, when
 * the terminal cannot address the cursor. */
bool screen_run(struct app *app, glyph_set glyphs);

#endif
