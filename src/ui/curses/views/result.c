/* The Play view once the game has ended: a ripple down the ladder, and then the result. */
#include "config.h"

#include "app/coach.h"
#include "app/play_rungs.h"
#include "app/views/result.h"
#include "base/number.h"
#include "game/ladder/review.h"
#include "ui/curses/view.h"
#include "ui/curses/views/tiles.h"

#include <stdlib.h>

enum {
    RIPPLE_MILLISECONDS = 45,
    MOST_RIPPLE_FRAMES = 20,
    LEAST_PANEL = 36,
    LEAST_MAP_ROWS = 3,
    LEAST_MAP_WIDTH = 50,
    ROWS_FOR_MAP = 8,
    RESULT_ROWS = 9
};

static bool can_hunt(struct display *display)
{
    return game_can_hunt(app_game(display->app));
}

static bool is_hunting(struct display *display)
{
    return app_game(display->app)->hunting;
}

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
    return coach_is_teaching(app_game(display->app));
}

static const binding keys[] = {
    {'s', "s", "share", "copy your result, which has no spoiler", "share", NULL},
    {'n', "n", "next", "the next puzzle", "next", NULL},
    {KEY_ENTER, "Enter", NULL, NULL, "next", is_lesson},
    {'m', "m", "map", "every shortest ladder, with yours on it", "map", has_review},
    {'r', "r", "review", "what each step gained", "review", has_review},
    {'f', "f", "find all", "find them all: hunt the other shortest ladders", "hunt", can_hunt},
    {'?', "?", NULL, "a hint towards a ladder that is left", "hint", is_hunting},
    {'!', "!", "show the rest", "end the hunt, and see those that are left", "giveup", is_hunting},
    {'d', "d", "daily", "today's puzzle", "daily", offers_the_daily},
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
        game->reviewed.count + dictionary_length(game->board->words, game->board->goal) + 2;
    return display->frame < (int)NUMBER_MIN(frames, MOST_RIPPLE_FRAMES) ? RIPPLE_MILLISECONDS : 0;
}

static void draw_stars(const struct game *game, canvas area, int row)
{
    int column = 0;
    for (star which = STAR_SOLVED; which <= STAR_UNAIDED; which++) {
        bool won = outcome_has_star(&game->result, which);
        column = canvas_put(area, row, column, won ? ROLE_OWN : ROLE_QUIET, won ? "★ " : "☆ ");
        column = 2 + canvas_put(area, row, column, won ? ROLE_STRONG : ROLE_QUIET,
                                result_star_name(game, which));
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

static int draw_result(const struct app *app, canvas area, int gap)
{
    const struct game *game = app_game(app);
    buffer text = {0};
    int row = 0;
    if (result_has_stars(game)) {
        draw_stars(game, area, row);
        row += 1 + gap;
    }
    review_describe_ending(game, &text);
    row = draw_paragraph(area, row, gap, ROLE_STRONG, &text);
    if (result_has_stars(game))
        result_describe_streak(app, &text);
    row = draw_paragraph(area, row, gap, ROLE_ACCENT, &text);
    result_describe_rest(game, true, &text);
    row = draw_paragraph(area, row, gap, ROLE_PLAIN, &text);
    buffer_free(&text);
    return row;
}

/* The map goes below whatever else is there, if it fits, with a key on the last row. */
static void draw_below(struct display *display, canvas area, bool has_tiles)
{
    buffer key = {0};
    picture_clear(&display->drawn);
    if (result_has_map(display->app) && area.height > LEAST_MAP_ROWS &&
        area.width >= LEAST_MAP_WIDTH)
        result_draw_map(display->app, area.width, area.height - 1, &display->drawn, &key);
    if (display->drawn.count > 0) {
        canvas_centre(area, area.height - 1, ROLE_QUIET, key.bytes);
    } else if (!has_tiles) {
        result_draw_ladder(app_game(display->app), area.width, area.height, &display->drawn);
    }
    display_show_picture(display, area);
    buffer_free(&key);
}

/* Where the ladder of tiles and the map do not both fit, the map has the ladder on it anyway. */
static void draw(struct display *display, canvas area)
{
    struct rungs rungs = play_rungs(display->app, display->frame > 0);
    if (display->frame > 0) {
        light_up(&rungs, display->frame);
        tiles_draw(display, area, rungs);
        return;
    }
    int bottom, rows = 2 * (int)rungs.count - 1;
    bool has_tiles =
        area.width >= 2 * LEAST_PANEL &&
        (!result_has_map(display->app) || (int)rungs.count + ROWS_FOR_MAP <= area.height);
    if (!has_tiles) {
        rungs_free(&rungs);
        bottom = draw_result(display->app, area, 0);
    } else {
        rungs.expected = 0;
        int most = result_has_map(display->app)
                       ? area.height - NUMBER_MAX(ROWS_FOR_MAP, area.height * 2 / 5)
                       : area.height;
        canvas top = canvas_part(
            area, 0, 0,
            most > 2 * rows ? most : NUMBER_MIN(rows, NUMBER_MAX(most, (int)rungs.count)),
            area.width);
        rungs_chart chart =
            tiles_draw(display, canvas_part(top, 0, 0, top.height, area.width / 2), rungs);
        int first = NUMBER_MAX(top.height - RESULT_ROWS, 0) / 2;
        bottom =
            first + draw_result(display->app,
                                canvas_part(area, first, chart.right + 4, area.height, area.width),
                                top.height >= RESULT_ROWS);
        bottom = NUMBER_MAX(bottom - 1, chart.bottom) + 1;
    }
    draw_below(display, canvas_part(area, bottom, 0, area.height, area.width), has_tiles);
}

const view result_view = {keys, 0, 0, draw, status_of_play, .animate = animate};
