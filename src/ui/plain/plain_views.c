#include "config.h"

#include "ui/plain/plain_views.h"

#include "app/contest.h"
#include "app/menus/menu.h"
#include "app/reply.h"
#include "app/views/ladder_text.h"
#include "app/views/race_text.h"
#include "app/views/result.h"
#include "app/views/status.h"
#include "app/views/tree_picture.h"
#include "app/views/tree_text.h"
#include "base/number.h"
#include "game/ladder/climb.h"
#include "game/ladder/review.h"
#include "game/ladder/telling.h"
#include "game/secrets.h"
#include "puzzle/puzzle.h"
#include "series/catalogue.h"
#include "ui/plain/spoken.h"

#include <limits.h>

/* A view or a kind of reply that has no words here must not compile. */
#pragma GCC diagnostic error "-Wswitch-enum"

enum { WIDTH = 79, TREE_HEIGHT = 20, MAP_HEIGHT = 60, LADDERS_A_PAGE = 20, HELP_COLUMN = 24 };

static void describe_play(struct app *app, buffer *out)
{
    const struct game *game = app->profile.game;
    puzzle_add_title(&game->puzzle, out);
    buffer_separate(out, ": ");
    puzzle_add_ends(&game->puzzle, out);
    app_say(app, TOPIC_BOARD, out);
}

static void draw_tree(tree_browser *browser, bool has_braille, buffer *out)
{
    picture drawn = {0};
    tree_frame frame = {WIDTH, TREE_HEIGHT, has_braille};
    tree_picture_draw(browser, frame, &drawn);
    /* There is no scrolling here, so what was opened is printed whole. */
    if (!browser->meeting && !browser->is_zoomed_out && browser->taken == 0 &&
        browser->tree->total_rows > (uint32_t)browser->tree->rows) {
        picture_clear(&drawn);
        frame.height += (int)browser->tree->total_rows - browser->tree->rows;
        tree_picture_draw(browser, frame, &drawn);
    }
    picture_add_lines(&drawn, out);
    picture_free(&drawn);
    tree_text_caption(browser, WIDTH, out);
}

static void describe_tree(struct app *app, buffer *out)
{
    tree_browser *browser = app_tree(app);
    for (size_t i = 0; browser->race && i < RACE_RUNNERS; i++) {
        race_text_result(browser, i, buffer_new_line(out));
        race_text_explain(browser, i, false, out);
    }
    if (browser->race)
        return;
    if (app->is_spoken)
        spoken_describe_tree(browser, out);
    else
        draw_tree(browser, app->views.has_braille, out);
    tree_text_describe(browser, buffer_new_line(out));
    tree_text_conclude(browser, !app->is_spoken, buffer_new_line(out));
    if (!browser->meeting && browser->tree->depth == 0 &&
        secrets_cost_of_growing(app_game(app), tree_root(browser->tree)) == COST_HINT)
        buffer_add(buffer_new_line(out), _(":grow adds a layer, and counts as one hint."));
}

static void describe_ladders(struct app *app, buffer *out)
{
    ladder_browser *browser = app_ladders(app);
    if (!browser) {
        status_explain_no_ladders(app, out);
        return;
    }

    ladder_text_title(browser, out);
    if (app->reply.shows_map && app->is_spoken && !browser->chart.blanked) {
        spoken_describe_map(browser, buffer_new_line(out));
        return;
    }
    if (app->reply.shows_map && !app->is_spoken) {
        picture drawn = {0};
        ladder_browser_draw(browser, WIDTH, MAP_HEIGHT, &drawn);
        picture_add_lines(&drawn, buffer_new_line(out));
        picture_free(&drawn);
        return;
    }
    uint64_t count = ladder_browser_count(browser);
    uint64_t rank = browser->chart.selected;
    for (int row = 0; row < LADDERS_A_PAGE && rank < count; row++, rank++) {
        buffer_printf(buffer_new_line(out), "%s. ", number_grouped(rank + 1).text);
        ladder_text_spell(browser, rank, INT_MAX / 2, out);
        if (rank == browser->chart.own)
            buffer_sentence(out, _("(yours)"));
    }
    if (rank < count)
        buffer_printf(buffer_new_line(out), _(":ladder %s goes on."),
                      number_grouped(rank + 1).text);
    ladder_text_needs(browser, SIZE_MAX - 1, buffer_new_line(out));
}

static void describe_review(const struct game *game, buffer *out)
{
    if (!game_is_decided(game)) {
        buffer_add(out, _("The review opens when the game ends."));
        return;
    }
    telling_ending(game, out);
    for (uint32_t number = 1; number < climb_of(game)->reviewed.count; number++) {
        review_step step = review_at(game, number);
        buffer_printf(buffer_new_line(out), _("Step %u, %s, "), number,
                      board_name(game->board, step.word).text);
        review_describe_cost(game, number, out);
        buffer_sentence(out, _("(%u to go, then %u)"), step.to_go_before, step.to_go_after);
        review_explain(game, number, buffer_new_line(out));
    }
    review_describe_best(game, 0, buffer_new_line(out));
    buffer_add(buffer_new_line(out), _(":practise N plays on from step N."));
}

static void describe_menu(const struct menu *menu, buffer *out)
{
    buffer_add(out, buffer_text(&menu->title));
    buffer_add(buffer_new_line(out), buffer_text(&menu->aside));
    buffer_add(buffer_new_line(out), buffer_text(&menu->news));
    for (size_t i = 0; i < menu->count; i++) {
        const menu_row *row = &menu->rows[i];
        buffer_printf(buffer_new_line(out), "%zu. %s", i + 1,
                      buffer_text(menu->shape == MENU_CALENDAR ? &row->about : &row->label));
        if (row->detail.size > 0 && menu->shape != MENU_CALENDAR)
            buffer_printf(out, ": %s", buffer_text(&row->detail));
    }
    buffer_printf(buffer_new_line(out), _("Type a number, such as %zu, or :back."),
                  menu->selected + 1);
}

static void describe_ending(struct app *app, buffer *out)
{
    const struct game *game = app_game(app);
    buffer more = {0};
    result_describe_rest(app, &more);
    buffer_printf(buffer_new_line(out), "%s%s%s", buffer_text(&app->reply.text),
                  more.size ? " " : "", buffer_text(&more));
    buffer_free(&more);
    if (!result_has_stars(game))
        return;
    outcome standing = game_standing(game);
    buffer_add(buffer_new_line(out),
               COUNTED("%s star of 3.", "%s stars of 3.", outcome_stars(&standing)));
    contest_add_verdict(app, buffer_new_line(out));
    result_describe_streak(app, buffer_new_line(out));
    if (!app->run.has_friend || app->run.friend.ladder.count == 0)
        return;
    word_span friends = word_run_span(&app->run.friend.ladder);
    buffer_add(buffer_new_line(out), _("Your friend's ladder:"));
    for (size_t i = 0; i < friends.count; i++)
        buffer_printf(out, "%s%s", i ? " → " : " ", board_name(game->board, friends.words[i]).text);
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
    case VIEW_MENU:
        describe_menu(&app->views.menu, out);
        break;
    }
}

static void add_with_tabs_as_columns(buffer *out, const char *text)
{
    for (const char *line = text; *text; text++) {
        if (*text == '\t')
            buffer_repeat(
                out, " ",
                (size_t)NUMBER_MAX(HELP_COLUMN - text_width_of(line, (size_t)(text - line)), 1));
        else
            buffer_add_bytes(out, text, 1);
        line = *text == '\n' ? text + 1 : line;
    }
}

static void describe_reply(struct app *app, buffer *out)
{
    const struct reply *reply = &app->reply;
    switch (reply->kind) {
    case REPLY_NONE:
        break;
    case REPLY_NEWS:
    case REPLY_MOVE:
    case REPLY_HINT:
    case REPLY_REFUSAL:
    case REPLY_REQUEST:
    case REPLY_PAGE:
        buffer_add(buffer_new_line(out), buffer_text(&reply->text));
        break;
    case REPLY_QUESTION:
        buffer_printf(buffer_new_line(out), _("%s (y/n)"), buffer_text(&reply->text));
        break;
    case REPLY_ENDING:
        describe_ending(app, out);
        break;
    case REPLY_SHARE:
        buffer_add(buffer_new_line(out), _("Your result, to share\n"));
        buffer_add(out, buffer_text(&reply->text));
        break;
    case REPLY_COMMANDS:
    case REPLY_HELP:
        buffer_add(out, _("Type the next word, ? for a hint, or a command.\n\n"));
        add_with_tabs_as_columns(out, buffer_text(&reply->text));
        break;
    }
}

void plain_describe(struct app *app, buffer *out)
{
    const struct reply *reply = &app->reply;
    if (reply->shows_view && reply->kind != REPLY_REFUSAL && reply->kind != REPLY_QUESTION)
        describe_view(app, out);
    describe_reply(app, out);
    banner shown = contest_banner(app);
    if (shown.left.size > 0)
        buffer_printf(buffer_new_line(out), "%s · %s", shown.left.bytes, buffer_text(&shown.right));
    contest_free_banner(&shown);
    if (app->views.current == VIEW_PLAY && app_game(app) &&
        series_of(&app_game(app)->puzzle)->describe)
        series_of(&app_game(app)->puzzle)
            ->describe(app_game(app), app_seat(app), buffer_new_line(out));
    if (out->size > 0 && out->bytes[out->size - 1] == '\n')
        buffer_truncate(out, out->size - 1);
}
