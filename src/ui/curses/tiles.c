#include "config.h"

#include "ui/curses/tiles.h"

#include "game/hint.h"

#include <stdio.h>

enum {
    LABEL_WIDTH = 6,    /* "start " */
    VERDICT_WIDTH = 16, /* kept free beside the box */
    BOX_ROWS = 3,
    USUAL_RUNGS = 9, /* that a layout should have room for, so that it seldom changes */
};

typedef struct {
    struct display *display;
    const struct game *game;
    canvas area;
    int letter_width;
    int pitch;        /* from tile to tile, with the line between */
    int left;         /* the column of the line before the first tile */
    int first, count; /* the tiles in sight */
    int rung_rows;    /* 1, 2, or BOX_ROWS when every rung has a box */
    spelling goal;
} layout;

static word_form form_of(const struct game *game, word_id word)
{
    return word_split(board_text(game->board, word));
}

static void measure_word(layout *plan, word_id word)
{
    word_form form = form_of(plan->game, word);
    plan->count =
        NUMBER_MAX(plan->count, (int)form.length + plan->display->app->views.row.resizable);
    for (size_t i = 0; i < form.length; i++) {
        int width = text_width_of(form.text + form.starts[i],
                                  (size_t)(form.starts[i + 1] - form.starts[i]));
        plan->letter_width = NUMBER_MAX(plan->letter_width, width);
    }
}

static layout measure(struct display *display)
{
    layout plan = {display, display->app->hand.game, .letter_width = 1};
    word_span ladder = game_ladder(plan.game);
    for (size_t i = 0; i < ladder.count; i++)
        measure_word(&plan, ladder.words[i]);
    measure_word(&plan, game_target(plan.game));
    for (int i = 0; i < display->app->views.row.count; i++)
        plan.letter_width =
            NUMBER_MAX(plan.letter_width, text_width(display->app->views.row.tiles[i].text));
    plan.pitch = plan.letter_width + 3;
    return plan;
}

int tiles_width(struct display *display)
{
    layout plan = measure(display);
    return LABEL_WIDTH + plan.count * plan.pitch + 1;
}

static bool is_narrow(const layout *plan)
{
    return plan->pitch == plan->letter_width + 1;
}

static void fit_across(layout *plan)
{
    int room = plan->area.width - LABEL_WIDTH - 1;
    if (plan->count * plan->pitch > room)
        plan->pitch = plan->letter_width + 1;
    int in_sight = NUMBER_MAX(room / plan->pitch, 1);
    int spare = NUMBER_MAX(room - plan->count * plan->pitch, 0);
    plan->left =
        LABEL_WIDTH + NUMBER_MAX(NUMBER_MIN((spare - LABEL_WIDTH) / 2, spare - VERDICT_WIDTH), 0);
    if (plan->count > in_sight)
        plan->first = number_clamp(plan->display->app->views.row.cursor - in_sight / 2, 0,
                                   plan->count - in_sight);
    plan->count = NUMBER_MIN(plan->count, in_sight);
}

static int column_of(const layout *plan, int tile_index)
{
    return plan->left + (tile_index - plan->first) * plan->pitch + 1;
}

static void draw_label(const layout *plan, int row, role look, const char *label)
{
    canvas_put(plan->area, row, plan->left - 1 - text_width(label), look, label);
}

/* A changed letter has brackets, or an underline where there is no room for them. */
static void draw_tile(const layout *plan, int row, int index, const char *letter, role look,
                      attr_t extra, bool changed)
{
    if (index < plan->first)
        return;
    buffer face = {0};
    bool padded = !is_narrow(plan);
    buffer_add(&face, !padded ? "" : changed ? "[" : " ");
    buffer_add(&face, text_upper(letter).text);
    buffer_repeat(&face, " ", (size_t)NUMBER_MAX(plan->letter_width - text_width(letter), 0));
    buffer_add(&face, !padded ? "" : changed ? "]" : " ");
    canvas_style(plan->area, row, column_of(plan, index), look,
                 extra | (changed && !padded ? A_UNDERLINE : 0), buffer_text(&face));
    buffer_free(&face);
}

static void draw_box(const layout *plan, int row, int tiles, role look)
{
    static const char *const corners[][3] = {{"┌", "┬", "┐"}, {"│", "│", "│"}, {"└", "┴", "┘"}};
    int last = NUMBER_MIN(tiles, plan->first + (plan->area.width - plan->left - 1) / plan->pitch);
    for (int line = 0; line < BOX_ROWS; line++) {
        for (int i = plan->first; i <= last; i++) {
            int column = column_of(plan, i) - 1;
            canvas_put(plan->area, row - 1 + line, column, look,
                       corners[line][(i > 0) + (i == tiles)]);
            for (int k = 1; line != 1 && i < last && k < plan->pitch; k++)
                canvas_put(plan->area, row - 1 + line, column + k, look, "─");
        }
    }
}

/* Draws a word in the rows from `top`. `before` is the word it came from, or WORD_NONE. */
static int draw_rung(const layout *plan, int top, const char *label, word_id word, word_id before)
{
    const struct board *board = plan->game->board;
    int row = top + (plan->rung_rows == BOX_ROWS);
    word_form form = form_of(plan->game, word);
    spelling letters, earlier = {0};
    dictionary_spell(board->words, word, &letters);
    if (before != WORD_NONE)
        dictionary_spell(board->words, before, &earlier);
    step_move step = moves_between(board->rules.moves, &earlier, &letters);
    bool is_target = word == game_target(plan->game) && before == WORD_NONE;

    draw_label(plan, row, ROLE_QUIET, label);
    if (plan->rung_rows == BOX_ROWS)
        draw_box(plan, row, (int)form.length, ROLE_LINE);
    for (size_t i = 0; i < form.length; i++) {
        char letter[ENTRY_TILE_BYTES];
        snprintf(letter, sizeof letter, "%.*s", form.starts[i + 1] - form.starts[i],
                 form.text + form.starts[i]);
        bool changed = before != WORD_NONE && step.kind != MOVE_DROP &&
                       (step.kind == MOVE_ANAGRAM ? letters.letters[i] != earlier.letters[i]
                                                  : i == step.position);
        bool in_place = i < plan->goal.length && letters.letters[i] == plan->goal.letters[i];
        role look = in_place ? ROLE_MARKED : changed ? ROLE_OWN : ROLE_STRONG;
        draw_tile(plan, row, (int)i, letter, look, in_place && !is_target ? A_REVERSE : 0, changed);
    }
    return top + plan->rung_rows;
}

static void draw_entry(const layout *plan, int row, role verdict_look, const char *verdict)
{
    struct display *display = plan->display;
    const entry *typed = &display->app->views.row;
    int boxed = typed->resizable ? typed->count : (int)typed->word.length;
    draw_label(plan, row, ROLE_STRONG, number_grouped((uint64_t)game_steps(plan->game) + 1).text);
    draw_box(plan, row, boxed, typed->refused ? ROLE_BAD : ROLE_ACCENT);
    for (int i = 0; i < typed->count; i++) {
        role look = i >= boxed ? ROLE_BAD : typed->tiles[i].typed ? ROLE_STRONG : ROLE_QUIET;
        draw_tile(plan, row, i, typed->tiles[i].text, look, 0, false);
    }
    if (hint_told(plan->game) >= HINT_LETTER) {
        step_move next = hint_move(display->app->hand.game);
        int column =
            column_of(plan, (int)next.position) + (next.kind == MOVE_ADD ? -1 : !is_narrow(plan));
        if (next.kind != MOVE_ANAGRAM && (int)next.position >= plan->first)
            canvas_put(plan->area, row + 1, column, ROLE_OWN, "↑");
    }
    int after = column_of(plan, typed->count) + 2;
    canvas beside = canvas_part(plan->area, row, after, 2, plan->area.width);
    if (text_height(verdict, beside.width) <= beside.height && beside.width >= VERDICT_WIDTH / 2)
        canvas_wrap(beside, 0, verdict_look, verdict);
    else if (*verdict)
        canvas_put(canvas_part(beside, 0, 0, 1, 1), 0, 0, verdict_look, verdict);
    int cursor =
        column_of(plan, typed->cursor) + (typed->cursor < typed->count && !is_narrow(plan));
    display->cursor_row = plan->area.top + row;
    display->cursor_column = plan->area.left + NUMBER_MIN(cursor, plan->area.width - 1);
    display->tiles =
        (tile_places){plan->area.top + row, column_of(plan, plan->first), plan->pitch, plan->first};
}

/* The steps between the start and the box, as many of the latest as there are rows for. */
static int draw_steps(const layout *plan, int row, int steps, int rows)
{
    word_span ladder = game_ladder(plan->game);
    int in_sight = NUMBER_MIN(steps, rows / plan->rung_rows);
    bool has_note = in_sight < steps && in_sight > 1;
    in_sight -= has_note;
    int *scrolled = &plan->display->app->views.rungs_scrolled;
    *scrolled = number_clamp(*scrolled, 0, steps - in_sight);
    if (has_note) {
        int column = canvas_put(plan->area, row, plan->left + 2, ROLE_QUIET, "… ");
        canvas_put(plan->area, row++, column, ROLE_QUIET,
                   number_of((uint64_t)(steps - in_sight), "more step").text);
    }
    for (int step = steps - *scrolled - in_sight + 1; step <= steps - *scrolled; step++)
        row = draw_rung(plan, row, number_grouped((uint64_t)step).text, ladder.words[step],
                        ladder.words[step - 1]);
    return row;
}

void tiles_draw(struct display *display, canvas area, role look, const char *verdict)
{
    layout plan = measure(display);
    const struct game *game = plan.game;
    plan.area = area;
    dictionary_spell(game->board->words, game_target(game), &plan.goal);
    fit_across(&plan);

    bool won = game->phase == PHASE_WON;
    int steps = (int)game_steps(game) - won;
    int box_rows = game->phase == PHASE_PLAYING ? BOX_ROWS : 0;
    int rungs = NUMBER_MAX(steps + 2, USUAL_RUNGS);
    plan.rung_rows = number_clamp((area.height - BOX_ROWS - 3) / rungs, 1, BOX_ROWS);
    int spare = area.height - 2 * plan.rung_rows - box_rows;
    bool has_gap = !won && spare > NUMBER_MIN(steps, 3);
    spare -= has_gap;
    int margin = (area.height - BOX_ROWS - 1 - rungs * plan.rung_rows) / 2;
    int row = number_clamp(margin, 0, spare - steps * plan.rung_rows);

    row = draw_rung(&plan, row, "start", game_ladder(game).words[0], WORD_NONE);
    row = draw_steps(&plan, row, steps, spare);
    if (box_rows)
        draw_entry(&plan, row + 1, look, verdict);
    row += box_rows;
    if (has_gap)
        canvas_put(area, row++,
                   plan.left +
                       (int)NUMBER_MIN(plan.goal.length, (size_t)plan.count) * plan.pitch / 2,
                   ROLE_QUIET, ":");
    row = draw_rung(&plan, row, "goal", game_target(game),
                    won ? game_ladder(game).words[steps] : WORD_NONE);
    if (won)
        canvas_put(area, row + 1, plan.left + 1, ROLE_MARKED,
                   game_steps(game) == game->par ? "✓ Solved at par" : "✓ Solved");
}
