#include "config.h"

#include "ui/curses/view.h"

#include "game/hint.h"
#include "game/review.h"
#include "puzzle/explain.h"
#include "ui/curses/tiles.h"
#include "ui/locale.h"

enum { LEAST_PANE = 32, MOST_PANE = 56, LEAST_LADDER = 36, TALL_PANE = 28 };

static bool has_ended(display *shown)
{
    return !display_is_typing(shown);
}

static bool can_resize(display *shown)
{
    return display_is_typing(shown) && shown->row.resizable;
}

static bool can_hunt(display *shown)
{
    return has_ended(shown) && game_can_hunt(shown->state->play);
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

static void add_score(const app *state, buffer *out, const char *between)
{
    const game *play = state->play;
    buffer_printf(out, "Steps %u%sPar %s%sHints %u", game_steps(play), between,
                  app_shows_par(state) ? number_grouped(play->result.par).text : "?", between,
                  play->result.hints);
}

static void add_standing(const game *play, buffer *out)
{
    if (play->hunting)
        review_describe_hunt(play, out);
    else if (play->decided && play->phase == PHASE_PLAYING)
        buffer_add(out, "Practice");
    else if (play->result.revealed)
        buffer_add(out, "Ladders revealed");
}

static void add_rule(void *out, const char *name, const char *value)
{
    const char *last_part = value ? strrchr(value, '/') : NULL;
    buffer_separate(out, " · ");
    buffer_printf(out, "%s %s", name, last_part ? last_part + 1 : value ? value : "");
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

static void draw_pane(app *state, canvas pane)
{
    game *play = state->play;
    buffer text = {0};
    add_score(state, &text, "    ");
    canvas_line(pane, 0, 0, ROLE_STRONG, buffer_text(&text));
    buffer_truncate(&text, 0);
    add_standing(play, &text);
    if (text.size == 0)
        rules_each(&play->puzzle->rules, add_rule, &text);
    int row = text.size > 0 ? draw_paragraph(pane, 1, ROLE_ACCENT, &text) : 2;

    for (hint_level level = HINT_DISTANCE; play->phase == PHASE_PLAYING && level <= hint_told(play);
         level++) {
        hint_describe(play, level, app_meanings(state), &text);
        row = canvas_wrap(pane, row, level == hint_told(play) ? ROLE_OWN : ROLE_PLAIN,
                          buffer_text(&text));
        row += level == hint_told(play);
        buffer_truncate(&text, 0);
    }
    canvas above_legend = canvas_part(pane, 0, 0, pane.height - 2, pane.width);
    if (row < pane.height)
        draw_legend(pane, pane.height - 1);
    size_t senses = pane.height >= TALL_PANE ? 3 : 1;
    app_define(state, game_current(play), senses, &text);
    row = draw_paragraph(above_legend, row, ROLE_PLAIN, &text);
    if (play->phase != PHASE_WON && app_define(state, play->puzzle->goal, senses, &text) &&
        row + text_height(buffer_text(&text), pane.width) <= above_legend.height)
        draw_paragraph(above_legend, row, ROLE_QUIET, &text);
    buffer_free(&text);
}

static void draw(display *shown, canvas area)
{
    int pane_width = number_clamp(area.width * 2 / 5, LEAST_PANE, MOST_PANE);
    int divide = shown->pane_divide = area.width - pane_width - 2;
    shown->has_side_pane =
        divide > NUMBER_MAX(tiles_width(shown), LEAST_LADDER) && LINES >= ROOMY_ROWS;
    if (shown->has_side_pane) {
        for (int row = 0; row < area.height; row++)
            canvas_put(area, row, divide, ROLE_LINE, "│");
        draw_pane(shown->state, canvas_part(area, 0, divide + 2, area.height, pane_width));
        area.width = divide;
    }
    buffer word = {0}, verdict = {0};
    bool legal = false;
    if (display_is_typing(shown) && !entry_is_untouched(&shown->row)) {
        buffer reason = {0};
        legal = entry_judge(&shown->row, shown->state->play, &word, &reason);
        buffer_printf(&verdict, "%s%s", legal ? "✓ a word" : "✗ ", buffer_text(&reason));
        buffer_free(&reason);
    }
    tiles_draw(shown, area,
               legal                ? ROLE_MARKED
               : shown->row.refused ? ROLE_BAD
                                    : ROLE_QUIET,
               buffer_text(&verdict));
    buffer_free(&word);
    buffer_free(&verdict);
}

static void describe_row(display *shown, status *out)
{
    buffer word = {0}, reason = {0};
    if (entry_judge(&shown->row, shown->state->play, &word, &reason))
        buffer_printf(&out->lines[0], "Enter steps to %s.", text_upper(buffer_text(&word)).text);
    else
        buffer_printf(&out->lines[0], "%s: %s", text_upper(buffer_text(&word)).text,
                      buffer_text(&reason));
    out->looks[0] = reason.size > 0 ? ROLE_QUIET : ROLE_PLAIN;
    buffer_free(&word);
    buffer_free(&reason);
}

static void describe(display *shown, int width, status *out)
{
    (void)width;
    app *state = shown->state;
    game *play = state->play;
    if (!shown->has_side_pane) {
        add_standing(play, &out->caption);
        if (out->caption.size == 0)
            add_score(state, &out->caption, " · ");
    }
    out->looks[1] = ROLE_QUIET;
    if (play->phase == PHASE_GAVE_UP)
        review_describe_best(play, &out->lines[1]);
    else if (state->reply == REPLY_HINT && hint_told(play) < HINT_WORD)
        buffer_add(&out->lines[1], "Another ? tells a little more.");
    if (has_ended(shown))
        review_describe_ending(play, &out->lines[0]);
    else if (!entry_is_untouched(&shown->row))
        describe_row(shown, out);
    else if (!shown->has_side_pane && hint_told(play) != HINT_NONE)
        hint_describe(play, hint_told(play), app_meanings(state), &out->lines[0]);
    else
        explain_rule(play->puzzle, &out->lines[0]);
}

static void submit(display *shown)
{
    app *state = shown->state;
    buffer word = {0}, reason = {0}, typed = {0};
    entry_judge(&shown->row, shown->state->play, &word, &reason);
    entry_typed_text(&shown->row, &typed);
    if (!commands_step(state, buffer_text(&word), buffer_text(&typed)))
        entry_refuse(&shown->row);
    buffer_free(&word);
    buffer_free(&reason);
    buffer_free(&typed);
}

static void type_text(display *shown, const char *bytes)
{
    char *text = locale_to_utf8(bytes);
    char *word = text + strspn(text, " ");
    word[strcspn(word, " ")] = '\0'; /* of a paste, only the first word */
    entry_type(&shown->row, word);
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

static bool press(display *shown, const keystroke *key)
{
    int code = key->code;
    if (has_ended(shown))
        return false;
    if (code == KEY_UP || code == KEY_DOWN)
        entry_restore(&shown->row);
    if (code == KEY_ENTER)
        submit(shown);
    else if (code == KEY_CHARACTER || code == KEY_PASTE || (code >= 'A' && code <= 'z'))
        type_text(shown, key->bytes);
    else
        return edit(&shown->row, code);
    return true;
}

static void travel(display *shown, motion how)
{
    shown->rungs_scrolled -= how.rows;
}

static void point(display *shown, int row, int column)
{
    const tile_places *tiles = &shown->tiles;
    row += shown->body.top;
    int index = tiles->first + (column - tiles->column) / NUMBER_MAX(tiles->pitch, 1);
    if (display_is_typing(shown) && abs(row - tiles->row) <= 2 && column >= tiles->column &&
        index < shown->row.count) {
        entry_move(&shown->row, 0);
        entry_move(&shown->row, index - shown->row.cursor);
    }
}

const view play_view = {keys, 2, draw, describe, press, travel, point};
