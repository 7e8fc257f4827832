/* What the environment says about the terminal's characters. */
#ifndef UI_LOCALE_H
#define UI_LOCALE_H

#include "diagram/glyphs.h"

/* Judged from the locale's encoding and TERM. */
glyph_set locale_glyphs(void);

/* Finds the translations: beside a program that is not installed, or else in LOCALEDIR. */
void locale_find_catalogues(const char *program);

/* Whether a key, or a line's first letter, answers yes: y, or the locale's own. */
bool locale_means_yes(int letter);

/* Takes the locale's names for dates, and its encoding for keys and the screen. Where the locale is
 * missing or knows only ASCII, UTF-8 is the best guess for the letters of words. */
void locale_adopt(void);

/* A line in the locale's encoding as UTF-8, for the caller to free. */
char *locale_to_utf8(const char *text);

/* The same for an argument of the program, which is left alone if it is UTF-8 already. */
char *locale_argument(const char *text);

#endif
