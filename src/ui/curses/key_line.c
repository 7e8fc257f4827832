#include "config.h"

#include "ui/curses/key_line.h"

#include "app/app.h"
#include "app/menus/menu.h"
#include "app/reply.h"
#include "ui/curses/prompt.h"

enum { KEY_GAP = 2, ROOM_FOR_ALL = 60 };

static bool escape_edits(struct display *display)
{
    (void)display;
    return prompt_keeps_escape();
}

static bool escape_closes(struct display *display)
{
    return !escape_edits(display);
}

static bool is_command_line(struct display *display)
{
    return display->app->reply.kind != REPLY_REQUEST;
}

static bool has_views(struct display *display)
{
    return display->app->views.current != VIEW_MENU && !view_is_a_page(display) &&
           app_has_view(display->app, VIEW_TREE);
}

static bool escape_ends_run(struct display *display)
{
    return !view_is_a_page(display) && display->app->run.is_on;
}

static bool escape_goes_home(struct display *display)
{
    return !view_is_a_page(display) && app_back_is_home(display->app) && !escape_ends_run(display);
}

static bool escape_goes_back(struct display *display)
{
    return view_is_a_page(display) || app_can_go_back(display->app);
}

static bool can_quit(struct display *display)
{
    return !app_takes_a_word(display->app) && !view_is_a_page(display);
}

static bool quits_at_home(struct display *display)
{
    return can_quit(display) && display->app->views.current == VIEW_MENU &&
           display->app->views.menu.shape == MENU_HOME;
}

static bool quits_elsewhere(struct display *display)
{
    return can_quit(display) && !quits_at_home(display);
}

static bool has_help(struct display *display)
{
    return !view_is_a_page(display);
}

static const binding prompting[] = {
    {.name = N_("Enter"), .label = N_("done")},
    {.name = N_("Esc"), .label = N_("close"), .applies = escape_closes},
    {.name = "^C", .label = N_("close"), .applies = escape_edits},
    {.name = N_("Tab"), .label = N_("complete"), .applies = is_command_line},
    {.name = "↑", .label = N_("history"), .applies = is_command_line},
    {0}};

/* The ways out always have room. A narrow window leaves the others to the help. */
static const binding ways_out[] = {{KEY_ESCAPE, N_("Esc"), N_("stop"), .applies = escape_ends_run},
                                   {KEY_ESCAPE, N_("Esc"), N_("menu"), .applies = escape_goes_home},
                                   {KEY_ESCAPE, N_("Esc"), N_("back"), .applies = escape_goes_back},
                                   {'q', "q", N_("quit"), .applies = quits_at_home},
                                   {0}};
static const binding to_views[] = {{'\t', N_("Tab"), N_("view"), .applies = has_views}, {0}};
static const binding to_help[] = {{KEY_F(1), "F1", N_("help"), .applies = has_help}, {0}};
static const binding to_quit[] = {{'q', "q", N_("quit"), .applies = quits_elsewhere}, {0}};

/* Draws as many keys as end by column `end`, and returns the column after them. A canvas of no
 * height only measures. */
static int draw_keys(struct display *display, const binding *keys, canvas line, int column, int end)
{
    for (const binding *key = keys; key->name; key++) {
        if (!key->label || !binding_applies(key, display))
            continue;
        const char *name = _(key->name), *label = _(key->label);
        int after = column + text_width(name) + 1 + text_width(label);
        if (after > end)
            break;
        canvas_put(line, 0, canvas_put(line, 0, column, ROLE_ACCENT, name) + 1, ROLE_QUIET, label);
        if (key->code && line.height > 0)
            display_add_button(display, line, column, after, (button){.code = key->code});
        column = after + KEY_GAP;
    }
    return column;
}

void key_line_draw(struct display *display, const view *current, canvas line)
{
    if (prompt_is_open() || display->app->reply.kind == REPLY_QUESTION) {
        const binding answering[] = {{'y', (char[]){*_("yes"), '\0'}, .label = N_("yes")},
                                     {'n', "n", .label = N_("no")},
                                     {0}};
        draw_keys(display, prompt_is_open() ? prompting : answering, line, 0, line.width);
        return;
    }
    canvas nowhere = canvas_part(line, 0, 0, 0, line.width);
    int kept = draw_keys(display, ways_out, nowhere, 0, line.width);
    int views =
        line.width < ROOM_FOR_ALL ? 0 : draw_keys(display, to_views, nowhere, 0, line.width);
    int help = line.width < ROOM_FOR_ALL ? 0 : draw_keys(display, to_help, nowhere, 0, line.width);

    int column = draw_keys(display, view_keys(current, display).list, line, 0,
                           line.width - kept - views - help);
    column = draw_keys(display, to_views, line, column, views ? line.width : 0);
    column = draw_keys(display, ways_out, line, column, line.width);
    column = draw_keys(display, to_help, line, column, line.width);
    draw_keys(display, to_quit, line, column, line.width);
}
