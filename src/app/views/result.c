#include "config.h"

#include "app/views/result.h"

#include "app/app.h"
#include "app/coach.h"
#include "base/number.h"
#include "diagram/strip.h"
#include "game/hunt/hunt.h"
#include "game/ladder/review.h"
#include "game/secrets.h"
#include "puzzle/explain.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/daily.h"

enum { MISSED_LISTED = 12 };

bool result_has_stars(const struct game *game)
{
    return game->endings == 1 && game->phase != PHASE_PLAYING;
}

const char *result_star_name(const struct game *game, star which)
{
    static const char *const names[OUTCOME_STARS] = {"solved", "at par", "unaided"};
    return game->fills && which == STAR_AT_PAR ? "no slips" : names[which];
}

void result_describe_wait(buffer *out)
{
    uint32_t minutes = moment_minutes_left(moment_now());
    buffer_add(out, "Next daily in ");
    if (minutes >= 60)
        buffer_printf(out, "%u h ", minutes / 60);
    buffer_printf(out, "%u min.", minutes % 60);
}

bool result_daily_is_waiting(const struct app *app)
{
    struct puzzle daily = daily_puzzle(moment_now().day);
    bool is_done = record_standing(&app->profile.ledger.record, puzzle_identify(&daily)).decided;
    puzzle_free(&daily);
    return !is_done;
}

void result_describe_streak(const struct app *app, buffer *out)
{
    if (!app->profile.save)
        return;
    if (app->profile.ledger.record.streak > 0)
        buffer_printf(out, "Streak %u. ", app->profile.ledger.record.streak);
    if (result_daily_is_waiting(app))
        buffer_add(out, "Today's daily is waiting.");
    else
        result_describe_wait(out);
}

static void list_ladders(const struct game *game, word_span ladders, buffer *out)
{
    size_t size = (size_t)game->par + 1;
    for (size_t at = 0; at < ladders.count; at += size) {
        buffer_separate(out, "\n");
        explain_ladder(game->board, (word_span){ladders.words + at, size}, out);
    }
}

void result_list_found(const struct game *game, buffer *out)
{
    list_ladders(game, word_run_span(&game->found), out);
}

static void list_missed(const struct game *game, buffer *out)
{
    buffer_add(out, "You missed:");
    word_run missed = {0};
    size_t count =
        hunt_add_missing(game, (word_span){&game->board->start, 1}, MISSED_LISTED, &missed);
    list_ladders(game, word_run_span(&missed), out);
    hunt_score score = hunt_score_of(game);
    if (score.found + count < score.all)
        buffer_printf(out, "\nand %s more", number_grouped(score.all - score.found - count).text);
    free(missed.words);
}

static void offer_hunt(const struct game *game, bool by_keys, buffer *out)
{
    if (!game->ended_in_hunt) {
        buffer_add(out, by_keys ? "Shortest ladders: " : "");
        hunt_describe(game, out);
        buffer_add(out, by_keys ? ". " : "; ");
    }
    buffer_add(out, by_keys ? "Press f to hunt for the rest." : ":hunt for the others.");
}

void result_describe_rest(const struct game *game, bool by_keys, buffer *out)
{
    if (game->fills) {
        if (game->phase == PHASE_GAVE_UP)
            explain_ladder(game->board, game_ladder(game), out);
    } else if (game->phase == PHASE_GAVE_UP && game->ended_in_hunt) {
        list_missed(game, out);
    } else if (game->phase == PHASE_GAVE_UP) {
        review_describe_best(game, 0, out);
    } else if (game->found_is_news && game_can_hunt(game) && !game->result.help.revealed_at) {
        if (!coach_is_teaching(game))
            offer_hunt(game, by_keys, out);
    } else if (game->ended_in_hunt && by_keys) {
        result_list_found(game, out);
    }
}

bool result_has_map(const struct app *app)
{
    const struct game *game = app_game(app);
    return !game->fills && !game->ended_in_hunt && !secrets_are_kept(game) &&
           !coach_is_teaching(game);
}

void result_draw_map(struct app *app, int width, int height, picture *drawn, buffer *key)
{
    const struct game *game = app_game(app);
    bool is_blanked = game_can_hunt(game) && !game->result.help.revealed_at;
    ladder_browser *browser =
        ladder_browser_new(game->board, game, game->board->start, game->board->goal);
    uint32_t left_out = ladder_browser_draw_own(browser, is_blanked, width, height, drawn);
    ladder_browser_free(browser);
    buffer_add(key,
               is_blanked ? "• your ladder   ··· word to find" : "• your ladder, on the shortest");
    if (left_out > 0)
        buffer_printf(key, "   +%u more words", left_out);
}

void result_draw_ladder(const struct game *game, int width, int height, picture *drawn)
{
    if (game->phase != PHASE_WON || game->ended_in_hunt)
        return;
    word_run ladder = {0};
    game_add_forwards(game, game_ladder(game), &ladder);
    strip line = strip_of(game->board->words, word_run_span(&ladder), width, ROLE_OWN);
    if (strip_height(&line) <= height)
        strip_draw(&line, 0, height, drawn);
    free(ladder.words);
}
