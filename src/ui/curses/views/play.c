/* The board, while a word is to be typed. */
#include "config.h"

#include "app/clued_play.h"
#include "app/play_rungs.h"
#include "app/typing.h"
#include "app/views/result.h"
#include "game/ladder/hint.h"
#include "ui/curses/view.h"
#include "ui/curses/views/tiles.h"
#include "ui/locale.h"
#include "words/accents.h"

#include <stdlib.h>

enum { LEAST_LIST = 30, LEAST_ROWS_WITH_A_LINE = 5 };

static const struct game *game_of(struct display *display)
{
    return app_game(display->app);
}

static bool can_resize(struct display *display)
{
    return display->app->views.row.resizable;
}

static bool has_accents(struct display *display)
{
    return accents_are_used(display->app->views.row.table);
}

static bool can_join(struct display *display)
{
    return typing_would_join(display->app);
}

static bool can_step(struct display *display)
{
    return !entry_is_untouched(&display->app->views.row);
}

static bool can_undo(struct display *display)
{
    return game_steps(game_of(display)) > 0;
}

static bool hides_par(struct display *display)
{
    return !app_shows_par(display->app);
}

static bool has_more_hints(struct display *display)
{
    return hint_told(game_of(display)) > HINT_NONE && hint_told(game_of(display)) < HINT_WORD;
}

static bool offers_a_hint(struct display *display)
{
    return !has_more_hints(display);
}

static bool offers_surrender(struct display *display)
{
    return hint_told(game_of(display)) == HINT_WORD || game_of(display)->hunting;
}

static const binding keys[] = {
    {0, "a-z", NULL, "type the whole word, or just the new letter on its tile", NULL, NULL},
    {0, "← →", NULL, "choose a tile", NULL, NULL},
    {KEY_ENTER, "Enter", "step", NULL, NULL, can_step},
    {KEY_ENTER, "Enter", "join", NULL, NULL, can_join},
    {0, "Enter", NULL, "step to that word; join the halves when they meet", NULL, NULL},
    {'?', "?", "hint", NULL, "hint", offers_a_hint},
    {'?', "?", "more", NULL, "hint", has_more_hints},
    {'?', "?", NULL, "a hint; each tells more, and any costs a star", "hint", NULL},
    {'!', "!", "give up", NULL, "giveup", offers_surrender},
    {'"', "\"", "accent", "put an accent on the letter: a\" is ä, s\" is ß, n\" is ñ", NULL,
     has_accents},
    {'+', "+ -", "add, drop", "open a tile, or drop one; Space ends the word", NULL, can_resize},
    {KEY_UP, "↑", "undo", NULL, "undo", can_undo},
    {KEY_UP, "↑ ↓", NULL, "undo and redo, which are free", "undo", NULL},
    {KEY_DOWN, "↓", NULL, NULL, "redo", NULL},
    {'/', "/", "other end", "work from the other end", "flip", NULL},
    {'=', "=", "par", NULL, "par", hides_par},
    {'=', "=", NULL, "show par, which is free", "par", NULL},
    {'!', "!", NULL, "give up, and see the answer", "giveup", NULL},
    {0, "Bksp", NULL, "restore a tile; Esc restores the row", NULL, NULL},
    {0},
};

static void draw_found(const struct game *game, canvas area)
{
    buffer list = {0};
    result_list_found(game, &list);
    canvas_put(area, 0, 0, ROLE_STRONG, "Found so far");
    canvas_wrap(area, 2, ROLE_PLAIN, buffer_text(&list));
    buffer_free(&list);
}

static void draw(struct display *display, canvas area)
{
    const struct game *game = game_of(display);
    const char *line = game->fills ? NULL : game->puzzle.heading;
    if (line && area.height > LEAST_ROWS_WITH_A_LINE) {
        canvas_centre(area, 0, ROLE_ACCENT, line);
        area = canvas_part(area, 1, 0, area.height, area.width);
    }
    bool has_list = game->hunting && area.width >= 2 * LEAST_LIST;
    canvas board = canvas_part(area, 0, 0, area.height, has_list ? area.width / 2 : area.width);
    tiles_draw(
        display, board,
        play_rungs(display->app, game->fills ? area.width >= STATUS_ROOM_FOR_CLUES : !has_list));
    if (has_list)
        draw_found(game, canvas_part(area, 1, board.width + 2, area.height, area.width));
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
    if (code == KEY_UP || code == KEY_DOWN)
        entry_restore(&display->app->views.row);
    if (code == KEY_ENTER) {
        typing_submit(display->app);
    } else if (code == KEY_CHARACTER || code == KEY_PASTE || (code >= 'A' && code <= 'z')) {
        char *text = locale_to_utf8(key->bytes);
        typing_add(display->app, text);
        free(text);
    } else {
        return edit(&display->app->views.row, code);
    }
    return true;
}

static void travel(struct display *display, motion how)
{
    display->app->views.rungs_scrolled -= how.rows;
}

static void point(struct display *display, int row, int column)
{
    size_t rung_index;
    int tile_index;
    if (rungs_chart_tile_at(&display->drawn, row, column, &rung_index, &tile_index))
        typing_point(display->app, rung_index, tile_index);
}

const view play_view = {keys, 2, 2, draw, status_of_play, press, travel, point, NULL};

static bool has_typed_all(struct display *display)
{
    buffer word = {0};
    bool is_whole = entry_add_letters(&display->app->views.row, &word);
    buffer_free(&word);
    return is_whole;
}

static const binding clued_keys[] = {
    {0, "a-z", NULL, "type the word that the clue means", NULL, NULL},
    {KEY_ENTER, "Enter", "fill", NULL, NULL, has_typed_all},
    {0, "Enter", NULL, "fill the rung with it", NULL, NULL},
    {0, "↑↓", "rung", "choose a rung; so does a click", NULL, NULL},
    {'?', "?", "letter", "a hint: one letter of this rung", "hint", NULL},
    {'!', "!", "give up", "give up, and see the answer", "giveup", NULL},
    {0, "Bksp", NULL, "clear a tile; Esc clears the row", NULL, NULL},
    {0},
};

static void travel_between_rungs(struct display *display, motion how)
{
    if (how.rows != 0)
        clued_play_move(display->app, how.rows);
}

const view clued_view = {clued_keys,           1,     1,   draw, status_of_play, press,
                         travel_between_rungs, point, NULL};
