/* What each role looks like. Every theme keeps the terminal's own background, and sets blue against
 * orange, which colour-blind players can tell apart. */
#ifndef UI_CURSES_THEME_H
#define UI_CURSES_THEME_H

#include "diagram/picture.h"
#include "store/settings.h"

#include <curses.h>

typedef struct {
    attr_t of[ROLE_COUNT];
} theme;

/* After terminal_open(). THEME_AUTO heeds NO_COLOR and COLORFGBG. */
theme theme_start(theme_choice choice);

#endif
