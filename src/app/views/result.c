#include "config.h"

#include "app/views/result.h"

#include "app/app.h"
#include "base/number.h"
#include "diagram/map/duel_map.h"
#include "diagram/strip.h"
#include "game/ladder/climb.h"
#include "game/secrets.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/daily.h"
#include "series/catalogue.h"

bool result_has_stars(const struct game *game)
{
    return game->endings == 1 && game->phase != PHASE_PLAYING;
}

void result_describe_wait(buffer *out)
{
    uint32_t minutes = moment_minutes_left(moment_now());
    if (minutes >= 60)
        buffer_sentence(out, _("Next daily in %u h %u min."), minutes / 60, minutes % 60);
    else
        buffer_sentence(out, _("Next daily in %u min."), minutes);
}

bool result_daily_is_waiting(const struct app *app)
{
    struct puzzle daily = daily_puzzle(moment_now().day, &app->settings.rules);
    bool is_done = record_standing(&app->profile.ledger.record, puzzle_identify(&daily)).decided;
    puzzle_free(&daily);
    return !is_done;
}

void result_describe_streak(const struct app *app, buffer *out)
{
    if (!app->profile.save)
        return;
    if (app->profile.ledger.record.streak > 0)
        buffer_printf(out, _("Streak %u."), app->profile.ledger.record.streak);
    if (result_daily_is_waiting(app))
        buffer_sentence(out, _("Today's daily is waiting."));
    else
        result_describe_wait(out);
}

void result_describe_rest(struct app *app, buffer *out)
{
    const struct game *game = app_game(app);
    const struct game_kind *sequel = game_sequel(game);
    app_say(app, TOPIC_AFTERWORD, out);
    if (sequel && game->phase == PHASE_WON && !series_of(&game->puzzle)->is_a_lesson)
        sequel->say(game, app_seat(app), TOPIC_INVITATION, out);
}

bool result_has_map(const struct app *app)
{
    const struct game *game = app_game(app);
    return game->kind->has_search && !series_of(&game->puzzle)->is_a_lesson;
}

void result_draw_map(struct app *app, int width, int height, picture *drawn, buffer *key)
{
    const struct game *game = app_game(app);
    if (game->kind->draw) {
        game->kind->draw(game, app_seat(app), width, height, drawn);
        return;
    }
    if (app->run.has_friend && app->run.friend.ladder.count > 0 && result_has_stars(game)) {
        duel_map_draw(game->board->words,
                      game->result.reached ? word_run_span(&game->deciding)
                                           : climb_half(game, false),
                      word_run_span(&app->run.friend.ladder), width, height, drawn);
        buffer_add(key, _("• your ladder   ◆ your friend's"));
        return;
    }
    bool is_blanked = secrets_are_kept(game) || game_sequel(game);
    ladder_browser *browser =
        ladder_browser_new(game->board, game, game->board->start, game->board->goal);
    uint32_t left_out = ladder_browser_draw_own(browser, is_blanked, width, height, drawn);
    ladder_browser_free(browser);
    buffer_add(key, is_blanked ? _("• your ladder   ··· word to find")
                               : _("• your ladder, among the shortest ladders"));
    if (climb_steps(game) > game->par) {
        buffer_truncate(key, 0);
        buffer_add(key, _("• your ladder   ✗ where it left par"));
    }
    if (left_out > 0)
        buffer_printf(key, "   %s", COUNTED("+%s more word", "+%s more words", left_out));
}

void result_draw_ladder(const struct game *game, int width, int height, picture *drawn)
{
    if (game->phase != PHASE_WON || game_is_in_sequel(game))
        return;
    word_run ladder = {0};
    game_add_forwards(
        game, game->endings == 1 ? word_run_span(&game->deciding) : climb_ladder(game), &ladder);
    strip line = strip_of(game->board->words, word_run_span(&ladder), width, ROLE_OWN);
    if (strip_height(&line) <= height)
        strip_draw(&line, 0, height, drawn);
    free(ladder.words);
}
