#include "config.h"

#include "ui/curses/title_line.h"

#include "game/review.h"

static void add_subject(const app *state, buffer *out)
{
    const board *puzzle = app_board(state);
    buffer_add(out, board_name(puzzle, puzzle->start).text);
    if (puzzle->goal != WORD_NONE)
        buffer_printf(out, " → %s", board_name(puzzle, puzzle->goal).text);
}

static int tab_width(const app *state, view_id id, bool all)
{
    bool drawn = all ? app_has_view(state, id) : id == state->view;
    return drawn ? text_width(app_view_name(id)) + 2 : 0;
}

/* Draws the views' names from the right, or only the one in hand if `room` is short. */
static int draw_tabs(display *shown, canvas line, int room)
{
    const app *state = shown->state;
    int width = 0;
    for (view_id id = 0; id < VIEW_COUNT; id++)
        width += tab_width(state, id, true);
    bool all = width <= room;
    int left = line.width - (all ? width : tab_width(state, state->view, false));
    shown->tab_edges[0] = line.left + left;
    for (int id = 0, column = left; id < VIEW_COUNT; id++) {
        bool current = (view_id)id == state->view;
        buffer name = {0};
        buffer_printf(&name, current ? "[%s]" : " %s ", app_view_name((view_id)id));
        if (tab_width(state, (view_id)id, all) > 0)
            column =
                canvas_put(line, 0, column, current ? ROLE_MARKED : ROLE_QUIET, buffer_text(&name));
        shown->tab_edges[id + 1] = line.left + column;
        buffer_free(&name);
    }
    return left;
}

void title_line_draw(display *shown, canvas line)
{
    const app *state = shown->state;
    buffer subject = {0}, lead = {0};
    add_subject(state, &subject);
    if (app_game(state))
        review_describe_origin(state->play->origin, &lead);
    buffer_add(&lead, lead.size > 0 ? "   " : PACKAGE "   ");
    int width = text_width(buffer_text(&subject));
    line.width = draw_tabs(shown, line, line.width - width - 1) - 1;
    int column = 0;
    if (text_width(buffer_text(&lead)) + width <= line.width)
        column = canvas_put(line, 0, 0, ROLE_ACCENT, buffer_text(&lead));
    canvas_line(line, 0, column, ROLE_STRONG, buffer_text(&subject));
    buffer_free(&subject);
    buffer_free(&lead);
}
