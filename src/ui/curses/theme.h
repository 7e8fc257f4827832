/* What each role looks like. Every theme sets blue against orange, which colour-blind players can
 * tell apart. The automatic theme and mono keep the terminal's own background. */
#ifndef UI_CURSES_THEME_H
#define UI_CURSES_THEME_H

#include "diagram/picture.h"
#include "store/settings.h"

#include <curses.h>

typedef struct {
    theme_choice choice;
    attr_t of[ROLE_LIMIT];
    attr_t edge_of[ROLE_LIMIT]; /* a tile's fill, as the colour of a half block */
    bool fills_tiles;           /* a tile has a colour of its own, which can take an underline */
} theme;

/* After terminal_open(), and again to change it. THEME_AUTO heeds NO_COLOR and COLORFGBG. */
theme theme_start(theme_choice choice);

#endif
