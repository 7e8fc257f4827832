#include "config.h"

#include "app/app.h"
#include "base/number.h"
#include "game/ladder/climb.h"
#include "game/ladder/telling.h"
#include "game/secrets.h"
#include "ui/curses/view.h"

#include "game/ladder/review.h"

#include <stdio.h>

enum { WORD_COLUMN = 9, MOST_BAR = 12, ROOM_FOR_BARS = 70 };

static bool is_open(struct display *display)
{
    return game_is_decided(display->app->profile.game);
}

static bool keeps_answers(struct display *display)
{
    return is_open(display) && secrets_are_kept(app_game(display->app));
}

static const binding keys[] = {
    {'y', "y", N_("show answers"), NULL, "reveal", keeps_answers},
    {KEY_ENTER, N_("Enter"), N_("play on"), N_("play on from the selected word, as practice"),
     "practise", is_open},
    {0, "↑↓", N_("move"), N_("move; so do j, k, PgUp, PgDn, Home and End"), NULL, is_open},
    {'n', "n", N_("next"), N_("the next puzzle"), "next", is_open},
    {'s', "s", N_("share"), NULL, "share", is_open},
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

static int longest_remark(const struct game *game)
{
    int longest = 0;
    buffer text = {0};
    for (uint32_t number = 1; number < climb_of(game)->reviewed.count; number++) {
        buffer_truncate(&text, 0);
        review_describe_cost(game, number, &text);
        longest = NUMBER_MAX(longest, 2 + text_width(buffer_text(&text)));
    }
    buffer_free(&text);
    return longest;
}

static columns lay_out(const struct game *game, int width)
{
    columns table = {.farthest = 1};
    int widest = 4;
    for (uint32_t i = 0; i < climb_of(game)->reviewed.count; i++) {
        int word_width = dictionary_width(game->board->words, climb_of(game)->reviewed.words[i]);
        uint32_t to_go = review_at(game, i).to_go_after;
        widest = NUMBER_MAX(widest, word_width);
        table.farthest = NUMBER_MAX(table.farthest, to_go);
    }
    table.to_go = WORD_COLUMN + widest + 1;
    table.bar = table.remark = table.to_go + 9;
    int bars = (int)NUMBER_MIN(table.farthest, MOST_BAR) + 2;
    if (width >= ROOM_FOR_BARS && table.remark + bars + longest_remark(game) <= width)
        table.remark += bars;
    return table;
}

static void draw_step(struct display *display, canvas area, int row, uint32_t number,
                      const columns *table)
{
    const struct game *game = display->app->profile.game;
    review_step step = review_at(game, number);
    bool selected = number == display->app->views.review_step;
    buffer text = {0};
    number_text label = number_in(number ? "%s" : _("start"), number);
    buffer_printf(&text, "%s %*s%s", selected ? ">" : " ",
                  NUMBER_MAX(5 - text_width(label.text), 0), "", label.text);
    canvas_put(area, row, 0, selected ? ROLE_STRONG : ROLE_QUIET, buffer_text(&text));
    canvas_style(area, row, WORD_COLUMN, ROLE_STRONG, selected ? A_REVERSE : 0,
                 board_name(game->board, step.word).text);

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
        review_describe_cost(game, number, &text);
    }
    /* The status has the selected step's advice whole, so none is shown cut short. */
    if (table->remark + text_width(buffer_text(&text)) > area.width)
        buffer_truncate(&text, strcspn(buffer_text(&text), ";"));
    canvas_line(area, row, table->remark, step.cost ? ROLE_OWN : ROLE_QUIET, buffer_text(&text));
    buffer_free(&text);
}

static void draw(struct display *display, canvas area)
{
    const struct game *game = display->app->profile.game;
    if (!game_is_decided(game)) {
        canvas_centre(area, area.height / 2 - 1, ROLE_PLAIN,
                      _("The review opens when the game ends."));
        canvas_centre(area, area.height / 2, ROLE_QUIET, _("It shows what each step gained."));
        return;
    }
    columns table = lay_out(game, area.width);
    int top = heading_rows(area), rows = area.height - top,
        count = (int)climb_of(game)->reviewed.count;
    buffer ending = {0};
    telling_ending(game, &ending);
    if (top > 1)
        canvas_wrap(canvas_part(area, 0, 0, 2, area.width), 0, ROLE_STRONG, buffer_text(&ending));
    buffer_free(&ending);
    canvas_put(area, top - 1, 3, ROLE_QUIET, _("step  word"));
    canvas_put(area, top - 1, table.to_go + 1, ROLE_QUIET, _("to go"));

    int selected = (int)display->app->views.review_step;
    display->list_top = number_clamp(display->list_top, selected - rows + 1, selected);
    display->list_top = number_clamp(display->list_top, 0, count - rows);
    for (int row = 0; row < rows && display->list_top + row < count; row++)
        draw_step(display, area, top + row, (uint32_t)(display->list_top + row), &table);
}

static void travel(struct display *display, motion how)
{
    views_move_in_review(&display->app->views, app_game(display->app), how.rows);
}

static void point(struct display *display, int row, int column)
{
    (void)column;
    int step = display->list_top + row - heading_rows(display->body);
    if (step >= display->list_top && step < (int)climb_of(app_game(display->app))->reviewed.count)
        display->app->views.review_step = (uint32_t)step;
}

const view review_view = {keys, 4, 3, draw, status_of_review, NULL, travel, .point = point};
