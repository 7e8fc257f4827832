#include "config.h"

#include "ui/curses/views/tiles.h"

#include "app/contest.h"
#include "ui/curses/view.h"

rungs_chart tiles_draw(struct display *display, canvas area, struct rungs rungs)
{
    rungs_chart chart = {area.width, area.height, .filled = display->paints.looks.fills_tiles,
                         .blocks = display->paints.glyphs != GLYPHS_ASCII,
                         .scrolled = display->rungs_scrolled};
    rungs_chart_draw(&chart, &rungs, &display->drawn);
    display_show_picture(display, area);
    display->rungs_scrolled = chart.scrolled;
    if (chart.cursor_row >= 0) {
        display->cursor_row = area.top + chart.cursor_row;
        display->cursor_column = area.left + chart.cursor_column;
    }
    rungs_free(&rungs);
    return chart;
}

struct rungs tiles_of_game(struct app *app, int width)
{
    struct rungs rungs = {0};
    app_game(app)->kind->add_rows(app_game(app), app_seat(app), width, &rungs);
    return rungs;
}

static void draw_banner(const banner *shown, canvas area)
{
    enum { WIDEST = 64, GAP = 2 };
    int width = NUMBER_MIN(area.width, WIDEST),
        right = width - text_width(buffer_text(&shown->right));
    canvas line = canvas_part(area, 0, (area.width - width) / 2, 1, width);
    int left = canvas_put(line, 0, 0, ROLE_STRONG, buffer_text(&shown->left)) + GAP,
        room = right - GAP - left;
    canvas_put(line, 0, right, shown->is_urgent ? ROLE_BAD : ROLE_STRONG,
               buffer_text(&shown->right));
    if (shown->full == 0 || room < 1)
        return;
    buffer bar = {0};
    picture_add_bar(&bar, shown->filled, shown->full, room);
    int end =
        canvas_put(line, 0, left, shown->is_urgent ? ROLE_BAD : ROLE_ACCENT, buffer_text(&bar));
    buffer_truncate(&bar, 0);
    buffer_repeat(&bar, "·", (size_t)NUMBER_MAX(left + room - end, 0));
    canvas_put(line, 0, end, ROLE_LINE, buffer_text(&bar));
    buffer_free(&bar);
}

canvas tiles_draw_line(struct display *display, canvas area)
{
    enum { LEAST_ROWS = 6 };
    const char *line = puzzle_line(&app_game(display->app)->puzzle);
    banner shown = contest_banner(display->app);
    if (shown.left.size > 0) {
        draw_banner(&shown, area);
        area = canvas_part(area, 1, 0, area.height, area.width);
    }
    contest_free_banner(&shown);
    if (!line || area.height < LEAST_ROWS)
        return area;
    canvas_centre(area, 0, ROLE_ACCENT, line);
    return canvas_part(area, 1, 0, area.height, area.width);
}
