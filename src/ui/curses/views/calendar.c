#include "config.h"

#include "ui/curses/views/calendar.h"

#include "base/date.h"
#include "base/number.h"
#include "text/text.h"

#include <stdio.h>

enum { A_WEEK = 7, MOST_WEEKS = 6, NARROW_DAY = 5, WIDE_DAY = 9 };

static void draw_day(const struct menu *menu, size_t index, cell place, bool wide, picture *drawn)
{
    char number[16];
    snprintf(number, sizeof number, wide ? " %2d " : " %2d", (int)index + 1);
    if (index >= menu->count) {
        picture_put(drawn, place.row, place.column, ROLE_LINE, number);
        return;
    }
    place.word = (word_id)index;
    place.selected = index == menu->selected;
    place.look = place.selected ? ROLE_MARKED : ROLE_PLAIN;
    place.column = picture_add(drawn, place, number);

    /* A narrow day has room for only the first of its stars. */
    char result[16];
    const char *detail = buffer_text(&menu->rows[index].detail);
    snprintf(result, sizeof result, "%.*s", (int)text_fit(detail, wide ? WIDE_DAY : 1), detail);
    place.selected = false;
    place.look = menu->rows[index].look;
    picture_add(drawn, place, result);
}

void calendar_draw(const struct menu *menu, int width, int height, picture *drawn)
{
    bool wide = width >= A_WEEK * WIDE_DAY;
    int pitch = wide ? WIDE_DAY : NARROW_DAY, left = (width - A_WEEK * pitch) / 2;
    int spacing = height >= 2 * (MOST_WEEKS + 2) ? 2 : 1;
    int top = NUMBER_MAX(height - spacing * (MOST_WEEKS + 2), 0) / 3;
    if (height > MOST_WEEKS + 1) {
        picture_put(drawn, top, left, ROLE_ACCENT, buffer_text(&menu->aside));
        top += spacing;
    }
    for (int i = 0; i < A_WEEK; i++)
        picture_put(drawn, top, left + i * pitch, ROLE_QUIET, date_weekday_name(i).text);

    date_parts first = date_split(menu->first_day);
    for (int i = 0; date_split(menu->first_day + i).month == first.month; i++) {
        int place = first.weekday + i;
        draw_day(menu, (size_t)i,
                 (cell){.row = top + spacing * (1 + place / A_WEEK),
                        .column = left + place % A_WEEK * pitch},
                 wide, drawn);
    }
}
