#include "config.h"

#include "app/app.h"
#include "app/views/ladder_text.h"
#include "base/number.h"
#include "game/ladder/climb.h"
#include "puzzle/explain.h"
#include "ui/curses/view.h"

enum { ROWS_FOR_TWO_HEADINGS = 8 };

static ladder_browser *browser_of(struct display *display)
{
    return app_ladders(display->app);
}

static bool is_secret(struct display *display)
{
    return app_ladders_are_secret(display->app);
}

static bool needs_goal(struct display *display)
{
    return app_board(display->app)->goal == WORD_NONE;
}

static bool has_ladders(struct display *display)
{
    return browser_of(display) != NULL;
}

static bool is_blanked(struct display *display)
{
    return has_ladders(display) && browser_of(display)->chart.blanked;
}

static bool is_open(struct display *display)
{
    return has_ladders(display) && !is_blanked(display);
}

static bool is_filtered(struct display *display)
{
    return has_ladders(display) && browser_of(display)->kept;
}

static bool is_under_way(struct display *display)
{
    const struct game *game = app_game(display->app);
    return is_open(display) && game && game->phase != PHASE_WON && climb_steps(game) > 0;
}

static bool shows_map(struct display *display)
{
    return has_ladders(display) && !browser_of(display)->as_list;
}

static bool shows_list(struct display *display)
{
    return has_ladders(display) && !shows_map(display);
}

static bool has_larger_list(struct display *display)
{
    return !has_ladders(display) && !app_game(display->app) &&
           explain_has_larger_list(app_board(display->app));
}

static const binding keys[] = {
    {'w', "w", N_("try the large list"), NULL, "larger", has_larger_list},
    {'y', "y", N_("show"), N_("in a game: show them, which gives the answer away"), "reveal",
     is_secret},
    {'n', "n", N_("back"), NULL, "play", is_secret},
    {'y', "y", N_("show all"), NULL, "reveal", is_blanked},
    {KEY_ENTER, N_("Enter"), N_("give a goal"), NULL, "goal ", needs_goal},
    {'u', "u", N_("all"), N_("bring every ladder back"), "all", is_filtered},
    {0, "←↑↓→", N_("move"), N_("move; so do hjkl, PgUp, PgDn, Home and End"), NULL, has_ladders},
    {'m', "m", N_("list"), N_("the list: a row for each ladder"), "list", shows_map},
    {'m', "m", N_("map"), N_("the map: each word once"), "map", shows_list},
    {'c', "c", N_("from"), N_("from your current word, or from the start"), "from", is_under_way},
    {'e', "e", N_("everyday"), N_("keep the ladders of everyday words"), "everyday", is_open},
    {'t', "t", N_("through"), N_("keep the ladders through the selected word"), "through", is_open},
    {'a', "a", N_("avoid"), N_("keep the ladders without it"), "avoid", is_open},
    {'g', "g", N_("go to"), N_("go to ladder N"), "ladder ", has_ladders},
    {'r', "r", N_("random"), N_("go to a random ladder"), "ladder random", has_ladders},
    {'/', "/", NULL, N_("keep the ladders through a word you type"), "through ", is_open},
    {'w', "w", NULL, N_("all the words that every ladder needs"), "needs", is_open},
    {0, N_("underlined"), NULL, N_("every ladder needs this word"), NULL, shows_map},
    {0, "─│─", NULL, N_("a line passes over another"), NULL, shows_map},
    {0, "┆", NULL, N_("there is room here only for the selected steps"), NULL, shows_map},
    {0},
};

static void draw_notice(struct display *display, canvas area)
{
    buffer text = {0};
    status_explain_no_ladders(display->app, &text);
    if (is_secret(display))
        buffer_printf(&text, "\n\n%s", _("Press y to show them."));
    int width = NUMBER_MIN(area.width - 2, 56);
    int top = NUMBER_MAX(area.height - text_height(buffer_text(&text), width), 0) / 2;
    canvas_wrap(canvas_part(area, top, (area.width - width) / 2, area.height, width), 0, ROLE_PLAIN,
                buffer_text(&text));
    buffer_free(&text);
}

static void draw(struct display *display, canvas area)
{
    ladder_browser *browser = browser_of(display);
    if (!browser) {
        draw_notice(display, area);
        return;
    }
    buffer title = {0}, position = {0};
    ladder_text_title(browser, &title);
    ladder_text_position(browser, &position);
    int right = area.width - text_width(buffer_text(&position));
    bool one_line = text_width(buffer_text(&title)) + 2 <= right;
    canvas_line(area, 0, 0, ROLE_STRONG, buffer_text(&title));
    if (one_line || area.height > ROWS_FOR_TWO_HEADINGS)
        canvas_line(area, !one_line, one_line ? right : 0, ROLE_PLAIN, buffer_text(&position));
    canvas chart =
        canvas_part(area, area.height > ROWS_FOR_TWO_HEADINGS ? 2 : 1, 0, area.height, area.width);
    ladder_browser_draw(browser, chart.width, chart.height, &display->drawn);
    display_show_picture(display, chart);
    buffer_free(&title);
    buffer_free(&position);
}

static void travel(struct display *display, motion how)
{
    ladder_browser *browser = browser_of(display);
    if (!browser)
        return;
    if (abs(how.rows) == MOTION_FAR)
        ladder_browser_select(browser, how.rows < 0 ? 0 : NUMBER_HUGE);
    else if (how.rows != 0)
        ladder_browser_move(browser, how.rows);
    /* With a single ladder, the only list there is to go along is its words. */
    if (how.columns != 0 || ladder_browser_count(browser) == 1)
        ladder_browser_move_layer(browser, how.columns + how.rows);
}

static void point(struct display *display, int row, int column)
{
    if (has_ladders(display))
        ladder_browser_point(browser_of(display), &display->drawn, row, column);
}

const view ladders_view = {keys, 3, 2, draw, status_of_ladders, NULL, travel, .point = point};
