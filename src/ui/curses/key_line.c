#include "config.h"

#include "ui/curses/key_line.h"

#include "ui/curses/prompt.h"

enum { NARROW = 44, KEY_GAP = 2 };

static int key_width(const binding *key)
{
    return text_width(key->name) + (*key->label ? 1 + text_width(key->label) : 0) + KEY_GAP;
}

static int draw_key(canvas line, int column, const binding *key)
{
    canvas_put(line, 0, canvas_put(line, 0, column, ROLE_ACCENT, key->name) + 1, ROLE_QUIET,
               key->label);
    return column + key_width(key);
}

static bool escape_edits(struct display *display)
{
    (void)display;
    return prompt_keeps_escape();
}

static bool escape_closes(struct display *display)
{
    return !escape_edits(display);
}

static const binding prompting[] = {{.name = "Enter", .label = "run"},
                                    {.name = "Esc", .label = "close", .applies = escape_closes},
                                    {.name = "^C", .label = "close", .applies = escape_edits},
                                    {.name = "Tab", .label = "complete"},
                                    {.name = "↑", .label = "history"},
                                    {0}};

static const binding answering[] = {
    {.name = "y", .label = "yes"}, {.name = "n", .label = "no"}, {0}};

static const binding typed_out[] = {{.name = "Tab", .label = "view"},
                                    {.name = ":help", .label = ""},
                                    {.name = ":quit", .label = ""},
                                    {0}};

static const binding pressed[] = {{.name = "Tab", .label = "view"},
                                  {.name = "F1", .label = "help"},
                                  {.name = "q", .label = "quit"},
                                  {0}};

void key_line_draw(struct display *display, const view *current, canvas line)
{
    bool asking = display->app->reply.kind == REPLY_QUESTION;
    const binding *keys = prompt_is_open() ? prompting : asking ? answering : current->keys;
    const binding *always = app_takes_a_word(display->app) ? typed_out : pressed;
    if (prompt_is_open() || asking || current == &page_view)
        always = typed_out + 1;

    binding first = always[0];
    if (line.width < NARROW && strcmp(first.name, "Tab") == 0)
        first.label = "";
    int room = line.width + KEY_GAP - key_width(&first);
    for (const binding *key = always + 1; key->name; key++)
        room -= key_width(key);
    int column = 0;
    for (const binding *key = keys; key->name; key++) {
        if (!key->label || !binding_applies(key, display))
            continue;
        if (column + key_width(key) > room)
            break;
        column = draw_key(line, column, key);
    }
    column = draw_key(line, column, &first);
    while ((++always)->name)
        column = draw_key(line, column, always);
}
