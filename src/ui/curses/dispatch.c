#include "config.h"

#include "ui/curses/dispatch.h"

#include "app/app.h"
#include "app/commands/commands.h"
#include "app/reply.h"
#include "base/number.h"
#include "ui/curses/frame.h"
#include "ui/curses/prompt.h"
#include "ui/locale.h"

#include <stdlib.h>

enum { ROWS_KEPT_IN_PAGING = 4 };

static bool run_binding(struct display *display, int code)
{
    key_set keys = view_keys(frame_view(display), display);
    for (const binding *key = keys.list; key->name; key++) {
        if (!key->command || key->code != code)
            continue;
        if (text_ends_with(key->command, " "))
            prompt_open(":", key->command);
        else
            commands_run(display->app, key->command);
        return true;
    }
    return false;
}

static bool travel(struct display *display, int code)
{
    motion how;
    if (!frame_view(display)->travel ||
        !keyboard_motion(code, NUMBER_MAX(display->body.height - ROWS_KEPT_IN_PAGING, 1), &how))
        return false;
    frame_view(display)->travel(display, how);
    return true;
}

static void click(struct display *display, const keystroke *key)
{
    const canvas *figure = &display->figure;
    int row = key->row - figure->top;
    if (frame_view(display)->point && row >= 0 && row < figure->height)
        frame_view(display)->point(display, row, key->column - figure->left);
}

static void press_in_any_view(struct display *display, const keystroke *key)
{
    struct app *app = display->app;
    int code = key->code;
    if (code == '\t' || code == KEY_BTAB)
        app_turn_view(app, code == '\t');
    else if (code == ':')
        prompt_open(":", "");
    else if (code == KEY_F(1) || code == '?')
        commands_run(app, "help");
    else if (code == 'q')
        commands_run(app, "quit");
    else if (code == KEY_ESCAPE)
        commands_run(app, "back");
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
    display->page_top = 0;
    if (run_binding(display, code))
        return;
    reply_clear(&display->app->reply);
    if (code == ':' || code == '\t' || code == KEY_BTAB)
        press_in_any_view(display, key);
}

static void press_in_view(struct display *display, const keystroke *key)
{
    struct app *app = display->app;
    const view *current = frame_view(display);
    if (current == &page_view) {
        press_on_page(display, key);
    } else if (app->reply.kind == REPLY_QUESTION && key->code != ':' && key->code != KEY_F(1)) {
        commands_answer(app, locale_means_yes(key->code));
    } else {
        reply_clear(&app->reply);
        if (!run_binding(display, key->code) && !(current->press && current->press(display, key)) &&
            !travel(display, key->code))
            press_in_any_view(display, key);
    }
}

static void press_at_prompt(struct display *display, const keystroke *key)
{
    char *line = prompt_press(key);
    if (line && display->app->reply.kind == REPLY_REQUEST)
        commands_supply(display->app, line);
    else if (line)
        commands_run(display->app, line);
    else if (!prompt_is_open())
        reply_clear(&display->app->reply);
    free(line);
}

/* A click on a key's name is that key. False for one that has been dealt with. */
static bool translate_click(struct display *display, keystroke *key)
{
    for (size_t i = 0; key->code == KEY_CLICK && i < display->button_count; i++) {
        const button *place = &display->buttons[i];
        if (key->row != place->row || key->column < place->left || key->column >= place->right)
            continue;
        if (!place->code) {
            reply_clear(&display->app->reply);
            app_show(display->app, place->view);
            return false;
        }
        key->code = place->code;
    }
    return true;
}

void dispatch_key(struct display *display, const keystroke *pressed)
{
    keystroke key = *pressed;
    if (key.code == KEY_LEAVE ||
        (key.code == CONTROL('C') && !(prompt_is_open() && frame_has_room()))) {
        commands_run(display->app, "quit");
    } else if (key.code == KEY_RESIZE || (key.code == KEY_UNKNOWN && !prompt_is_open()) ||
               !frame_has_room()) {
        return;
    } else if (prompt_is_open()) {
        press_at_prompt(display, &key);
    } else if (key.code == CONTROL('L')) {
        clearok(curscr, TRUE);
    } else if (translate_click(display, &key)) {
        /* Caps Lock changes no key. What is typed is taken from the bytes. */
        if (key.code >= 'A' && key.code <= 'Z')
            key.code += 'a' - 'A';
        press_in_view(display, &key);
    }
}
