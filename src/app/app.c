#include "config.h"

#include "app/app.h"

#include "puzzle/explain.h"
#include "store/folders.h"

app *app_new(settings options, bool recording, const progress *watcher)
{
    app *state = memory_new(1, sizeof *state);
    state->options = options;
    state->lists.watcher = watcher;
    state->folder = folders_state();
    state->recording = recording;
    state->meanings = definitions_open(NULL, &state->no_meanings);
    /* A saved game must find its list again from any folder. */
    char *dict = options.rules.dict;
    char *whole = dict && *dict != '/' && strcmp(dict, "-") != 0 ? realpath(dict, NULL) : NULL;
    if (whole) {
        state->options.rules.dict = whole;
        free(dict);
    }
    return state;
}

static void drop_views(app *state)
{
    tree_browser_free(state->tree);
    ladder_browser_free(state->ladders);
    state->tree = NULL;
    state->ladders = NULL;
}

static void save_game(app *state)
{
    if (!state->recording)
        return;
    failure why = {"there is no home folder (set HOME or XDG_STATE_HOME)"};
    bool saved = state->file && save_update(state->file, state->play, &why);
    if (!saved && !state->unsaved)
        app_trouble(state, "This game is not being saved: %s. You can play on.", why.message);
    state->unsaved = !saved;
}

/* No move follows a win, so a game that could not be saved is tried once more as it is left. */
static void retry_saving(app *state)
{
    if (state->unsaved)
        save_game(state);
}

void app_free(app *state)
{
    retry_saving(state);
    drop_views(state);
    board_free(state->explored);
    save_close(state->file);
    game_free(state->play);
    definitions_close(state->meanings);
    library_free(&state->lists);
    settings_free(&state->options);
    buffer_free(&state->reply_text);
    buffer_free(&state->notices);
    buffer_free(&state->troubles);
    buffer_free(&state->shared);
    free(state->folder);
    free(state);
}

void app_clear_reply(app *state)
{
    state->reply = REPLY_NONE;
    state->view_asked_for = false;
    buffer_truncate(&state->reply_text, 0);
    buffer_truncate(&state->notices, 0);
}

buffer *app_reply(app *state, reply_kind kind)
{
    state->reply = kind;
    return &state->reply_text;
}

void app_say(app *state, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_separate(&state->reply_text, " ");
    buffer_vprintf(app_reply(state, REPLY_NEWS), format, arguments);
    va_end(arguments);
}

void app_refuse(app *state, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_truncate(&state->reply_text, 0);
    buffer_vprintf(app_reply(state, REPLY_REFUSAL), format, arguments);
    va_end(arguments);
}

void app_ask(app *state, const char *question, const char *on_yes)
{
    buffer_add(app_reply(state, REPLY_QUESTION), question);
    state->on_yes = on_yes;
}

void app_trouble(app *state, const char *format, ...)
{
    buffer_separate(&state->notices, "\n");
    size_t start = state->notices.size;
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&state->notices, format, arguments);
    va_end(arguments);
    buffer_separate(&state->troubles, "\n");
    buffer_add(&state->troubles, buffer_text(&state->notices) + start);
}

board *app_leave_game(app *state)
{
    app_explore(state, NULL);
    retry_saving(state);
    if (state->file)
        save_set_aside(state->file, state->play);
    save_close(state->file);
    board *puzzle = state->play ? game_leave(state->play) : NULL;
    state->play = NULL;
    state->file = NULL;
    state->unsaved = false;
    return puzzle;
}

void app_take_game(app *state, game *play, save *file)
{
    board_free(app_leave_game(state));
    state->play = play;
    state->file = file;
    state->changes++;
    save_game(state);
}

void app_explore(app *state, board *puzzle)
{
    drop_views(state);
    board_free(state->explored);
    state->explored = puzzle;
    app_show(state, puzzle ? VIEW_TREE : VIEW_PLAY);
}

void app_catch_up(app *state)
{
    event_kind last = state->play->events[state->play->event_count - 1].kind;
    if (last != EVENT_PAR && last != EVENT_HINT && last != EVENT_EXPLORE) {
        drop_views(state);
        state->changes++;
    }
    save_game(state);
}

bool app_apply(app *state, event what)
{
    if (!game_apply(state->play, what))
        return false;
    app_catch_up(state);
    return true;
}

board *app_board(const app *state)
{
    return state->explored ? state->explored : state->play->puzzle;
}

game *app_game(const app *state)
{
    return state->explored ? NULL : state->play;
}

bool app_has_view(const app *state, view_id view)
{
    return !state->explored || view == VIEW_TREE || view == VIEW_LADDERS;
}

void app_show(app *state, view_id view)
{
    state->view = view;
    state->view_asked_for = true;
}

const char *app_view_name(view_id view)
{
    static const char *const names[VIEW_COUNT] = {"Play", "Tree", "Ladders", "Review"};
    return names[view];
}

bool app_shows_par(const app *state)
{
    return state->options.show_par || state->play->par_known;
}

tree_browser *app_tree(app *state)
{
    if (state->tree)
        return state->tree;
    board *puzzle = app_board(state);
    const game *play = app_game(state);
    bool playing = play && play->phase == PHASE_PLAYING;
    state->tree =
        tree_browser_new(puzzle, playing ? game_current(play) : puzzle->start,
                         play && game_has_secrets(play), play ? game_ladder(play) : (word_span){0});
    return state->tree;
}

bool app_exploring_costs_a_hint(app *state)
{
    const game *play = app_game(state);
    return play && game_charges_for_exploring(play, tree_root(app_tree(state)->growth));
}

bool app_ladders_are_secret(const app *state)
{
    const game *play = app_game(state);
    return play && game_has_secrets(play) && !play->hunting;
}

void app_show_ladders_from(app *state, word_id from)
{
    ladder_browser_free(state->ladders);
    state->ladders = ladder_browser_new(app_board(state), app_game(state), from);
}

ladder_browser *app_ladders(app *state)
{
    board *puzzle = app_board(state);
    if (!state->ladders && !app_ladders_are_secret(state) && board_ladders(puzzle, puzzle->start))
        app_show_ladders_from(state, puzzle->start);
    return state->ladders;
}

void app_explain_no_ladders(app *state, buffer *out)
{
    board *puzzle = app_board(state);
    if (app_ladders_are_secret(state))
        buffer_add(out, "Show every shortest ladder? " APP_REVEAL_WARNING);
    else if (puzzle->goal == WORD_NONE)
        buffer_add(out, "Ladders need a goal. Give one with :goal WORD.");
    else
        explain_no_ladder(puzzle, out);
}

definitions *app_meanings(const app *state)
{
    return library_find(&state->lists, &app_board(state)->rules)->is_english ? state->meanings
                                                                             : NULL;
}

bool app_define(app *state, word_id word, size_t limit, buffer *out)
{
    const char *text = dictionary_text(app_board(state)->words, word);
    return app_meanings(state) && definitions_describe(app_meanings(state), text, limit, out);
}
