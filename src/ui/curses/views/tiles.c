#include "config.h"

#include "ui/curses/views/tiles.h"

#include "ui/curses/view.h"

rungs_chart tiles_draw(struct display *display, canvas area, struct rungs rungs)
{
    rungs_chart chart = {area.width, area.height, .filled = display->paints.looks.fills_tiles,
                         .blocks = display->paints.glyphs != GLYPHS_ASCII,
                         .scrolled = display->app->views.rungs_scrolled};
    rungs_chart_draw(&chart, &rungs, &display->drawn);
    display_show_picture(display, area);
    display->app->views.rungs_scrolled = chart.scrolled;
    if (chart.cursor_row >= 0) {
        display->cursor_row = area.top + chart.cursor_row;
        display->cursor_column = area.left + chart.cursor_column;
    }
    rungs_free(&rungs);
    return chart;
}
