#include "config.h"

#include "app/app.h"

#include "app/library.h"
#include "app/profile.h"
#include "app/reply.h"
#include "base/memory.h"
#include "game/ladder/climb.h"
#include "game/secrets.h"
#include "meanings/meanings.h"
#include "series/catalogue.h"
#include "store/archive.h"
#include "store/ledger.h"
#include "store/settings.h"

struct app *app_new(struct settings settings, bool recording, const progress *watcher)
{
    struct app *app = memory_new(1, sizeof *app);
    app->settings = settings;
    app->library = library_new(watcher);
    app->profile = profile_new(recording);

    rules_anchor(&app->settings.rules);
    return app;
}

void app_free(struct app *app)
{
    views_free(&app->views);
    profile_free(&app->profile, &app->reply);
    run_free(&app->run);
    library_free(&app->library);
    settings_free(&app->settings);
    reply_free(&app->reply);
    free(app);
}

void app_clear(struct app *app)
{
    app_explore(app, NULL);
    library_return_board(&app->library, profile_put_down(&app->profile, &app->reply));
}

/* The daily and a resumed game keep their own rules, but what is said of their words is a child's
 * as soon as the settings are. */
static struct meanings meanings_on(const struct app *app, const struct board *board)
{
    struct meanings meanings = library_meanings(&app->library, board);
    meanings.family = meanings.family || app->settings.rules.family;
    return meanings;
}

struct seat *app_seat(struct app *app)
{
    const struct game *game = app->profile.game;
    app->views.seat.meanings = meanings_on(app, game->board);
    app->views.seat.shows_par = app->settings.show_par || !game->puzzle.source->is_players_own;
    return &app->views.seat;
}

void app_say(struct app *app, topic about, buffer *out)
{
    game_say(app->profile.game, app_seat(app), about, out);
}

attempt app_take_game(struct app *app, struct game *game, struct save *save)
{
    app_clear(app);
    attempt standing = series_is_running(game)
                           ? (attempt){0}
                           : archive_standing(profile_folder(&app->profile), &game->puzzle);
    if (!series_of(&game->puzzle)->is_a_lesson)
        game_follow(game, standing.result,
                    standing.decided && standing.began.microseconds != save_began(save),
                    record_latest_time(standing));
    profile_take(&app->profile, game, save, &app->reply);
    app->views.seat.focus = 0;
    app->run.has_friend =
        app->run.has_friend && game->puzzle.run.began == app->run.mark.began && app->run.mark.began;
    game_settle(game, app_seat(app), true);
    if (game->phase != PHASE_PLAYING && save)
        app_record(app);
    return standing;
}

void app_explore(struct app *app, struct board *board)
{
    views_reset(&app->views);
    library_return_board(&app->library, app->views.explored);
    app->views.explored = board;
    app_show(app, board ? VIEW_TREE : VIEW_PLAY);
}

void app_catch_up(struct app *app, size_t known)
{
    struct views *views = &app->views;
    const struct game *game = app->profile.game;
    if (game->event_count == known)
        return;
    profile_save(&app->profile, &app->reply);
    event_kind last = game->events[game->event_count - 1].kind;
    if (!views->explored && last == EVENT_REVEAL) {
        if (views->tree)
            tree_browser_uncover(views->tree);
        ladder_browser_free(views->ladders);
        views->ladders = NULL;
    } else if (!views->explored && !(last->traits & IS_ASIDE)) {
        views_reset(views);
    }
    if (game->deciding_events == game->event_count && app->profile.save && !app->run.is_on)
        app_record(app);
}

bool app_apply(struct app *app, event what)
{
    size_t known = app->profile.game->event_count;
    bool applied = game_play(app->profile.game, app_seat(app), what);
    app_catch_up(app, known);
    return applied;
}

struct board *app_board(const struct app *app)
{
    return app_game(app) ? app_game(app)->board : app->views.explored;
}

struct game *app_game(const struct app *app)
{
    return app->views.explored ? NULL : app->profile.game;
}

bool app_has_view(const struct app *app, view_id view)
{
    if (app_game(app) && (!app_game(app)->kind->has_search || series_is_running(app_game(app))))
        return view == VIEW_PLAY;
    return app_game(app) || (app_board(app) && (view == VIEW_TREE || view == VIEW_LADDERS));
}

bool app_is_climbing(const struct app *app)
{
    return app_has_view(app, VIEW_REVIEW) && !game_is_in_sequel(app_game(app));
}

void app_show(struct app *app, view_id view)
{
    const struct game *game = app_game(app);
    /* The review opens on the first step that has something to teach. */
    for (uint32_t step = 1; view == VIEW_REVIEW && app->views.review_step == 0 &&
                            step < climb_of(game)->reviewed.count;
         step++)
        app->views.review_step = review_at(game, step).cost > 0 ? step : 0;
    app->views.current = view;
    app->reply.shows_view = true;
}

void app_turn_view(struct app *app, bool forwards)
{
    view_id view = app->views.current;
    if (view == VIEW_MENU)
        return;
    do
        view = (view + (forwards ? 1 : VIEW_MENU - 1)) % VIEW_MENU;
    while (!app_has_view(app, view));
    app_show(app, view);
}

bool app_back_is_home(const struct app *app)
{
    return app->views.current != VIEW_MENU && (!app_game(app) || app->views.current == VIEW_PLAY);
}

bool app_can_go_back(const struct app *app)
{
    if (app->views.current != VIEW_MENU)
        return !app_back_is_home(app);
    return app->views.menu.parent.size > 0 || app_board(app);
}

static const struct record *update_record(struct app *app, bool audits)
{
    record_choose_league(&app->profile.ledger.record, &app->settings.rules);
    ledger_update(&app->profile.ledger, app->profile.folder, moment_now().day, audits,
                  app->library.watcher);
    return &app->profile.ledger.record;
}

const struct record *app_record(struct app *app)
{
    return update_record(app, false);
}

const struct record *app_audited_record(struct app *app)
{
    return update_record(app, true);
}

bool app_takes_a_word(const struct app *app)
{
    return app->views.current == VIEW_PLAY && app_game(app) &&
           app_game(app)->phase == PHASE_PLAYING;
}

tree_browser *app_tree(struct app *app)
{
    struct board *board = app_board(app);
    const struct game *game = app_game(app);
    if (!app->views.tree && !game) {
        app->views.tree = tree_browser_new(board, board->start, board->goal, false, (word_span){0});
    } else if (!app->views.tree) {
        word_span own = climb_ladder(game);
        app->views.tree = tree_browser_new(board,
                                           game->phase == PHASE_PLAYING && !game_is_in_sequel(game)
                                               ? climb_current(game)
                                               : own.words[0],
                                           climb_target(game), secrets_are_kept(game), own);
    }
    return app->views.tree;
}

bool app_ladders_are_secret(const struct app *app)
{
    return secrets_cost_of_answer(app_game(app)) == COST_GAME;
}

void app_show_ladders(struct app *app, word_id from, word_id to)
{
    bool as_list = app->views.ladders && app->views.ladders->as_list;
    ladder_browser_free(app->views.ladders);
    app->views.ladders = ladder_browser_new(app_board(app), app_game(app), from, to);
    if (as_list)
        ladder_browser_turn(app->views.ladders);
}

ladder_browser *app_ladders(struct app *app)
{
    struct board *board = app_board(app);
    if (!app->views.ladders && !app_ladders_are_secret(app) && board_ladders(board))
        app_show_ladders(app, board->start, board->goal);
    return app->views.ladders;
}

struct meanings app_meanings(const struct app *app)
{
    return meanings_on(app, app_board(app));
}

void app_add_meaning(struct app *app, word_id word, buffer *out)
{
    struct meanings meanings = app_meanings(app);
    size_t before = out->size;
    buffer_printf(out, "%s: ", board_name(app_board(app), word).text);
    if (!meanings_add_brief(&meanings, board_text(app_board(app), word), out))
        buffer_truncate(out, before);
}
