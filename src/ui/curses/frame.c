#include "config.h"

#include "ui/curses/frame.h"

#include "app/reply.h"
#include "base/number.h"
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
    return view_is_a_page(display) ? &page_view : view_in_hand(display->app);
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

static status describe(struct display *display, int width)
{
    status said = {0};
    if (frame_view(display)->describe)
        frame_view(display)->describe(display->app, width, &said);
    else if (display->page_rows_below > 0)
        buffer_printf(&said.caption, "↓ %s",
                      COUNTED("%s more line", "%s more lines", (uint64_t)display->page_rows_below));
    return said;
}

/* Whether the view shows what the reply would say, or something that matters more. */
static bool view_says_it(struct display *display, int width)
{
    reply_kind kind = display->app->reply.kind;
    if (kind == REPLY_QUESTION)
        return frame_view(display) == &ladders_view && app_ladders_are_secret(display->app);
    if (kind != REPLY_MOVE)
        return kind == REPLY_ENDING || kind == REPLY_HINT;
    status said = describe(display, width);
    status_free(&said);
    return said.is_pressing;
}

/* What takes the place of the view's own status lines, if anything does. */
static role gather_message(struct display *display, int width, buffer *out)
{
    const struct reply *reply = &display->app->reply;
    if (prompt_is_open() && (*prompt_remark() || reply->kind != REPLY_REQUEST)) {
        buffer_add(out, prompt_remark());
        return ROLE_PLAIN;
    }
    text_add_printable(out, buffer_text(&reply->notices), true);
    if (reply->text.size > 0 && !view_is_a_page(display) && !view_says_it(display, width)) {
        buffer_separate(out, "\n");
        text_add_printable(out, buffer_text(&reply->text), true);
    }
    if (reply->kind == REPLY_REFUSAL)
        return ROLE_BAD;
    return reply->kind == REPLY_QUESTION || reply->notices.size > 0 ? ROLE_OWN : ROLE_PLAIN;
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

static void draw_caption(canvas area, const char *caption)
{
    canvas_rule(area, 0);
    if (!*caption)
        return;
    buffer padded = {0};
    buffer_printf(&padded, " %s", caption);
    text_drop_parts(&padded, area.width - 1);
    buffer_add(&padded, " ");
    canvas_line(area, 0, number_clamp(area.width - text_width(padded.bytes), 0, 2), ROLE_QUIET,
                padded.bytes);
    buffer_free(&padded);
}

static void draw_footer(struct display *display, canvas area, role look, const buffer *message)
{
    status said = describe(display, area.width);
    canvas_clear(area);
    draw_caption(area, buffer_text(&said.caption));
    canvas lines = canvas_part(area, 1, 0, area.height - 2 - prompt_is_open(), area.width);
    int lead_rows = text_height(buffer_text(&said.lead), area.width);
    canvas_wrap(lines, NUMBER_MAX(lines.height - lead_rows, 0), ROLE_MARKED,
                buffer_text(&said.lead));
    lines.height -= lead_rows;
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

/* The title, the rule and the keys, and the Review's heading with two steps. */
enum { REVIEW_ROWS = 6 };

/* A board's own lines, such as a hint, are worth more rows. A diagram's would make it jump. */
static int rows_to_say(struct display *display, int width, const buffer *message)
{
    int rows = text_height(buffer_text(message), width) + prompt_is_open();
    const view *current = frame_view(display);
    bool is_racing = current == &tree_view && app_tree(display->app)->race;
    if (current->describe != status_of_play && current != &review_view && !is_racing)
        return rows;
    status said = describe(display, width);
    int lines = current == &review_view ? STATUS_LINES - 1 : STATUS_LINES;
    for (int i = 0; i < lines && message->size == 0; i++)
        rows += text_height(buffer_text(&said.lines[i]), width);
    rows += text_height(buffer_text(&said.lead), width);
    status_free(&said);
    return current == &review_view && message->size == 0 ? NUMBER_MIN(rows, LINES - REVIEW_ROWS)
                                                         : rows;
}

static void draw_all(struct display *display, canvas whole)
{
    const view *current = frame_view(display);
    buffer message = {0};
    role look = gather_message(display, whole.width, &message);
    bool roomy = whole.height >= ROOMY_ROWS;
    int usual = 2 + (roomy ? current->status_lines : current->small_status_lines);
    if (current->status_lines < 0)
        usual = 2 + app_game(display->app)->kind->status_lines;
    int footer =
        number_clamp(2 + rows_to_say(display, whole.width, &message), usual, whole.height - 1);
    /* A long message covers the foot of a diagram, which would otherwise be laid out afresh. */
    int below = current == &tree_view || current == &ladders_view ? usual : footer;

    title_line_draw(display, canvas_part(whole, 0, 0, 1, whole.width));
    if (roomy)
        canvas_rule(whole, 1);
    display->body = display->figure =
        canvas_part(whole, 1 + roomy, 0, whole.height - 1 - roomy - below, whole.width);
    picture_clear(&display->drawn);
    current->draw(display, display->body);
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
    display->button_count = 0;
    if (frame_has_room())
        draw_all(display, (canvas){&display->paints, 0, 1, LINES, COLS - 2});
    else
        canvas_wrap((canvas){&display->paints, 0, 0, LINES, COLS}, 0, ROLE_PLAIN,
                    _("More room, please: the window must be 40x12. Ctrl-C quits."));
    bool has_cursor = display->cursor_row >= 0;
    wmove(stdscr, has_cursor ? display->cursor_row : LINES - 1,
          has_cursor ? display->cursor_column : 0);
    refresh();
    curs_set(has_cursor);
}
