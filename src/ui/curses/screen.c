#include "config.h"

#include "ui/curses/screen.h"

#include "ui/curses/frame.h"
#include "ui/curses/prompt.h"
#include "ui/curses/terminal.h"
#include "ui/meter.h"
#include "ui/signals.h"

enum { ANIMATION_MILLISECONDS = 600, ROWS_KEPT_IN_PAGING = 4 };

static const char goal_request[] = "goal ";

/* Resets what was about an earlier state of the game. */
static void keep_up(struct display *display)
{
    if (frame_view(display) != &page_view)
        display->page_top = 0;
    if (frame_view(display) != &tree_view || prompt_is_open())
        display->animating = false;
}

static void redraw(void *shown)
{
    keep_up(shown);
    frame_draw(shown);
}

static void go_to_view(struct display *display, view_id id)
{
    display->app->views.current = id;
    if (id == VIEW_LADDERS && app_board(display->app)->goal == WORD_NONE)
        prompt_open(goal_request);
}

static void go_round(struct display *display, unsigned turn)
{
    view_id id = display->app->views.current;
    do
        id = (id + turn) % VIEW_COUNT;
    while (!app_has_view(display->app, id));
    go_to_view(display, id);
}

static void click(struct display *display, const keystroke *key)
{
    const view *current = frame_view(display);
    int row = key->row - display->body.top;
    for (view_id id = 0; key->row == 0 && id < VIEW_COUNT; id++)
        if (key->column >= display->tab_edges[id] && key->column < display->tab_edges[id + 1])
            go_to_view(display, id);
    if (current->point && row >= 0 && row < display->body.height)
        current->point(display, row, key->column - display->body.left);
}

static bool run_binding(struct display *display, int code)
{
    for (const binding *key = frame_view(display)->keys; key->name; key++) {
        if (!key->command || key->code != code || !binding_applies(key, display))
            continue;
        if (key->command[strlen(key->command) - 1] == ' ')
            prompt_open(key->command);
        else
            commands_run(display->app, key->command);
        return true;
    }
    return false;
}

static bool travel(struct display *display, int code)
{
    motion how;
    if (!keyboard_motion(code, NUMBER_MAX(display->body.height - ROWS_KEPT_IN_PAGING, 1), &how))
        return false;
    frame_view(display)->travel(display, how);
    return true;
}

static void press_in_any_view(struct display *display, const keystroke *key)
{
    struct app *app = display->app;
    int code = key->code;
    if (code == '\t' || code == KEY_BTAB)
        go_round(display, code == '\t' ? 1 : VIEW_COUNT - 1);
    else if (code == ':')
        prompt_open("");
    else if (code == KEY_F(1) || code == '?')
        commands_run(app, "help");
    else if (code == 'q')
        commands_run(app, "quit");
    else if (code == KEY_ESCAPE && app->hand.game)
        commands_run(app, "play");
    else if (code == KEY_CLICK)
        click(display, key);
    else if (code == KEY_LONG_PASTE)
        reply_refuse(&app->reply, KEYBOARD_LONG_PASTE);
}

/* A page scrolls, and any other key closes it. Only a few of those mean anything more. */
static void press_on_page(struct display *display, const keystroke *key)
{
    int code = key->code;
    if (travel(display, code == ' ' && display->page_rows_below > 0 ? KEY_NPAGE : code))
        return;
    reply_clear(&display->app->reply);
    if (code == ':' || code == '\t' || code == KEY_BTAB || (code == KEY_CLICK && key->row == 0))
        press_in_any_view(display, key);
}

static void press_in_view(struct display *display, const keystroke *key)
{
    struct app *app = display->app;
    const view *current = frame_view(display);
    bool was_asked = app->reply.kind == REPLY_QUESTION;
    if (current == &page_view && !was_asked) {
        press_on_page(display, key);
    } else if (was_asked && ((key->code != ':' && key->code != KEY_F(1)) || !app_board(app))) {
        commands_answer(app, key->code == 'y' || key->code == 'Y');
    } else {
        reply_clear(&app->reply);
        if (!(current->press && current->press(display, key)) && !run_binding(display, key->code) &&
            !travel(display, key->code))
            press_in_any_view(display, key);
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

static void press_at_prompt(struct display *display, const keystroke *key)
{
    if (passes_by_request(key)) {
        prompt_close();
        press_in_view(display, key);
        return;
    }
    char *line = prompt_press(key);
    if (line)
        commands_run(display->app, line);
    free(line);
}

static void press(struct display *display, const keystroke *key)
{
    int code = key->code;
    if (code == KEY_LEAVE || (code == CONTROL('C') && !(prompt_is_open() && frame_has_room())))
        commands_run(display->app, "quit");
    else if (code == KEY_RESIZE || code == KEY_UNKNOWN || !frame_has_room())
        return;
    else if (prompt_is_open())
        press_at_prompt(display, key);
    else if (code == CONTROL('L'))
        clearok(curscr, TRUE);
    else
        press_in_view(display, key);
}

/* Resuming a game may mean reading a long list. Every move is saved, so leaving then is safe. */
static void show_progress(void *shown, const char *task, uint64_t done, uint64_t total)
{
    int waiting = keyboard_peek();
    if (waiting == CONTROL('C') || waiting == TERMINAL_GONE) {
        flushinp();
        terminal_close();
        signals_pass_on();
        exit(EXIT_SUCCESS);
    }
    frame_draw_progress(shown, meter_words(task, done, total).text);
}

bool screen_run(struct app *app, glyph_set glyphs)
{
    if (!terminal_open(!app->settings.no_mouse))
        return false;
    keyboard_start();
    struct display display = {.app = app, .paints = {theme_start(app->settings.theme), glyphs}};
    progress watcher = {show_progress, &display};
    app->library.watcher = &watcher;
    prompt_prepare(app->hand.folder, redraw, &display);
    while (!app->done && (app_board(app) || app->reply.kind == REPLY_QUESTION)) {
        keystroke key;
        redraw(&display);
        keyboard_read(&key, display.animating && frame_has_room() ? ANIMATION_MILLISECONDS
                                                                  : TERMINAL_FOR_EVER);
        press(&display, &key);
    }
    app->library.watcher = NULL;
    prompt_finish();
    picture_free(&display.drawn);
    terminal_close();
    return true;
}
