/* A reply too long for the status lines, such as the help, as a page that scrolls. */
#include "config.h"

#include "app/app.h"
#include "app/contest.h"
#include "app/reply.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/number.h"
#include "game/share.h"
#include "ui/curses/view.h"

enum { WIDE_COLUMN = 24, KEY_COLUMN = 11, WIDE_PAGE = 70 };

static bool is_long(struct display *display)
{
    return display->page_top > 0 || display->page_rows_below > 0;
}

static bool is_help(struct display *display)
{
    return display->app->reply.kind == REPLY_HELP;
}

static const binding keys[] = {
    {0, "↑↓", N_("scroll"), NULL, NULL, is_long},
    {'c', "c", N_("all commands"), NULL, "commands", is_help},
    {' ', N_("Space"), N_("next page"), NULL, NULL, is_long},
    {0},
};

/* A line without a tab is a heading, and one that begins with a tab is a paragraph. */
static void add_help(struct display *display, buffer *out)
{
    buffer_printf(out, "%s\n\t%s\n\n", _("Help"),
                  _("Turn the start into the goal, one letter at a time, with a real word at "
                    "every step: COLD, CORD, CARD, WARD, WARM. Par is the fewest steps there can "
                    "be, but any ladder wins. A blue letter is in its place for the goal, and an "
                    "orange one is still the start's."));
    key_set offered = view_keys(view_in_hand(display->app), display);
    for (const binding *key = offered.list; key->name; key++)
        if (key->help)
            buffer_printf(out, "%s\t%s\n", _(key->name), _(key->help));
    if (display->app->views.current != VIEW_MENU && app_has_view(display->app, VIEW_TREE))
        buffer_printf(out, "%s\t%s\n", _("Tab"), _("the next view: Play, Tree, Ladders, Review"));
    buffer_printf(out, "%s\t%s\n%s\t%s", _("Esc"), _("back, or Home"), _("Ctrl-C"),
                  _("leave; every move is saved"));
}

/* No terminal says whether it has taken the text, so the text stays in sight to be selected. */
static void add_shared(struct display *display, buffer *out)
{
    buffer_printf(out, "%s\n", _("Your result, to share"));
    contest_share(display->app, SHARE_IN_SHAPES, out);

    /* A command that is selected from the screen must still run if it takes two lines. */
    char *code = strstr(strrchr(out->bytes, '\n'), " --challenge ");
    if (code && text_width(strrchr(out->bytes, '\n') + 1) > display->body.width) {
        char *rest = memory_copy_text(code);
        buffer_truncate(out, (size_t)(code - out->bytes));
        buffer_printf(out, " \\\n%s", rest);
        free(rest);
    }
    buffer_add(out, "\n\n\t");
    if (app_game(display->app) && share_marks_help(app_game(display->app)))
        buffer_printf(out, "%s ", _("A ? marks a step that had help."));
    if (display->copied)
        buffer_printf(out, "%s ",
                      getenv("TMUX") ? _("Sent to the clipboard, if tmux has 'set-clipboard on'.")
                                     : _("Sent to the clipboard, if your terminal allows that."));
    buffer_add(
        out, _("You can select it here with Shift held, and it is printed again when you leave."));
}

/* Lays one line out from `row`, which may be above the page, and returns the row after it. */
static int draw_line(canvas area, int row, char *line, int tab_column, role look)
{
    char *tab = strchr(line, '\t');
    int indent = 0;
    if (tab) {
        *tab = '\0';
        if (*line) {
            indent = tab_column;
            row += canvas_put(area, row, 1, ROLE_ACCENT, line) >= indent;
        }
        line = tab + 1;
        look = ROLE_PLAIN;
    }

    buffer part = {0};
    const char *rest = line;
    do {
        const char *start = rest;
        buffer_truncate(&part, 0);
        buffer_add_bytes(&part, start, text_wrap(start, area.width - indent, &rest));
        canvas_signs(area, row++, indent, look, buffer_text(&part));
        indent = tab ? indent : 2;
    } while (*rest);
    buffer_free(&part);
    return row;
}

/* Returns how many rows the text takes. */
static int draw_lines(canvas area, int top, const char *text, bool lists_commands)
{
    int row = -top,
        tab_column = lists_commands && area.width >= WIDE_PAGE ? WIDE_COLUMN : KEY_COLUMN;
    char *copy = memory_copy_text(text);
    for (char *rest = copy, *line; (line = strsep(&rest, "\n"));)
        row = draw_line(area, row, line, tab_column, lists_commands ? ROLE_STRONG : ROLE_PLAIN);
    free(copy);
    return row + top;
}

static void draw(struct display *display, canvas area)
{
    const struct reply *reply = &display->app->reply;
    buffer text = {0};
    if (reply->kind == REPLY_HELP)
        add_help(display, &text);
    else if (reply->kind == REPLY_SHARE)
        add_shared(display, &text);
    else
        buffer_add(&text, buffer_text(&reply->text));
    char *title = buffer_take(&text);
    char *lines = title + strcspn(title, "\n");
    if (*lines)
        *lines++ = '\0';

    canvas_line(area, 0, 0, ROLE_STRONG, title);
    canvas page = canvas_part(area, area.height > 12 ? 2 : 1, 0, area.height, area.width);
    bool lists_commands = reply->kind == REPLY_COMMANDS;
    int rows = draw_lines(canvas_part(page, 0, 0, 0, page.width), 0, lines, lists_commands);
    display->page_top = number_clamp(display->page_top, 0, rows - page.height);
    display->page_rows_below = NUMBER_MAX(rows - page.height - display->page_top, 0);
    draw_lines(page, display->page_top, lines, lists_commands);
    free(title);
}

static void travel(struct display *display, motion how)
{
    display->page_top = NUMBER_MAX(NUMBER_MIN(display->page_top, MOTION_FAR) + how.rows, 0);
}

const view page_view = {keys, 0, 0, draw, .travel = travel};
