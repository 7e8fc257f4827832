/* The Play view once the game has ended: a ripple down the ladder, and then the result. */
#include "config.h"

#include "app/contest.h"
#include "app/views/result.h"
#include "base/number.h"
#include "game/rows.h"
#include "game/secrets.h"
#include "series/catalogue.h"
#include "ui/curses/view.h"
#include "ui/curses/views/tiles.h"

#include <stdlib.h>

enum {
    RIPPLE_MILLISECONDS = 45,
    MOST_RIPPLE_FRAMES = 20,
    LEAST_PANEL = 36,
    LEAST_MAP_ROWS = 3,
    LEAST_MAP_WIDTH = 44,
    WIDEST_PANEL = 64,
    LONGEST_DETOUR_BESIDE = 1,
    RESULT_ROWS = 9
};

static bool has_review(struct display *display)
{
    return app_has_view(display->app, VIEW_REVIEW);
}

static bool offers_the_daily(struct display *display)
{
    return display->app->profile.save && result_daily_is_waiting(display->app);
}

static bool is_lesson(struct display *display)
{
    return series_of(&app_game(display->app)->puzzle)->is_a_lesson;
}

static const key_offer *game_key(const struct game *game, size_t index)
{
    const struct game_kind *sequel = index == 0 ? game_sequel(game) : NULL;
    return sequel ? &sequel->invitation : NULL;
}

static bool can_retry(struct display *display)
{
    return secrets_cost_of_answer(app_game(display->app)) == COST_STAR;
}

static const binding keys[] = {
    {'t', "t", N_("try for par"), N_("play it again: par earns its star"), "retry", can_retry},
    {'s', "s", N_("share"), N_("copy your result, which has no spoiler"), "share", NULL},
    {'n', "n", N_("next"), N_("the next puzzle"), "next", NULL},
    {KEY_ENTER, N_("Enter"), NULL, NULL, "next", is_lesson},
    {'m', "m", N_("map"), N_("every shortest ladder, with yours on it"), "map", has_review},
    {'r', "r", N_("review"), N_("what each step gained"), "review", has_review},
    {'d', "d", NULL, N_("today's puzzle"), "daily", offers_the_daily},
    {0},
};

/* A band of light crosses the tiles from the top left corner to the bottom right. */
static void light_up(struct rungs *rungs, int frame)
{
    for (size_t i = 0; i < rungs->count; i++)
        for (size_t k = 0; k < rungs->list[i].tile_count; k++)
            if (abs((int)(i + k) - frame + 2) <= 1)
                rungs->tiles[rungs->list[i].first_tile + k].look = ROLE_TILE_LIT;
}

static int animate(struct display *display)
{
    const struct game *game = app_game(display->app);
    size_t frames =
        game->deciding.count + dictionary_length(game->board->words, game->board->goal) + 2;
    return !game_is_in_sequel(game) && display->frame < (int)NUMBER_MIN(frames, MOST_RIPPLE_FRAMES)
               ? RIPPLE_MILLISECONDS
               : 0;
}

static void draw_stars(const struct game *game, canvas area, int row)
{
    outcome standing = game_standing(game);
    int column = 0;
    for (star which = STAR_SOLVED; which <= STAR_UNAIDED; which++) {
        bool won = outcome_has_star(&standing, which);
        column = canvas_put(area, row, column, won ? ROLE_OWN : ROLE_QUIET, won ? "★ " : "☆ ");
        buffer name = {0};
        if (which == STAR_AT_PAR)
            game_say(game, NULL, TOPIC_SECOND_STAR, &name);
        else
            buffer_add(&name, which == STAR_SOLVED ? _("solved") : _("unaided"));
        column =
            2 + canvas_put(area, row, column, won ? ROLE_STRONG : ROLE_QUIET, buffer_text(&name));
        buffer_free(&name);
    }
}

/* Draws the text, if there is any, and empties it. Returns the row for the next. */
static int draw_paragraph(canvas area, int row, int gap, role look, buffer *text)
{
    if (text->size > 0)
        row = canvas_wrap(area, row, look, buffer_text(text)) + gap;
    buffer_truncate(text, 0);
    return row;
}

static int draw_result(struct app *app, canvas area, int gap)
{
    const struct game *game = app_game(app);
    buffer text = {0};
    int row = 0;
    if (result_has_stars(game)) {
        draw_stars(game, area, row);
        row += 1 + gap;
    }
    app_say(app, TOPIC_ENDING, &text);
    row = draw_paragraph(area, row, gap, ROLE_STRONG, &text);
    contest_add_verdict(app, &text);
    role look = text.size > 0 ? ROLE_OWN : ROLE_ACCENT;
    if (result_has_stars(game) && text.size == 0)
        result_describe_streak(app, &text);
    row = draw_paragraph(area, row, gap, look, &text);
    result_describe_rest(app, &text);
    row = draw_paragraph(area, row, gap, ROLE_PLAIN, &text);
    buffer_free(&text);
    return row;
}

/* The map, if it fits, with a key on the last row. */
static bool draw_map(struct display *display, canvas area)
{
    buffer key = {0};
    picture_clear(&display->drawn);
    if (result_has_map(display->app) && area.height > LEAST_MAP_ROWS &&
        area.width >= LEAST_MAP_WIDTH)
        result_draw_map(display->app, area.width, area.height - 1, &display->drawn, &key);
    if (display->drawn.count > 0)
        canvas_centre(area, area.height - 1, ROLE_QUIET, buffer_text(&key));
    display_show_picture(display, area);
    buffer_free(&key);
    return display->drawn.count > 0;
}

static void draw_without_tiles(struct display *display, canvas area)
{
    canvas below =
        canvas_part(area, draw_result(display->app, area, 0), 0, area.height, area.width);
    if (!draw_map(display, below)) {
        result_draw_ladder(app_game(display->app), below.width, below.height, &display->drawn);
        display_show_picture(display, below);
    }
}

/* The board stays where it was in play, so it is not given the rows that the status lines had. The
 * result stands beside it, and the map wherever there is room. */
static void draw(struct display *display, canvas whole)
{
    const struct game *game = app_game(display->app);
    struct rungs rungs = tiles_of_game(display->app, 0);
    if (display->frame == 0 &&
        (rungs.count == 0 ||
         !rows_have_room(app_seat(display->app), whole.width - LEAST_PANEL + RUNGS_LEAST_ASIDE))) {
        rungs_free(&rungs);
        draw_without_tiles(display, whole);
        return;
    }
    canvas area = tiles_draw_line(display, whole);
    if (display->frame > 0)
        light_up(&rungs, display->frame);
    rungs_chart chart = tiles_draw(
        display, canvas_part(area, 0, 0, area.height - game->kind->status_lines, area.width),
        rungs);
    if (display->frame > 0)
        return;
    int top = number_clamp(chart.top, 0, area.height - RESULT_ROWS - 1),
        gap = area.height > RESULT_ROWS + 1;
    canvas panel = canvas_part(area, top, chart.right + 3, area.height, WIDEST_PANEL);
    int end = draw_result(display->app, panel, gap);
    /* A long detour would be a tangle in the narrow room beside the board. */
    if (!draw_map(display, canvas_part(area, NUMBER_MAX(top + end - gap, chart.bottom) + 1, 0,
                                       area.height, area.width)) &&
        (game->result.steps <= game->par + LONGEST_DETOUR_BESIDE || display->app->run.has_friend))
        draw_map(display, canvas_part(area, top + end, chart.right + 3, area.height, area.width));
}

const view result_view = {keys, 0, 0, draw, status_of_play, .animate = animate, game_key};
