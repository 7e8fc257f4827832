#include "config.h"

#include "ui/curses/screen.h"

#include "ui/curses/frame.h"
#include "ui/curses/prompt.h"
#include "ui/curses/terminal.h"
#include "ui/meter.h"

enum { ANIMATION_MILLISECONDS = 600, ROWS_KEPT_IN_PAGING = 4 };

static const char goal_request[] = "goal ";

/* Resets what was about an earlier state of the game. */
static void keep_up(display *shown)
{
    const app *state = shown->state;
    if (state->play && shown->changes_seen != state->changes) {
        const board *puzzle = state->play->puzzle;
        entry_start(&shown->row, dictionary_text(puzzle->words, game_current(state->play)),
                    puzzle->rules.moves & MOVES_ADD_DROP);
        shown->changes_seen = state->changes;
        shown->rungs_scrolled = shown->review_step = shown->review_top = 0;
    }
    if (frame_view(shown) != &page_view)
        shown->page_top = 0;
    if (frame_view(shown) != &tree_view || prompt_is_open())
        shown->animating = false;
}

static void redraw(void *shown)
{
    keep_up(shown);
    frame_draw(shown);
}

static void go_to_view(display *shown, view_id id)
{
    shown->state->view = id;
    if (id == VIEW_LADDERS && app_board(shown->state)->goal == WORD_NONE)
        prompt_open(goal_request);
}

static void go_round(display *shown, unsigned turn)
{
    view_id id = shown->state->view;
    do
        id = (id + turn) % VIEW_COUNT;
    while (!app_has_view(shown->state, id));
    go_to_view(shown, id);
}

static void click(display *shown, const keystroke *key)
{
    const view *current = frame_view(shown);
    int row = key->row - shown->body.top;
    for (view_id id = 0; key->row == 0 && id < VIEW_COUNT; id++)
        if (key->column >= shown->tab_edges[id] && key->column < shown->tab_edges[id + 1])
            go_to_view(shown, id);
    if (current->point && row >= 0 && row < shown->body.height)
        current->point(shown, row, key->column - shown->body.left);
}

static bool run_binding(display *shown, int code)
{
    for (const binding *key = frame_view(shown)->keys; key->name; key++) {
        if (!key->command || key->code != code || !binding_applies(key, shown))
            continue;
        if (key->command[strlen(key->command) - 1] == ' ')
            prompt_open(key->command);
        else
            commands_run(shown->state, key->command);
        return true;
    }
    return false;
}

static bool travel(display *shown, int code)
{
    motion how;
    if (!keyboard_motion(code, NUMBER_MAX(shown->body.height - ROWS_KEPT_IN_PAGING, 1), &how))
        return false;
    frame_view(shown)->travel(shown, how);
    return true;
}

static void press_in_any_view(display *shown, const keystroke *key)
{
    app *state = shown->state;
    int code = key->code;
    if (code == '\t' || code == KEY_BTAB)
        go_round(shown, code == '\t' ? 1 : VIEW_COUNT - 1);
    else if (code == ':')
        prompt_open("");
    else if (code == KEY_F(1) || code == '?')
        commands_run(state, "help");
    else if (code == 'q')
        commands_run(state, "quit");
    else if (code == KEY_ESCAPE && state->play)
        commands_run(state, "play");
    else if (code == KEY_CLICK)
        click(shown, key);
    else if (code == KEY_LONG_PASTE)
        app_refuse(state, "That paste is too long: the limit is 4 KiB.");
}

/* A page scrolls, and any other key closes it. Only a few of those mean anything more. */
static void press_on_page(display *shown, const keystroke *key)
{
    int code = key->code;
    if (travel(shown, code == ' ' && shown->page_rows_below > 0 ? KEY_NPAGE : code))
        return;
    app_clear_reply(shown->state);
    if (code == ':' || code == '\t' || code == KEY_BTAB || (code == KEY_CLICK && key->row == 0))
        press_in_any_view(shown, key);
}

static void press_in_view(display *shown, const keystroke *key)
{
    app *state = shown->state;
    const view *current = frame_view(shown);
    bool was_asked = state->reply == REPLY_QUESTION;
    if (current == &page_view) {
        press_on_page(shown, key);
    } else if (was_asked && key->code != ':' && key->code != KEY_F(1)) {
        commands_answer(state, key->code == 'y' || key->code == 'Y');
    } else if (key->code != KEY_ENTER || current != &play_view || display_is_typing(shown)) {
        /* Enter after a win does nothing at all, so that a double press cannot wipe it away. */
        app_clear_reply(state);
        if (!(current->press && current->press(shown, key)) && !run_binding(shown, key->code) &&
            !travel(shown, key->code))
            press_in_any_view(shown, key);
    }
}

/* Tab goes on round the views when it only came upon the request for a goal. */
static bool passes_by_request(const keystroke *key)
{
    buffer text = {0};
    prompt_text(&text);
    bool passes = (key->code == '\t' || key->code == KEY_BTAB) && text.size > 0 &&
                  strcmp(text.bytes + 1, goal_request) == 0;
    buffer_free(&text);
    return passes;
}

static void press_at_prompt(display *shown, const keystroke *key)
{
    if (passes_by_request(key)) {
        prompt_close();
        press_in_view(shown, key);
        return;
    }
    char *line = prompt_press(key);
    if (line)
        commands_run(shown->state, line);
    free(line);
}

static void press(display *shown, const keystroke *key)
{
    int code = key->code;
    if (code == KEY_LEAVE || (code == CONTROL('C') && !(prompt_is_open() && frame_has_room())))
        commands_run(shown->state, "quit");
    else if (code == KEY_RESIZE || code == KEY_UNKNOWN || !frame_has_room())
        return;
    else if (prompt_is_open())
        press_at_prompt(shown, key);
    else if (code == CONTROL('L'))
        clearok(curscr, TRUE);
    else
        press_in_view(shown, key);
}

/* Resuming a game may mean reading a long list. Every move is saved, so leaving then is safe. */
static void show_progress(void *shown, const char *task, uint64_t done, uint64_t total)
{
    int waiting = keyboard_peek();
    if (waiting == CONTROL('C') || waiting == TERMINAL_GONE) {
        flushinp();
        terminal_close();
        terminal_pass_on_signal();
        exit(EXIT_SUCCESS);
    }
    frame_draw_progress(shown, meter_words(task, done, total).text);
}

bool screen_run(app *state, glyph_set glyphs)
{
    if (!terminal_open(!state->options.no_mouse))
        return false;
    keyboard_start();
    display shown = {.state = state, .paints = {theme_start(state->options.theme), glyphs}};
    progress watcher = {show_progress, &shown};
    state->lists.watcher = &watcher;
    prompt_prepare(state->folder, redraw, &shown);
    while (!state->done) {
        keystroke key;
        redraw(&shown);
        keyboard_read(&key, shown.animating && frame_has_room() ? ANIMATION_MILLISECONDS
                                                                : TERMINAL_FOR_EVER);
        press(&shown, &key);
    }
    state->lists.watcher = NULL;
    prompt_finish();
    picture_free(&shown.drawn);
    terminal_close();
    return true;
}

void screen_pass_on_signal(void)
{
    terminal_pass_on_signal();
}
