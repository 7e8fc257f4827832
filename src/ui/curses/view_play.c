#include "config.h"

#include "ui/curses/view.h"

#include "game/hint.h"
#include "game/review.h"
#include "puzzle/explain.h"
#include "ui/curses/tiles.h"
#include "ui/locale.h"

enum { LEAST_PANE = 32, MOST_PANE = 56, LEAST_LADDER = 36, TALL_PANE = 28 };

static bool has_ended(struct display *display)
{
    return !app_takes_a_word(display->app);
}

static bool can_resize(struct display *display)
{
    return app_takes_a_word(display->app) && display->app->views.row.resizable;
}

static bool can_hunt(struct display *display)
{
    return has_ended(display) && game_can_hunt(display->app->hand.game);
}

static const binding keys[] = {
    {0, "a-z", NULL, "overwrite a tile: type the whole word, or just the new letter", NULL, NULL},
    {0, "← →", NULL, "choose a tile", NULL, NULL},
    {0, "Enter", "step", "step to the word in the box", NULL, display_is_typing},
    {'?', "?", "hint", "a hint; each tells a little more", "hint", display_is_typing},
    {0, "+ -", "add, drop", "with add-drop: open a tile, or drop one (Ins, Del)", NULL, can_resize},
    {0, "Space", NULL, "with add-drop: end the word here", NULL, can_resize},
    {KEY_UP, "↑", "undo", "undo", "undo", display_is_typing},
    {KEY_DOWN, "↓", NULL, "redo", "redo", display_is_typing},
    {0, "Bksp  Esc", NULL, "restore a tile, or the whole row", NULL, NULL},
    {0, "PgUp PgDn", NULL, "scroll a long ladder", NULL, NULL},
    {'n', "n", "next", "after a game: the next puzzle", "next", has_ended},
    {'r', "r", "review", "after a game: the review", "review", has_ended},
    {'f', "f", "find them all", "after a win at par: hunt the other ladders", "hunt", can_hunt},
    {'s', "s", "share", "after a game: a result to share", "share", has_ended},
    {0, ":new", "", NULL, NULL, display_is_typing},
    {0},
};

static void add_score(const struct app *app, buffer *out, const char *between)
{
    const struct game *game = app->hand.game;
    buffer_printf(out, "Steps %u%sPar %s%sHints %u", game_steps(game), between,
                  app_shows_par(app) ? number_grouped(game->par).text : "?", between, game->hints);
}

static void add_standing(const struct game *game, buffer *out)
{
    if (game->hunting)
        review_describe_hunt(game, out);
    else if (game_is_decided(game) && game->phase == PHASE_PLAYING)
        buffer_add(out, "Practice");
    else if (game->result.help.revealed_at)
        buffer_add(out, "Ladders revealed");
}

static void add_rule(void *out, const char *name, const char *value)
{
    buffer_separate(out, " · ");
    buffer_printf(out, "%s %s", name, value ? rules_shown_value(name, value) : "");
}

/* Draws the text, if there is any, with a blank row after it, and empties it. */
static int draw_paragraph(canvas pane, int row, role look, buffer *text)
{
    if (text->size > 0)
        row = canvas_wrap(pane, row, look, buffer_text(text)) + 1;
    buffer_truncate(text, 0);
    return row;
}

static void draw_legend(canvas pane, int row)
{
    int column = canvas_put(pane, row, 0, ROLE_OWN, "[A]");
    column = canvas_put(pane, row, column, ROLE_QUIET, " changed   ");
    column = canvas_style(pane, row, column, ROLE_MARKED, A_REVERSE, " A ");
    canvas_put(pane, row, column, ROLE_QUIET, " in its place");
}

static void draw_pane(struct app *app, canvas pane)
{
    struct game *game = app->hand.game;
    buffer text = {0};
    add_score(app, &text, "    ");
    canvas_line(pane, 0, 0, ROLE_STRONG, buffer_text(&text));
    buffer_truncate(&text, 0);
    add_standing(game, &text);
    if (text.size == 0)
        rules_each(&game->board->rules, add_rule, &text);
    int row = text.size > 0 ? draw_paragraph(pane, 1, ROLE_ACCENT, &text) : 2;

    for (hint_level level = HINT_DISTANCE; game->phase == PHASE_PLAYING && level <= hint_told(game);
         level++) {
        hint_describe(game, level, app_meanings(app), &text);
        row = canvas_wrap(pane, row, level == hint_told(game) ? ROLE_OWN : ROLE_PLAIN,
                          buffer_text(&text));
        row += level == hint_told(game);
        buffer_truncate(&text, 0);
    }
    canvas above_legend = canvas_part(pane, 0, 0, pane.height - 2, pane.width);
    if (row < pane.height)
        draw_legend(pane, pane.height - 1);
    size_t senses = pane.height >= TALL_PANE ? 3 : 1;
    app_define(app, game_current(game), senses, &text);
    row = draw_paragraph(above_legend, row, ROLE_PLAIN, &text);
    if (game->phase != PHASE_WON && app_define(app, game_target(game), senses, &text) &&
        row + text_height(buffer_text(&text), pane.width) <= above_legend.height)
        draw_paragraph(above_legend, row, ROLE_QUIET, &text);
    buffer_free(&text);
}

static void draw(struct display *display, canvas area)
{
    int pane_width = number_clamp(area.width * 2 / 5, LEAST_PANE, MOST_PANE);
    int divide = display->pane_divide = area.width - pane_width - 2;
    display->has_side_pane =
        divide > NUMBER_MAX(tiles_width(display), LEAST_LADDER) && LINES >= ROOMY_ROWS;
    if (display->has_side_pane) {
        for (int row = 0; row < area.height; row++)
            canvas_put(area, row, divide, ROLE_LINE, "│");
        draw_pane(display->app, canvas_part(area, 0, divide + 2, area.height, pane_width));
        area.width = divide;
    }
    buffer word = {0}, verdict = {0};
    bool legal = false;
    if (app_takes_a_word(display->app) && !entry_is_untouched(&display->app->views.row)) {
        buffer reason = {0};
        legal = entry_judge(&display->app->views.row, display->app->hand.game, &word, &reason);
        buffer_printf(&verdict, "%s%s", legal ? "✓ a word" : "✗ ", buffer_text(&reason));
        buffer_free(&reason);
    }
    tiles_draw(display, area,
               legal                             ? ROLE_MARKED
               : display->app->views.row.refused ? ROLE_BAD
                                                 : ROLE_QUIET,
               buffer_text(&verdict));
    buffer_free(&word);
    buffer_free(&verdict);
}

static void describe_row(struct display *display, status *out)
{
    buffer word = {0}, reason = {0};
    if (entry_judge(&display->app->views.row, display->app->hand.game, &word, &reason))
        buffer_printf(&out->lines[0], "Enter steps to %s.", text_upper(buffer_text(&word)).text);
    else
        buffer_printf(&out->lines[0], "%s: %s", text_upper(buffer_text(&word)).text,
                      buffer_text(&reason));
    out->looks[0] = reason.size > 0 ? ROLE_QUIET : ROLE_PLAIN;
    buffer_free(&word);
    buffer_free(&reason);
}

static void describe(struct display *display, int width, status *out)
{
    (void)width;
    struct app *app = display->app;
    struct game *game = app->hand.game;
    if (!display->has_side_pane) {
        add_standing(game, &out->caption);
        if (out->caption.size == 0)
            add_score(app, &out->caption, " · ");
    }
    out->looks[1] = ROLE_QUIET;
    if (game->phase == PHASE_GAVE_UP)
        review_describe_best(game, &out->lines[1]);
    else if (app->reply.kind == REPLY_HINT && hint_told(game) < HINT_WORD)
        buffer_add(&out->lines[1], "Another ? tells a little more.");
    if (has_ended(display))
        review_describe_ending(game, &out->lines[0]);
    else if (!entry_is_untouched(&display->app->views.row))
        describe_row(display, out);
    else if (!display->has_side_pane && hint_told(game) != HINT_NONE)
        hint_describe(game, hint_told(game), app_meanings(app), &out->lines[0]);
    else
        explain_rule(game->board, game_target(game), &out->lines[0]);
}

static void submit(struct display *display)
{
    struct app *app = display->app;
    buffer word = {0}, reason = {0}, typed = {0};
    entry_judge(&display->app->views.row, display->app->hand.game, &word, &reason);
    entry_typed_text(&display->app->views.row, &typed);
    if (!commands_step(app, buffer_text(&word), buffer_text(&typed)))
        entry_refuse(&display->app->views.row);
    buffer_free(&word);
    buffer_free(&reason);
    buffer_free(&typed);
}

static void type_text(struct display *display, const char *bytes)
{
    char *text = locale_to_utf8(bytes);
    char *word = text + strspn(text, " ");
    word[strcspn(word, " ")] = '\0'; /* of a paste, only the first word */
    entry_type(&display->app->views.row, word);
    free(text);
}

static bool edit(entry *row, int code)
{
    if (code == KEY_LEFT || code == KEY_RIGHT)
        entry_move(row, code == KEY_LEFT ? -1 : 1);
    else if (code == KEY_HOME || code == KEY_END)
        entry_move(row, code == KEY_HOME ? -ENTRY_MAX_TILES : ENTRY_MAX_TILES);
    else if (code == KEY_BACKSPACE)
        entry_backspace(row);
    else if (code == KEY_ESCAPE || code == CONTROL('U'))
        entry_restore(row);
    else if (code == '+' || code == KEY_IC)
        entry_insert(row);
    else if (code == '-' || code == KEY_DC)
        entry_drop(row);
    else if (code == ' ')
        entry_cut(row);
    else
        return false;
    return true;
}

static bool press(struct display *display, const keystroke *key)
{
    int code = key->code;
    if (has_ended(display))
        return false;
    if (code == KEY_UP || code == KEY_DOWN)
        entry_restore(&display->app->views.row);
    if (code == KEY_ENTER)
        submit(display);
    else if (code == KEY_CHARACTER || code == KEY_PASTE || (code >= 'A' && code <= 'z'))
        type_text(display, key->bytes);
    else
        return edit(&display->app->views.row, code);
    return true;
}

static void travel(struct display *display, motion how)
{
    display->app->views.rungs_scrolled -= how.rows;
}

static void point(struct display *display, int row, int column)
{
    const tile_places *tiles = &display->tiles;
    row += display->body.top;
    int index = tiles->first + (column - tiles->column) / NUMBER_MAX(tiles->pitch, 1);
    if (app_takes_a_word(display->app) && abs(row - tiles->row) <= 2 && column >= tiles->column &&
        index < display->app->views.row.count) {
        entry_move(&display->app->views.row, 0);
        entry_move(&display->app->views.row, index - display->app->views.row.cursor);
    }
}

const view play_view = {keys, 2, draw, describe, press, travel, point};
