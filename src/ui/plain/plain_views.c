#include "config.h"

#include "ui/plain/plain_views.h"

#include "app/status.h"
#include "game/review.h"
#include "game/secrets.h"

#include <limits.h>

/* A view or a kind of reply that has no words here must not compile. */
#pragma GCC diagnostic error "-Wswitch-enum"

enum { WIDTH = 79, TREE_HEIGHT = 20, LADDERS_A_PAGE = 20, HELP_COLUMN = 24 };

/* Starts a line, unless one has just been started. */
static buffer *new_line(buffer *out)
{
    if (out->size > 0 && out->bytes[out->size - 1] != '\n')
        buffer_add(out, "\n");
    return out;
}

static void describe_play(struct app *app, buffer *out)
{
    const struct game *game = app->hand.game;
    const struct board *board = game->board;
    puzzle_add_title(&game->puzzle, out);
    buffer_separate(out, ": ");
    buffer_printf(out, "%s → ", board_name(board, board->start).text);
    buffer_add(out, board_name(board, board->goal).text);
    if (app_shows_par(app))
        buffer_printf(out, ". Par %u", game->par);
    word_span ladder = game_ladder(game);
    for (size_t i = 0; ladder.count > 1 && i < ladder.count; i++)
        buffer_printf(out, "%s%s",
                      i ? ", " : ". So far: ", board_name(board, ladder.words[i]).text);
}

static void describe_tree(struct app *app, buffer *out)
{
    tree_browser *browser = app_tree(app);
    picture drawn = {0};
    tree_browser_draw(browser, WIDTH, TREE_HEIGHT, &drawn);
    /* There is no scrolling here, so what was opened is printed whole. */
    if (!browser->meeting && browser->tree->total_rows > (uint32_t)browser->tree->rows) {
        picture_clear(&drawn);
        int extra = (int)browser->tree->total_rows - browser->tree->rows;
        tree_browser_draw(browser, WIDTH, TREE_HEIGHT + extra, &drawn);
    }
    picture_add_lines(&drawn, out);
    picture_free(&drawn);
    tree_browser_caption(browser, WIDTH, out);
    tree_browser_describe(browser, new_line(out));
    tree_browser_conclude(browser, new_line(out));
    if (!browser->meeting && browser->tree->depth == 0 &&
        secrets_cost_of_growing(app_game(app), tree_root(browser->tree)) == COST_HINT)
        buffer_add(new_line(out), ":grow adds a layer, and counts as one hint.");
}

static void describe_ladders(struct app *app, buffer *out)
{
    ladder_browser *browser = app_ladders(app);
    if (!browser) {
        status_explain_no_ladders(app, out);
        return;
    }
    ladder_browser_title(browser, out);
    uint64_t count = ladder_browser_count(browser);
    uint64_t rank = browser->chart.selected;
    for (int row = 0; row < LADDERS_A_PAGE && rank < count; row++, rank++) {
        buffer_printf(new_line(out), "%s. ", number_grouped(rank + 1).text);
        ladder_browser_spell(browser, rank, INT_MAX / 2, out);
        if (rank == browser->chart.own)
            buffer_add(out, " (yours)");
    }
    if (rank < count)
        buffer_printf(new_line(out), ":ladder %s goes on.", number_grouped(rank + 1).text);
    ladder_browser_needs(browser, SIZE_MAX - 1, new_line(out));
}

static void describe_review(const struct game *game, buffer *out)
{
    if (!game_is_decided(game)) {
        buffer_add(out, "The review opens when the game ends.");
        return;
    }
    review_describe_ending(game, out);
    for (uint32_t number = 1; number < game->reviewed.count; number++) {
        review_step step = review_at(game, number);
        review_describe(game, number, new_line(out));
        buffer_printf(out, " (%u to go, then %u)", step.to_go_before, step.to_go_after);
    }
    review_describe_best(game, new_line(out));
    buffer_add(new_line(out), ":practise N plays on from step N.");
}

static void describe_view(struct app *app, buffer *out)
{
    switch (app->views.current) {
    case VIEW_PLAY:
        describe_play(app, out);
        break;
    case VIEW_TREE:
        describe_tree(app, out);
        break;
    case VIEW_LADDERS:
        describe_ladders(app, out);
        break;
    case VIEW_REVIEW:
        describe_review(app_game(app), out);
        break;
    }
}

static void add_with_tabs_as_columns(buffer *out, const char *text)
{
    for (size_t column = 0; *text; text++, column++) {
        if (*text == '\t')
            buffer_repeat(out, " ", HELP_COLUMN - NUMBER_MIN(column, HELP_COLUMN - 1));
        else
            buffer_add_bytes(out, text, 1);
        if (*text == '\n')
            column = SIZE_MAX;
    }
}

static void describe_reply(const struct reply *reply, buffer *out)
{
    switch (reply->kind) {
    case REPLY_NONE:
        break;
    case REPLY_NEWS:
    case REPLY_HINT:
    case REPLY_REFUSAL:
    case REPLY_PAGE:
        buffer_add(new_line(out), buffer_text(&reply->text));
        break;
    case REPLY_QUESTION:
        buffer_printf(new_line(out), "%s (y/n)", buffer_text(&reply->text));
        break;
    case REPLY_HELP:
        buffer_add(out, "Type the next word, ? for a hint, or one of these.\n\n");
        add_with_tabs_as_columns(out, buffer_text(&reply->text));
        break;
    }
}

void plain_describe(struct app *app, buffer *out)
{
    const struct reply *reply = &app->reply;
    if (reply->shows_view && reply->kind != REPLY_REFUSAL && reply->kind != REPLY_QUESTION)
        describe_view(app, out);
    describe_reply(reply, out);
    if (out->size > 0 && out->bytes[out->size - 1] == '\n')
        buffer_truncate(out, out->size - 1);
}
