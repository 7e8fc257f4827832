#include "config.h"

#include "ui/curses/views/tiles.h"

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

canvas tiles_draw_line(struct display *display, canvas area)
{
    enum { LEAST_ROWS = 6 };
    const char *line = puzzle_line(&app_game(display->app)->puzzle);
    if (!line || area.height < LEAST_ROWS)
        return area;
    canvas_centre(area, 0, ROLE_ACCENT, line);
    return canvas_part(area, 1, 0, area.height, area.width);
}
