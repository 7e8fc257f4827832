/* The board, while a word is to be typed. */
#include "config.h"

#include "app/typing.h"
#include "ui/curses/view.h"
#include "ui/curses/views/tiles.h"
#include "ui/locale.h"

#include <stdlib.h>

enum { ROWS_UNDER_A_PICTURE = 3 };

static const key_offer *game_key(const struct game *game, size_t index)
{
    return game->kind->keys[index].name ? &game->kind->keys[index] : NULL;
}

static void draw(struct display *display, canvas area)
{
    const struct game *game = app_game(display->app);
    area = tiles_draw_line(display, area);
    int above = !game->kind->draw
                    ? 0
                    : area.height - (area.height > ROOMY_ROWS / 2 ? ROWS_UNDER_A_PICTURE : 1);
    tiles_draw(display, canvas_part(area, above, 0, area.height, area.width),
               tiles_of_game(display->app, area.width));
    if (above > 0) {
        picture_clear(&display->drawn);
        game->kind->draw(game, app_seat(display->app), area.width, above, &display->drawn);
        display_show_picture(display, canvas_part(area, 0, 0, above, area.width));
    }
}

static bool edit(entry *row, int code)
{
    if (code == KEY_LEFT || code == KEY_RIGHT)
        entry_move(row, code == KEY_LEFT ? -1 : 1);
    else if (code == KEY_HOME || code == KEY_END)
        entry_move(row, code == KEY_HOME ? -ENTRY_MAX_TILES : ENTRY_MAX_TILES);
    else if (code == KEY_BACKSPACE)
        entry_backspace(row);
    else if (code == CONTROL('U') || code == CONTROL('W') ||
             (code == KEY_ESCAPE && !entry_is_untouched(row)))
        entry_restore(row);
    else if (code == '+' || code == KEY_IC)
        entry_insert(row);
    else if (code == '-' || code == KEY_DC)
        entry_drop(row);
    else if (code == '"' || code == '~' || code == '\'')
        entry_accent(row);
    else if (code == ' ')
        entry_cut(row);
    else
        return false;
    return true;
}

static bool press(struct display *display, const keystroke *key)
{
    int code = key->code;
    if (code == KEY_ENTER) {
        typing_submit(display->app);
    } else if (code == KEY_CHARACTER || code == KEY_PASTE || (code >= 'A' && code <= 'z')) {
        char *text = locale_to_utf8(key->bytes);
        typing_add(display->app, text);
        free(text);
    } else {
        return edit(&display->app->views.seat.row, code);
    }
    return true;
}

static void travel(struct display *display, motion how)
{
    if (how.rows != 0 && !game_move_focus(app_game(display->app), app_seat(display->app), how.rows))
        display->rungs_scrolled -= how.rows;
}

static void point(struct display *display, int row, int column)
{
    const struct game *game = app_game(display->app);
    const cell *piece = picture_cell_at(&display->drawn, row, column);
    size_t rung_index;
    int tile_index;
    if (game->kind->draw && piece)
        game_focus_on(game, app_seat(display->app), piece->word);
    else if (rungs_chart_tile_at(&display->drawn, row, column, &rung_index, &tile_index))
        typing_point(display->app, rung_index, tile_index);
}

const view play_view = {NULL, -1, -1, draw, status_of_play, press, travel, point, NULL, game_key};
