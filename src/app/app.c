#include "config.h"

#include "app/app.h"

#include "app/library.h"
#include "app/profile.h"
#include "app/reply.h"
#include "base/memory.h"
#include "game/ladder/hint.h"
#include "game/secrets.h"
#include "meanings/meanings.h"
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

/* The hints that were told at a word come back with it. */
static void recall_hint(struct app *app)
{
    const struct game *game = app->profile.game;
    buffer_truncate(&app->views.hint, 0);
    if (!game || game->phase != PHASE_PLAYING || hint_told(game) == HINT_NONE)
        return;
    struct meanings meanings = library_meanings(&app->library, game->board);
    meanings.family = meanings.family || app->settings.rules.family;
    hint_describe(game, hint_told(game), &meanings, &app->views.hint);
    app->views.hinted_tile = hint_named_letter(game);
}

static void reset_views(struct app *app)
{
    views_reset(&app->views, app->profile.game);
    recall_hint(app);
}

attempt app_take_game(struct app *app, struct game *game, struct save *save)
{
    app_clear(app);
    attempt standing = archive_standing(profile_folder(&app->profile), &game->puzzle);
    if (!game->puzzle.source->is_unrecorded)
        game_follow(game, standing);
    profile_take(&app->profile, game, save, &app->reply);
    app->views.rung = 0;
    reset_views(app);
    if (game->phase != PHASE_PLAYING && save)
        app_record(app);
    return standing;
}

void app_explore(struct app *app, struct board *board)
{
    reset_views(app);
    library_return_board(&app->library, app->views.explored);
    app->views.explored = board;
    app_show(app, board ? VIEW_TREE : VIEW_PLAY);
}

bool app_apply(struct app *app, event what)
{
    struct views *views = &app->views;
    if (!game_apply(app->profile.game, what))
        return false;
    profile_save(&app->profile, &app->reply);

    if (views->explored)
        return true;
    if (what.kind == EVENT_REVEAL) {
        if (views->tree)
            tree_browser_uncover(views->tree);
        ladder_browser_free(views->ladders);
        views->ladders = NULL;
    }
    if (outcome_counts_as_help(what.kind) && what.kind != EVENT_LETTER)
        recall_hint(app);
    else if (what.kind != EVENT_PAR && what.kind != EVENT_MISS)
        reset_views(app);
    if (app->profile.game->deciding_events == app->profile.game->event_count && app->profile.save)
        app_record(app);
    return true;
}

struct board *app_board(const struct app *app)
{
    return app_game(app) ? app_game(app)->board : app->views.explored;
}

struct game *app_game(const struct app *app)
{
    return app->views.explored ? NULL : app->profile.game;
}

bool app_is_clued(const struct app *app)
{
    return app_game(app) && app_game(app)->fills;
}

bool app_has_view(const struct app *app, view_id view)
{
    if (app_is_clued(app))
        return view == VIEW_PLAY;
    return app_game(app) || (app_board(app) && (view == VIEW_TREE || view == VIEW_LADDERS));
}

void app_show(struct app *app, view_id view)
{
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

const struct record *app_record(struct app *app)
{
    ledger_update(&app->profile.ledger, app->profile.folder, moment_now().day,
                  app->library.watcher);
    return &app->profile.ledger.record;
}

const struct record *app_audited_record(struct app *app)
{
    app->profile.ledger.is_hasty = false;
    return app_record(app);
}

bool app_takes_a_word(const struct app *app)
{
    return app->views.current == VIEW_PLAY && app_game(app) &&
           app_game(app)->phase == PHASE_PLAYING;
}

bool app_shows_par(const struct app *app)
{
    const struct game *game = app->profile.game;
    return app->settings.show_par || game->par_known || !game->puzzle.source->hides_par;
}

tree_browser *app_tree(struct app *app)
{
    struct board *board = app_board(app);
    const struct game *game = app_game(app);
    if (!app->views.tree && !game) {
        app->views.tree = tree_browser_new(board, board->start, board->goal, false, (word_span){0});
    } else if (!app->views.tree) {
        word_span own = game_ladder(game);
        app->views.tree = tree_browser_new(
            board, game->phase == PHASE_PLAYING ? game_current(game) : own.words[0],
            game_target(game), secrets_are_kept(game), own);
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

/* The daily and a resumed game keep their own rules, but what is said of their words is a child's
 * as soon as the settings are. */
struct meanings app_meanings(const struct app *app)
{
    struct meanings meanings = library_meanings(&app->library, app_board(app));
    meanings.family = meanings.family || app->settings.rules.family;
    return meanings;
}

bool app_define(struct app *app, word_id word, size_t limit, buffer *out)
{
    struct meanings meanings = app_meanings(app);
    return meanings_describe(&meanings, board_text(app_board(app), word), limit, out);
}

void app_add_meaning(struct app *app, word_id word, buffer *out)
{
    struct meanings meanings = app_meanings(app);
    meanings_add_brief(&meanings, board_text(app_board(app), word), out);
}
