#include "config.h"

#include "ui/curses/view.h"

#include "game/review.h"

#include <stdio.h>

enum { WORD_COLUMN = 9, MOST_BAR = 12, ROOM_FOR_BARS = 70 };

static bool is_open(display *shown)
{
    return shown->state->play->decided;
}

static const binding keys[] = {
    {0, "Enter", "play on", "play on from the selected word, as practice", NULL, is_open},
    {0, "↑↓", "move", "move; so do j, k, PgUp, PgDn, Home and End", NULL, is_open},
    {'n', "n", "next", "the next puzzle", "next", is_open},
    {'s', "s", "share", NULL, "share", is_open},
    {0},
};

static int heading_rows(canvas area)
{
    return area.height > 12 ? 3 : 1;
}

/* The columns of the table. */
typedef struct {
    int to_go, bar, remark;
    uint32_t farthest;
} columns;

static columns lay_out(const game *play, int width)
{
    columns table = {.farthest = 1};
    int widest = 4;
    for (uint32_t i = 0; i < play->reviewed.count; i++) {
        int word_width = dictionary_width(play->puzzle->words, play->reviewed.words[i]);
        uint32_t to_go = review_at(play, i).to_go_after;
        widest = NUMBER_MAX(widest, word_width);
        table.farthest = NUMBER_MAX(table.farthest, to_go);
    }
    table.to_go = WORD_COLUMN + widest + 1;
    table.bar = table.remark = table.to_go + 9;
    if (width >= ROOM_FOR_BARS)
        table.remark += (int)NUMBER_MIN(table.farthest, MOST_BAR) + 2;
    return table;
}

static void draw_step(display *shown, canvas area, int row, uint32_t number, const columns *table)
{
    const game *play = shown->state->play;
    review_step step = review_at(play, number);
    bool selected = (int)number == shown->review_step;
    buffer text = {0};
    buffer_printf(&text, "%s %5s", selected ? ">" : " ",
                  number ? number_grouped(number).text : "start");
    canvas_put(area, row, 0, selected ? ROLE_STRONG : ROLE_QUIET, buffer_text(&text));
    canvas_style(area, row, WORD_COLUMN, ROLE_STRONG, selected ? A_REVERSE : 0,
                 board_name(play->puzzle, step.word).text);

    buffer_truncate(&text, 0);
    if (number)
        buffer_printf(&text, "%2u → %u", step.to_go_before, step.to_go_after);
    else
        buffer_printf(&text, "     %u", step.to_go_after);
    canvas_put(area, row, table->to_go, ROLE_PLAIN, buffer_text(&text));

    buffer_truncate(&text, 0);
    if (table->remark > table->bar)
        picture_add_bar(&text, step.to_go_after, table->farthest, table->remark - table->bar - 2);
    canvas_put(area, row, table->bar, step.cost ? ROLE_OWN : ROLE_ACCENT, buffer_text(&text));

    buffer_truncate(&text, 0);
    if (number) {
        buffer_add(&text, step.cost ? "✗ " : "✓ ");
        review_describe_cost(play, number, &text);
    }
    canvas_line(area, row, table->remark, step.cost ? ROLE_OWN : ROLE_QUIET, buffer_text(&text));
    buffer_free(&text);
}

static void draw(display *shown, canvas area)
{
    const game *play = shown->state->play;
    if (!play->decided) {
        canvas_centre(area, area.height / 2 - 1, ROLE_PLAIN,
                      "The review opens when the game ends.");
        canvas_centre(area, area.height / 2, ROLE_QUIET, "It shows what each step gained.");
        return;
    }
    columns table = lay_out(play, area.width);
    int top = heading_rows(area), rows = area.height - top, count = (int)play->reviewed.count;
    buffer ending = {0};
    review_describe_ending(play, &ending);
    if (top > 1)
        canvas_wrap(canvas_part(area, 0, 0, 2, area.width), 0, ROLE_STRONG, buffer_text(&ending));
    buffer_free(&ending);
    canvas_put(area, top - 1, 3, ROLE_QUIET, "step  word");
    canvas_put(area, top - 1, table.to_go + 1, ROLE_QUIET, "to go");

    shown->review_step = number_clamp(shown->review_step, 0, count - 1);
    shown->review_top =
        number_clamp(shown->review_top, shown->review_step - rows + 1, shown->review_step);
    shown->review_top = number_clamp(shown->review_top, 0, count - rows);
    for (int row = 0; row < rows && shown->review_top + row < count; row++)
        draw_step(shown, area, top + row, (uint32_t)(shown->review_top + row), &table);
}

static void describe(display *shown, int width, status *out)
{
    (void)width;
    const game *play = shown->state->play;
    if (!play->decided)
        return;
    buffer_printf(&out->caption, "%sSteps %zu · Par %u",
                  play->phase == PHASE_GAVE_UP ? "Gave up · " : "", play->reviewed.count - 1,
                  play->result.par);
    if (shown->review_step > 0)
        review_describe(play, (uint32_t)shown->review_step, &out->lines[0]);
    review_describe_best(play, &out->lines[1]);
    buffer_printf(
        &out->lines[2], "Enter plays on from %s, as practice.",
        board_name(play->puzzle,
                   play->reviewed.words[game_practice_start(play, (uint32_t)shown->review_step)])
            .text);
    out->looks[1] = ROLE_ACCENT;
    out->looks[2] = ROLE_QUIET;
}

static bool press(display *shown, const keystroke *key)
{
    if (key->code != KEY_ENTER || !is_open(shown))
        return false;
    char line[32];
    snprintf(line, sizeof line, "practise %d", shown->review_step);
    commands_run(shown->state, line);
    return true;
}

static void travel(display *shown, motion how)
{
    int last = (int)shown->state->play->reviewed.count - 1;
    shown->review_step = number_clamp(shown->review_step + how.rows, 0, last);
}

static void point(display *shown, int row, int column)
{
    (void)column;
    int step = shown->review_top + row - heading_rows(shown->body);
    if (step >= shown->review_top && step < (int)shown->state->play->reviewed.count)
        shown->review_step = step;
}

const view review_view = {keys, 3, draw, describe, press, travel, point};
