#include "config.h"

#include "ui/curses/theme.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>

enum { NONE = -1, EIGHT = THEME_MONO, PALETTES };

/* For each palette: the 256-colour ones by theme_choice, and then one for eight colours. The
 * automatic colours are middle tones, legible on black and on white. */
static const struct {
    attr_t coloured, mono;
    short ink[PALETTES], fill[PALETTES];
} looks[ROLE_LIMIT] = {
#define UNFILLED                                                                                   \
    {                                                                                              \
        NONE, NONE, NONE, NONE                                                                     \
    }
    [ROLE_PLAIN] = {A_NORMAL, A_NORMAL, UNFILLED, UNFILLED},
    [ROLE_QUIET] = {A_NORMAL, A_DIM, {244, 246, 241, NONE}, UNFILLED},
    [ROLE_LINE] = {A_NORMAL, A_DIM, {243, 241, 247, NONE}, UNFILLED},
    [ROLE_STRONG] = {A_BOLD, A_BOLD, UNFILLED, UNFILLED},
    [ROLE_ACCENT] = {A_NORMAL, A_BOLD, {68, 111, 25, COLOR_CYAN}, UNFILLED},
    [ROLE_MARKED] = {A_BOLD, A_BOLD, {32, 45, 26, COLOR_CYAN}, UNFILLED},
    [ROLE_OWN] = {A_BOLD, A_BOLD, {166, 214, 130, COLOR_MAGENTA}, UNFILLED},
    [ROLE_BAD] = {A_BOLD, A_BOLD, {162, 211, 125, COLOR_RED}, UNFILLED},
    [ROLE_TILE] = {A_BOLD, A_BOLD, {231, 231, 16, COLOR_BLACK}, {242, 240, 251, COLOR_WHITE}},
    [ROLE_TILE_START] = {A_BOLD,
                         A_BOLD,
                         {231, 231, 16, COLOR_BLACK},
                         {166, 130, 215, COLOR_YELLOW}},
    [ROLE_TILE_GOAL] = {A_BOLD,
                        A_BOLD | A_REVERSE,
                        {231, 231, 231, COLOR_WHITE},
                        {26, 25, 32, COLOR_BLUE}},
    [ROLE_TILE_OPEN] = {A_NORMAL, A_NORMAL, {240, 248, 243, NONE}, {250, 236, 254, NONE}},
    [ROLE_TILE_TYPED] = {A_BOLD,
                         A_BOLD | A_UNDERLINE,
                         {16, 16, 16, COLOR_BLACK},
                         {222, 255, 222, COLOR_CYAN}},
    [ROLE_TILE_BAD] = {A_BOLD,
                       A_BOLD | A_UNDERLINE,
                       {231, 231, 231, COLOR_WHITE},
                       {161, 125, 161, COLOR_RED}},
    [ROLE_TILE_LIT] = {A_BOLD, A_REVERSE, {16, 16, 16, COLOR_BLACK}, {220, 220, 220, COLOR_GREEN}},
    [ROLE_DOT] = {A_NORMAL, A_DIM, {243, 239, 251, NONE}, UNFILLED},
    [ROLE_WAVE_START] = {A_NORMAL, A_NORMAL, {166, 166, 215, COLOR_RED}, UNFILLED},
    [ROLE_FRONT_START] = {A_BOLD, A_BOLD, {214, 221, 160, COLOR_YELLOW}, UNFILLED},
    [ROLE_WAVE_GOAL] = {A_NORMAL, A_NORMAL, {32, 32, 75, COLOR_BLUE}, UNFILLED},
    [ROLE_FRONT_GOAL] = {A_BOLD, A_BOLD, {45, 123, 20, COLOR_CYAN}, UNFILLED},
#undef UNFILLED
};

/* What the terminal says of its own background: THEME_AUTO when it says nothing. */
static theme_choice terminals_own(void)
{
    const char *colours = getenv("COLORFGBG");
    const char *background = colours ? strrchr(colours, ';') : NULL;
    if (!background)
        return THEME_AUTO;
    if (strcmp(background, ";7") == 0 || strcmp(background, ";15") == 0)
        return THEME_LIGHT;
    return strcmp(background, ";0") == 0 ? THEME_DARK : THEME_AUTO;
}

/* A light or a dark theme paints the page, unless the terminal's own is of that kind already. */
static void choose_page(theme_choice choice, bool has_256, short *ink, short *page)
{
    *ink = *page = NONE;
    if (choice == THEME_AUTO || choice == terminals_own())
        return;
    *ink = (short)(choice == THEME_LIGHT ? (has_256 ? 235 : COLOR_BLACK)
                                         : (has_256 ? 253 : COLOR_WHITE));
    *page = (short)(choice == THEME_LIGHT ? (has_256 ? 231 : COLOR_WHITE)
                                          : (has_256 ? 233 : COLOR_BLACK));
}

static void colour_roles(theme *made, theme_choice choice)
{
    /* A direct-colour terminal reads a number above 7 as red, green and blue. */
    int palette = COLORS == 256 ? (int)choice : EIGHT;
    short page_ink, page;
    choose_page(choice, palette != EIGHT, &page_ink, &page);
    for (int look = 0; look < ROLE_LIMIT; look++) {
        short ink = looks[look].ink[palette], fill = looks[look].fill[palette];
        short pair = (short)(2 * look + 1);
        /* Bold makes black grey where there are only eight colours. */
        attr_t weight = palette == EIGHT && ink == COLOR_BLACK ? A_NORMAL : looks[look].coloured;
        init_pair(pair, (short)(ink == NONE ? page_ink : ink), (short)(fill == NONE ? page : fill));
        init_pair((short)(pair + 1), (short)(fill == NONE ? page : fill), page);
        made->of[look] = (ink == NONE ? looks[look].mono : weight) | COLOR_PAIR(pair);
        made->edge_of[look] = fill == NONE ? A_INVIS : COLOR_PAIR(pair + 1);
    }
    made->fills_tiles = no_color_video <= 0 || !(no_color_video & A_UNDERLINE >> 16);
}

theme theme_start(theme_choice choice)
{
    theme made = {.choice = choice};
    const char *no_colour = getenv("NO_COLOR");
    if (choice == THEME_AUTO)
        choice = no_colour && *no_colour ? THEME_MONO : terminals_own();
    for (int look = 0; look < ROLE_LIMIT; look++)
        made.of[look] = looks[look].mono;
    if (choice != THEME_MONO && has_colors() && start_color() == OK && use_default_colors() == OK &&
        COLOR_PAIRS > 2 * ROLE_LIMIT)
        colour_roles(&made, choice);
    bkgdset(made.of[ROLE_PLAIN] | ' ');
    return made;
}
