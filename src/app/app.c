#include "config.h"

#include "app/app.h"

#include "puzzle/explain.h"
#include "store/folders.h"

struct app *app_new(struct settings settings, bool recording, const progress *watcher)
{
    struct app *app = memory_new(1, sizeof *app);
    app->settings = settings;
    app->library.watcher = watcher;
    app->folder = folders_state();
    app->recording = recording;
    app->meanings = definitions_open(NULL, &app->no_meanings);
    /* A saved game must find its list again from any folder. */
    char *dict = settings.rules.dict;
    char *whole = dict && *dict != '/' && strcmp(dict, "-") != 0 ? realpath(dict, NULL) : NULL;
    if (whole) {
        app->settings.rules.dict = whole;
        free(dict);
    }
    return app;
}

static void drop_views(struct app *app)
{
    tree_browser_free(app->tree);
    ladder_browser_free(app->ladders);
    app->tree = NULL;
    app->ladders = NULL;
}

static void save_game(struct app *app)
{
    if (!app->recording)
        return;
    failure why = {"there is no home folder (set HOME or XDG_STATE_HOME)"};
    bool saved = app->save && save_update(app->save, app->game, &why);
    if (!saved && !app->unsaved)
        app_trouble(app, "This game is not being saved: %s. You can play on.", why.message);
    app->unsaved = !saved;
}

/* No move follows a win, so a game that could not be saved is tried once more as it is left. */
static void retry_saving(struct app *app)
{
    if (app->unsaved)
        save_game(app);
}

void app_free(struct app *app)
{
    retry_saving(app);
    drop_views(app);
    board_free(app->explored);
    save_close(app->save);
    game_free(app->game);
    definitions_close(app->meanings);
    library_free(&app->library);
    settings_free(&app->settings);
    buffer_free(&app->reply_text);
    buffer_free(&app->notices);
    buffer_free(&app->troubles);
    buffer_free(&app->shared);
    free(app->folder);
    free(app);
}

void app_clear_reply(struct app *app)
{
    app->reply = REPLY_NONE;
    app->view_asked_for = false;
    buffer_truncate(&app->reply_text, 0);
    buffer_truncate(&app->notices, 0);
}

buffer *app_reply(struct app *app, reply_kind kind)
{
    app->reply = kind;
    return &app->reply_text;
}

void app_say(struct app *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_separate(&app->reply_text, " ");
    buffer_vprintf(app_reply(app, REPLY_NEWS), format, arguments);
    va_end(arguments);
}

void app_refuse(struct app *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_truncate(&app->reply_text, 0);
    buffer_vprintf(app_reply(app, REPLY_REFUSAL), format, arguments);
    va_end(arguments);
}

void app_ask(struct app *app, const char *question, const char *on_yes)
{
    buffer_add(app_reply(app, REPLY_QUESTION), question);
    app->on_yes = on_yes;
}

void app_trouble(struct app *app, const char *format, ...)
{
    buffer_separate(&app->notices, "\n");
    size_t start = app->notices.size;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&app->notices, format, arguments);
    va_end(arguments);
    buffer_separate(&app->troubles, "\n");
    buffer_add(&app->troubles, buffer_text(&app->notices) + start);
}

struct board *app_leave_game(struct app *app)
{
    app_explore(app, NULL);
    retry_saving(app);
    if (app->save)
        save_set_aside(app->save, app->game);
    save_close(app->save);
    struct board *board = app->game ? game_leave(app->game) : NULL;
    app->game = NULL;
    app->save = NULL;
    app->unsaved = false;
    return board;
}

void app_take_game(struct app *app, struct game *game, struct save *save)
{
    board_free(app_leave_game(app));
    app->game = game;
    app->save = save;
    app->changes++;
    save_game(app);
}

void app_explore(struct app *app, struct board *board)
{
    drop_views(app);
    board_free(app->explored);
    app->explored = board;
    app_show(app, board ? VIEW_TREE : VIEW_PLAY);
}

void app_catch_up(struct app *app)
{
    event_kind last = app->game->events[app->game->event_count - 1].kind;
    if (last != EVENT_PAR && last != EVENT_HINT && last != EVENT_EXPLORE) {
        drop_views(app);
        app->changes++;
    }
    save_game(app);
}

bool app_apply(struct app *app, event what)
{
    if (!game_apply(app->game, what))
        return false;
    app_catch_up(app);
    return true;
}

struct board *app_board(const struct app *app)
{
    return app->explored ? app->explored : app->game->board;
}

struct game *app_game(const struct app *app)
{
    return app->explored ? NULL : app->game;
}

bool app_has_view(const struct app *app, view_id view)
{
    return !app->explored || view == VIEW_TREE || view == VIEW_LADDERS;
}

void app_show(struct app *app, view_id view)
{
    app->view = view;
    app->view_asked_for = true;
}

const char *app_view_name(view_id view)
{
    static const char *const names[VIEW_COUNT] = {"Play", "Tree", "Ladders", "Review"};
    return names[view];
}

bool app_shows_par(const struct app *app)
{
    return app->settings.show_par || app->game->par_known;
}

tree_browser *app_tree(struct app *app)
{
    if (app->tree)
        return app->tree;
    struct board *board = app_board(app);
    const struct game *game = app_game(app);
    bool playing = game && game->phase == PHASE_PLAYING;
    app->tree =
        tree_browser_new(board, playing ? game_current(game) : board->start,
                         game && game_has_secrets(game), game ? game_ladder(game) : (word_span){0});
    return app->tree;
}

bool app_exploring_costs_a_hint(struct app *app)
{
    const struct game *game = app_game(app);
    return game && game_charges_for_exploring(game, tree_root(app_tree(app)->tree));
}

bool app_ladders_are_secret(const struct app *app)
{
    const struct game *game = app_game(app);
    return game && game_has_secrets(game) && !game->hunting;
}

void app_show_ladders_from(struct app *app, word_id from)
{
    ladder_browser_free(app->ladders);
    app->ladders = ladder_browser_new(app_board(app), app_game(app), from);
}

ladder_browser *app_ladders(struct app *app)
{
    struct board *board = app_board(app);
    if (!app->ladders && !app_ladders_are_secret(app) && board_ladders(board, board->start))
        app_show_ladders_from(app, board->start);
    return app->ladders;
}

void app_explain_no_ladders(struct app *app, buffer *out)
{
    struct board *board = app_board(app);
    if (app_ladders_are_secret(app))
        buffer_add(out, "Show every shortest ladder? " APP_REVEAL_WARNING);
    else if (board->goal == WORD_NONE)
        buffer_add(out, "Ladders need a goal. Give one with :goal WORD.");
    else
        explain_no_ladder(board, out);
}

definitions *app_meanings(const struct app *app)
{
    return library_find(&app->library, &app_board(app)->rules)->is_english ? app->meanings : NULL;
}

bool app_define(struct app *app, word_id word, size_t limit, buffer *out)
{
    const char *text = dictionary_text(app_board(app)->words, word);
    return app_meanings(app) && definitions_describe(app_meanings(app), text, limit, out);
}
