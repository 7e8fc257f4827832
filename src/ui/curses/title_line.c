#include "config.h"

#include "ui/curses/title_line.h"

static void add_subject(const struct app *app, buffer *out)
{
    const struct board *board = app_board(app);
    if (!board)
        return;
    buffer_add(out, board_name(board, board->start).text);
    if (board->goal != WORD_NONE)
        buffer_printf(out, " → %s", board_name(board, board->goal).text);
}

static int tab_width(const struct app *app, view_id id, bool all)
{
    bool drawn = all ? app_has_view(app, id) : id == app->views.current;
    return drawn ? text_width(views_name(id)) + 2 : 0;
}

/* Draws the views' names from the right, or only the one in hand if `room` is short. */
static int draw_tabs(struct display *display, canvas line, int room)
{
    const struct app *app = display->app;
    int width = 0;
    for (view_id id = 0; id < VIEW_COUNT; id++)
        width += tab_width(app, id, true);
    bool all = width <= room;
    int left = line.width - (all ? width : tab_width(app, app->views.current, false));
    display->tab_edges[0] = line.left + left;
    for (int id = 0, column = left; id < VIEW_COUNT; id++) {
        bool current = (view_id)id == app->views.current;
        buffer name = {0};
        buffer_printf(&name, current ? "[%s]" : " %s ", views_name((view_id)id));
        if (tab_width(app, (view_id)id, all) > 0)
            column =
                canvas_put(line, 0, column, current ? ROLE_MARKED : ROLE_QUIET, buffer_text(&name));
        display->tab_edges[id + 1] = line.left + column;
        buffer_free(&name);
    }
    return left;
}

void title_line_draw(struct display *display, canvas line)
{
    const struct app *app = display->app;
    buffer subject = {0}, lead = {0};
    add_subject(app, &subject);
    if (app_game(app))
        puzzle_add_title(&app->hand.game->puzzle, &lead);
    buffer_add(&lead, lead.size > 0 ? "   " : PACKAGE "   ");
    int width = text_width(buffer_text(&subject));
    line.width = draw_tabs(display, line, line.width - width - 1) - 1;
    int column = 0;
    if (text_width(buffer_text(&lead)) + width <= line.width)
        column = canvas_put(line, 0, 0, ROLE_ACCENT, buffer_text(&lead));
    canvas_line(line, 0, column, ROLE_STRONG, buffer_text(&subject));
    buffer_free(&subject);
    buffer_free(&lead);
}
