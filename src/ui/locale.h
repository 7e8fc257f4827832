/* What the environment says about the terminal's characters. */
#ifndef UI_LOCALE_H
#define UI_LOCALE_H

#include "diagram/glyphs.h"

/* Judged from the locale's encoding and TERM. */
glyph_set locale_glyphs(void);

/* Takes the locale's encoding for keys and the screen. Where the locale is missing or knows only
 * ASCII, UTF-8 is the best guess for the letters of words. */
void locale_adopt(void);

/* A line in the locale's encoding as UTF-8, for the caller to free. */
char *locale_to_utf8(const char *text);

/* The same for an argument of the program, which is left alone if it is UTF-8 already. */
char *locale_argument(const char *text);

#endif
