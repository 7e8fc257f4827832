/* A reply too long for the status lines, such as the help, as a page that scrolls. */
#include "config.h"

#include "ui/curses/view.h"

enum { WIDE_COLUMN = 24, NARROW_COLUMN = 11, WIDE_PAGE = 70 };

static bool is_long(struct display *display)
{
    return display->page_top > 0 || display->page_rows_below > 0;
}

static const binding keys[] = {
    {0, "Esc", "back", NULL, NULL, NULL},
    {0, "↑↓", "scroll", NULL, NULL, is_long},
    {0, "Space", "next page", NULL, NULL, is_long},
    {0},
};

static void add_keys_of(view_id id, buffer *out)
{
    buffer_printf(out, "\nKeys in %s\n", views_name(id));
    for (const binding *key = view_for(id)->keys; key->name; key++)
        if (key->help)
            buffer_printf(out, "%s\t%s\n", key->name, key->help);
}

/* The view in hand comes first. A line without a tab is a heading. */
static void add_help(const struct app *app, buffer *out)
{
    buffer_add(out,
               "Help\n"
               "\tTurn the start into the goal, changing one letter at a time, with a "
               "real word at every step: COLD, CORD, CARD, WARD, WARM. Par is the fewest steps "
               "there can be, but any ladder wins.\n\n"
               "Tab\tthe next view; Shift-Tab goes back\n"
               ":\ta command, from the lists below; Tab completes it\n"
               "Ctrl-C\tleave; the game is saved\n");
    for (unsigned i = 0; i < VIEW_COUNT; i++)
        if (app_has_view(app, (app->views.current + i) % VIEW_COUNT))
            add_keys_of((app->views.current + i) % VIEW_COUNT, out);
    buffer_printf(out, "\n%s", buffer_text(&app->reply.text));
}

/* The blocks that bars are made of, U+2580 to U+25BF, begin with these bytes. */
static void put_with_bar(canvas area, int row, int column, role look, const buffer *line)
{
    const char *text = buffer_text(line);
    const char *bar = strstr(text, "\xE2\x96");
    canvas_put(area, row, column, look, text);
    if (bar)
        canvas_put(area, row, column + text_width_of(text, (size_t)(bar - text)), ROLE_ACCENT, bar);
}

/* Lays one line out from `row`, which may be above the page, and returns the row after it. */
static int draw_line(canvas area, int row, char *line, role look)
{
    char *tab = strchr(line, '\t');
    int indent = 0;
    if (tab) {
        *tab = '\0';
        if (*line) {
            indent = area.width >= WIDE_PAGE ? WIDE_COLUMN : NARROW_COLUMN;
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
        put_with_bar(area, row++, indent, look, &part);
        indent = tab ? indent : 2;
    } while (*rest);
    buffer_free(&part);
    return row;
}

/* Returns how many rows the text takes. Cuts it up. */
static int draw_lines(canvas area, int top, char *text, role look)
{
    int row = -top;
    for (char *line; (line = strsep(&text, "\n"));)
        row = draw_line(area, row, line, look);
    return row + top;
}

static void draw(struct display *display, canvas area)
{
    const struct app *app = display->app;
    buffer text = {0};
    if (app->reply.kind == REPLY_HELP)
        add_help(app, &text);
    else
        buffer_printf(&text, "%s%s", app_board(app) ? "" : "\n", buffer_text(&app->reply.text));
    char *title = buffer_take(&text);
    char *lines = title + strcspn(title, "\n");
    if (*lines)
        *lines++ = '\0';
    int roomy = area.height > 12;
    canvas_line(area, 0, 0, ROLE_STRONG, title);

    canvas page = canvas_part(area, 1 + roomy, 0, area.height, area.width);
    role look = app->reply.kind == REPLY_HELP ? ROLE_STRONG : ROLE_PLAIN;
    char *measured = memory_copy_text(lines);
    int rows = draw_lines(canvas_part(page, 0, 0, 0, page.width), 0, measured, look);
    display->page_top = number_clamp(display->page_top, 0, rows - page.height);
    display->page_rows_below = NUMBER_MAX(rows - page.height - display->page_top, 0);
    draw_lines(page, display->page_top, lines, look);
    free(measured);
    free(title);
}

static void describe(struct display *display, int width, status *out)
{
    (void)width;
    if (display->page_rows_below > 0)
        buffer_printf(&out->caption, "↓ %s",
                      number_of((uint64_t)display->page_rows_below, "more line").text);
}

static void travel(struct display *display, motion how)
{
    display->page_top = NUMBER_MAX(NUMBER_MIN(display->page_top, MOTION_FAR) + how.rows, 0);
}

const view page_view = {keys, 0, draw, describe, NULL, travel, NULL};
