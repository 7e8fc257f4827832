#include "config.h"

#include "ui/curses/theme.h"

#include <stdlib.h>

enum { NONE = -1 };

/* By theme_choice. The automatic colours are middle tones, legible on black and on white. */
static const struct {
    attr_t coloured, mono;
    short of_256[THEME_MONO], of_8[THEME_MONO];
} looks[ROLE_COUNT] = {
    [ROLE_PLAIN] = {A_NORMAL, A_NORMAL, {NONE, NONE, NONE}, {NONE, NONE, NONE}},
    [ROLE_QUIET] = {A_NORMAL, A_DIM, {244, 246, 241}, {NONE, NONE, NONE}},
    [ROLE_LINE] = {A_NORMAL, A_DIM, {243, 241, 247}, {NONE, NONE, NONE}},
    [ROLE_STRONG] = {A_BOLD, A_BOLD, {NONE, NONE, NONE}, {NONE, NONE, NONE}},
    [ROLE_ACCENT] = {A_NORMAL, A_BOLD, {68, 111, 25}, {COLOR_CYAN, COLOR_CYAN, COLOR_BLUE}},
    [ROLE_MARKED] = {A_BOLD, A_BOLD, {32, 45, 26}, {COLOR_CYAN, COLOR_CYAN, COLOR_BLUE}},
    [ROLE_OWN] = {A_BOLD, A_BOLD, {166, 214, 130}, {COLOR_MAGENTA, COLOR_YELLOW, COLOR_MAGENTA}},
    [ROLE_BAD] = {A_BOLD, A_BOLD, {162, 211, 125}, {COLOR_RED, COLOR_RED, COLOR_RED}},
};

static theme_choice choose_automatically(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if (no_colour && *no_colour)
        return THEME_MONO;
    const char *colours = getenv("COLORFGBG");
    const char *background = colours ? strrchr(colours, ';') : NULL;
    if (!background)
        return THEME_AUTO;
    if (strcmp(background, ";7") == 0 || strcmp(background, ";15") == 0)
        return THEME_LIGHT;
    return strcmp(background, ";0") == 0 ? THEME_DARK : THEME_AUTO;
}

theme theme_start(theme_choice choice)
{
    if (choice == THEME_AUTO)
        choice = choose_automatically();
    bool coloured =
        choice != THEME_MONO && has_colors() && start_color() == OK && use_default_colors() == OK;
    theme made;
    for (int look = 0; look < ROLE_COUNT; look++) {
        short colour = NONE;
        /* A direct-colour terminal reads a number above 7 as red, green and blue. */
        if (coloured)
            colour = (COLORS == 256 ? looks[look].of_256 : looks[look].of_8)[choice];
        if (colour != NONE && init_pair((short)(look + 1), colour, NONE) == OK)
            made.of[look] = looks[look].coloured | COLOR_PAIR(look + 1);
        else
            made.of[look] = looks[look].mono;
    }
    return made;
}
