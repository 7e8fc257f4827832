#include "config.h"

#include "ui/curses/title_line.h"

#include "app/app.h"
#include "app/menus/menu.h"
#include "puzzle/puzzle.h"

static void add_subject(const struct app *app, buffer *out)
{
    const struct board *board = app_board(app);
    if (app_game(app)) {
        puzzle_add_ends(&app_game(app)->puzzle, out);
        return;
    }
    buffer_add(out, board_name(board, board->start).text);
    if (board->goal != WORD_NONE)
        buffer_printf(out, " → %s", board_name(board, board->goal).text);
}

static int tab_width(const struct app *app, view_id id, bool all)
{
    bool drawn = all ? app_has_view(app, id) : id == app->views.current;
    return drawn && app_has_view(app, VIEW_TREE) ? text_width(views_name(id)) + 2 : 0;
}

/* Draws the views' names from the right, or only the one in hand if `room` is short. */
static int draw_tabs(struct display *display, canvas line, int room)
{
    const struct app *app = display->app;
    int width = 0;
    for (view_id id = 0; id < VIEW_MENU; id++)
        width += tab_width(app, id, true);
    bool all = width <= room;
    int left = line.width - (all ? width : tab_width(app, app->views.current, false));

    int column = left;
    for (view_id id = 0; id < VIEW_MENU; id++) {
        int end = column + tab_width(app, id, all);
        bool current = id == app->views.current;
        if (end == column)
            continue;
        canvas_put(line, 0, column + 1, current ? ROLE_MARKED : ROLE_QUIET, views_name(id));
        canvas_put(line, 0, column, ROLE_MARKED, current ? "[" : " ");
        canvas_put(line, 0, end - 1, ROLE_MARKED, current ? "]" : " ");
        display_add_button(display, line, column, end, (button){.view = id});
        column = end;
    }
    return left;
}

static void draw_for_board(struct display *display, canvas line)
{
    const struct app *app = display->app;
    buffer subject = {0}, lead = {0};
    add_subject(app, &subject);
    if (app_game(app))
        puzzle_add_caption(&app_game(app)->puzzle, &lead);
    if (lead.size == 0)
        buffer_add(&lead, app_game(app) ? PACKAGE : _("Explore"));

    int width = text_width(buffer_text(&subject));
    line.width = draw_tabs(display, line, line.width - width - 1) - 1;
    if (!text_drop_parts(&lead, line.width - width - 2))
        buffer_truncate(&lead, 0);
    int column = lead.size > 0 ? canvas_put(line, 0, 0, ROLE_ACCENT, lead.bytes) + 2 : 0;
    canvas_line(line, 0, column, ROLE_STRONG, buffer_text(&subject));
    buffer_free(&subject);
    buffer_free(&lead);
}

static void draw_for_menu(const struct menu *menu, canvas line)
{
    const char *title = menu->shape == MENU_HOME ? "" : buffer_text(&menu->title);
    bool both_fit = text_width(PACKAGE) + 2 + text_width(title) <= line.width;
    int column = both_fit ? canvas_put(line, 0, 0, ROLE_ACCENT, PACKAGE) + 2 : 0;
    if (*title) {
        canvas_line(line, 0, column, ROLE_STRONG, title);
        column += text_width(title) + 2;
    }
    date_text today = date_long_name(moment_now().day);
    if (column + text_width(today.text) <= line.width)
        canvas_put(line, 0, line.width - text_width(today.text), ROLE_QUIET, today.text);
}

void title_line_draw(struct display *display, canvas line)
{
    if (display->app->views.current == VIEW_MENU)
        draw_for_menu(&display->app->views.menu, line);
    else
        draw_for_board(display, line);
}
