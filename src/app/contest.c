#include "config.h"

#include "app/contest.h"

#include "app/menus/menus.h"
#include "app/resume.h"
#include "app/rival.h"
#include "series/catalogue.h"
#include "series/rush.h"

static bool is_in_record(const void *record, const struct puzzle *puzzle)
{
    return record_standing(record, puzzle_identify(puzzle)).puzzle != 0;
}

static bool is_in_run(const void *context, const struct puzzle *puzzle)
{
    const struct run *run = context;
    for (size_t i = 0; i < run->count; i++)
        if (run->games[i].summary.puzzle == puzzle_identify(puzzle))
            return true;
    return false;
}

/* A small list may have no puzzle of the kind that is asked for, and then any will do. */
static beginning deal(struct app *app, const struct series *series, failure *why)
{
    const struct run *run = &app->run;
    const struct record *record = series->run_is_over ? NULL : app_record(app);
    buffer seed = {0};
    if (record)
        begin_add_seed(app, &seed);
    else
        buffer_printf(&seed, "%s/%zu", run->seed, run->count);
    order wanted = {series->ask(run, record),
                    &(anchors){0},
                    seed.bytes,
                    app->library.watcher,
                    .is_stale = record ? is_in_record : is_in_run,
                    record ? (const void *)record : run};
    struct puzzle puzzle;
    beginning begun = begin_dealing(app, wanted, &puzzle, why);
    if (begun == BEGIN_NO_PUZZLE) {
        wanted.request = (puzzle_request){0};
        begun = begin_dealing(app, wanted, &puzzle, why);
    }
    buffer_free(&seed);
    if (begun != BEGUN)
        return begun;
    puzzle.source = series->source;
    puzzle.run = record ? (run_mark){0} : run->mark;
    puzzle.number = (unsigned)run->count + 1;
    puzzle.rating = record ? puzzle.rating : 0;
    return begin_game(app, puzzle, why);
}

static void end_run(struct app *app)
{
    struct game *game = app->profile.game;
    app->run.is_on = false;
    if (series_is_running(game) && app_apply(app, (event){.kind = EVENT_GIVE_UP}))
        run_add(&app->run, game, save_began(app->profile.save));
}

beginning contest_begin(struct app *app, const struct series *series, const char *challenge,
                        failure *why)
{
    const attempt *left = series->find_left ? series->find_left(app_record(app)) : NULL;
    if (left && resume_attempt(app, left->puzzle, left->began.microseconds))
        return BEGUN;
    if (!series->run_is_over)
        return deal(app, series, why);

    end_run(app);
    run_begin(&app->run, app->settings.seed, &app->settings.rules, !app->settings.no_clock);
    if (challenge && !rush_accept(&app->run, challenge, why))
        rival_refuse(app, why);
    beginning begun = deal(app, series, why);
    app->run.is_on = begun == BEGUN;
    app->run.opened_at = clock_steady();

    /* A seed names one run, so the next is a new one. */
    free(app->settings.seed);
    app->settings.seed = NULL;
    return begun;
}

static bool is_left(const struct app *app)
{
    return app->done || app->views.current == VIEW_MENU;
}

/* The verdict on the last game is all that is said, until the player moves. */
static bool go_on(struct app *app)
{
    const struct series *series = series_of(&app_game(app)->puzzle);
    buffer said = {0};
    contest_add_verdict(app, &said);
    run_add(&app->run, app_game(app), save_began(app->profile.save));
    bool goes_on = !series->run_is_over(&app->run) && deal(app, series, &(failure){0}) == BEGUN;
    buffer_truncate(&app->reply.text, 0);
    if (goes_on)
        reply_say(&app->reply, "%s", buffer_text(&said));
    app->views.wins--;
    buffer_free(&said);
    return goes_on;
}

bool contest_keep_up(struct app *app)
{
    const struct game *game = app_game(app);

    rival_settle(app);
    if (!app->run.is_on)
        return false;
    if (game && !is_left(app) &&
        (game_is_decided(game) ? go_on(app) : !series_of(&game->puzzle)->run_is_over(&app->run)))
        return false;

    end_run(app);
    if (app->done && app->views.has_frames)
        reply_trouble(&app->reply, _("Rush over · score %u"), rush_score(&app->run));
    app_clear(app);
    buffer_truncate(&app->reply.text, 0);
    app->reply.kind = REPLY_NONE;
    menus_open(app, "rush", NULL);
    return true;
}

banner contest_banner(const struct app *app)
{
    const struct game *game = app_game(app);
    banner shown = {0};
    if (game && app->views.current == VIEW_PLAY && series_of(&game->puzzle)->add_banner)
        series_of(&game->puzzle)->add_banner(game, &app->run, &shown);
    return shown;
}

void contest_free_banner(banner *shown)
{
    buffer_free(&shown->left);
    buffer_free(&shown->right);
}

void contest_add_verdict(const struct app *app, buffer *out)
{
    const struct game *game = app_game(app);
    if (series_of(&game->puzzle)->add_verdict && game->endings == 1)
        series_of(&game->puzzle)->add_verdict(game, &app->run, &app->profile.ledger.record, out);
}

bool contest_share(const struct app *app, share_form form, buffer *out)
{
    const struct game *game = app_game(app);
    bool is_of_run =
        app->run.count > 0 && !app->run.is_on &&
        (app->views.current == VIEW_MENU ? menu_has_command(&app->views.menu, "share") : !game);
    if (is_of_run)
        rush_share(&app->run, form, out);
    else if (game && game_is_decided(game))
        share_describe(game, form, out);
    return is_of_run || (game && game_is_decided(game));
}
