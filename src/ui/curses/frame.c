#include "config.h"

#include "ui/curses/frame.h"

#include "ui/curses/key_line.h"
#include "ui/curses/prompt.h"
#include "ui/curses/title_line.h"

enum { LEAST_COLUMNS = 40, LEAST_ROWS = 12 };

bool frame_has_room(void)
{
    return COLS >= LEAST_COLUMNS && LINES >= LEAST_ROWS;
}

const view *frame_view(const struct display *display)
{
    reply_kind reply = display->app->reply.kind;
    return reply == REPLY_PAGE || reply == REPLY_HELP || !app_board(display->app)
               ? &page_view
               : view_for(display->app->views.current);
}

static void draw_prompt(struct display *display, canvas line)
{
    buffer text = {0};
    size_t before = prompt_text(&text);
    const char *start = buffer_text(&text);
    int column = text_width_of(start, before);
    size_t skipped = column < line.width ? 0 : text_fit(start, column - line.width + 2);
    canvas_put(line, 0, 0, ROLE_STRONG, start + skipped);
    display->cursor_row = line.top;
    display->cursor_column = line.left + text_width_of(start + skipped, before - skipped);
    buffer_free(&text);
}

/* What takes the place of the view's own status lines, if anything does. */
static role gather_message(const struct display *display, buffer *out)
{
    const struct app *app = display->app;
    if (prompt_is_open()) {
        buffer_add(out, prompt_remark());
        return ROLE_PLAIN;
    }
    text_add_printable(out, buffer_text(&app->reply.notices), true);
    /* The side pane has the hints, and the Ladders view asks its own question. */
    bool shown_above =
        (app->reply.kind == REPLY_HINT && display->has_side_pane) || app->reply.asked_by_view;
    if (app->reply.text.size > 0 && frame_view(display) != &page_view && !shown_above) {
        buffer_separate(out, "\n");
        text_add_printable(out, buffer_text(&app->reply.text), true);
    }
    if (app->reply.kind == REPLY_REFUSAL)
        return ROLE_BAD;
    return app->reply.kind == REPLY_QUESTION || app->reply.kind == REPLY_HINT ||
                   app->reply.notices.size > 0
               ? ROLE_OWN
               : ROLE_PLAIN;
}

/* Earlier lines wrap and push out later ones, but in a roomy window the second keeps a row. */
static void draw_status_lines(canvas area, const status *said)
{
    int row = 0;
    for (int i = 0; i < STATUS_LINES; i++) {
        const char *text = buffer_text(&said->lines[i]);
        int end = area.height - (i == 0 && said->lines[1].size > 0 && area.height > 2);
        if (end == row + 1 && *text)
            canvas_line(area, row++, 0, said->looks[i], text);
        else
            row = canvas_wrap(canvas_part(area, 0, 0, end, area.width), row, said->looks[i], text);
    }
}

static void draw_rule(const struct display *display, canvas area, int row, const char *at_the_pane)
{
    canvas_rule(area, row);
    if (frame_view(display) == &play_view && display->has_side_pane)
        canvas_put(area, row, display->pane_divide, ROLE_LINE, at_the_pane);
}

static void draw_footer(struct display *display, canvas area, role look, const buffer *message)
{
    status said = {0};
    frame_view(display)->describe(display, area.width, &said);
    canvas_clear(area);
    draw_rule(display, area, 0, "┴");
    if (said.caption.size > 0) {
        buffer padded = {0};
        buffer_printf(&padded, " %s ", buffer_text(&said.caption));
        canvas_line(area, 0, number_clamp(area.width - text_width(padded.bytes), 0, 2), ROLE_QUIET,
                    padded.bytes);
        buffer_free(&padded);
    }
    canvas lines = canvas_part(area, 1, 0, area.height - 2 - prompt_is_open(), area.width);
    if (message->size > 0)
        canvas_wrap(lines, 0, look, buffer_text(message));
    else if (!prompt_is_open())
        draw_status_lines(lines, &said);
    if (prompt_is_open())
        draw_prompt(display, canvas_part(area, area.height - 2, 0, 1, area.width));
    key_line_draw(display, frame_view(display),
                  canvas_part(area, area.height - 1, 0, 1, area.width));
    status_free(&said);
}

static void draw_all(struct display *display, canvas whole)
{
    const view *current = frame_view(display);
    buffer message = {0};
    gather_message(display, &message);
    int usual =
        2 + NUMBER_MIN(current->status_lines, whole.height >= ROOMY_ROWS ? STATUS_LINES : 2);
    int needed = 2 + text_height(buffer_text(&message), whole.width) + prompt_is_open();
    int footer = number_clamp(needed, usual, whole.height - 1);

    /* A long message covers the foot of a diagram, which would otherwise be folded afresh. */
    int below = current == &tree_view ? usual : footer;
    title_line_draw(display, canvas_part(whole, 0, 0, 1, whole.width));
    int above = 1 + (whole.height >= ROOMY_ROWS);
    display->body = canvas_part(whole, above, 0, whole.height - above - below, whole.width);
    picture_clear(&display->drawn);
    current->draw(display, display->body);
    if (above > 1)
        draw_rule(display, whole, 1, "┬");
    buffer_truncate(&message, 0);
    role look = gather_message(display, &message);
    draw_footer(display, canvas_part(whole, whole.height - footer, 0, footer, whole.width), look,
                &message);
    buffer_free(&message);
}

void frame_draw_progress(struct display *display, const char *text)
{
    canvas line = {&display->paints, LINES - 1, 0, 1, COLS};
    canvas_clear(line);
    canvas_line(line, 0, 1, ROLE_ACCENT, text);
    refresh();
}

void frame_draw(struct display *display)
{
    erase();
    display->cursor_row = -1;
    if (frame_has_room())
        draw_all(display, (canvas){&display->paints, 0, 1, LINES, COLS - 2});
    else
        canvas_wrap((canvas){&display->paints, 0, 0, LINES, COLS}, 0, ROLE_PLAIN,
                    "More room, please: the window must be 40x12. Ctrl-C quits.");
    bool has_cursor = display->cursor_row >= 0;
    wmove(stdscr, has_cursor ? display->cursor_row : LINES - 1,
          has_cursor ? display->cursor_column : 0);
    refresh();
    curs_set(has_cursor);
}
