/* The whole game line by line, for screen readers and pipes. A line is a word, ? or a :command. */
#ifndef UI_PLAIN_PLAIN_H
#define UI_PLAIN_PLAIN_H

#include "app/app.h"
#include "diagram/glyphs.h"

/* Plays until the player quits or the input ends. False after reporting bad input. */
bool plain_run(struct app *app, glyph_set glyphs);

#endif
