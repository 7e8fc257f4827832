/* Home and the menus under it. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/menus/menus.h"
#include "base/number.h"
#include "puzzle/sources/lessons.h"
#include "ui/curses/view.h"
#include "ui/curses/views/calendar.h"
#include "ui/curses/views/tiles.h"

enum {
    EMBLEM_WIDTH = 28,
    LARGE_EMBLEM_WIDTH = 50,
    ASIDE_WIDTH = 40,
    USUAL_WIDTH = 50,
    LEAST_ROWS_WIDTH = 34
};

static const struct menu *menu_of(struct display *display)
{
    return &display->app->views.menu;
}

static bool is_calendar(struct display *display)
{
    return menu_of(display)->shape == MENU_CALENDAR;
}

static bool is_list(struct display *display)
{
    return !is_calendar(display);
}

static bool is_on_choice(struct display *display)
{
    return menu_selected(menu_of(display))->is_choice;
}

static bool can_open(struct display *display)
{
    return is_list(display) && !is_on_choice(display);
}

static bool can_remove(struct display *display)
{
    return menu_selected(menu_of(display))->remove.size > 0;
}

static const binding keys[] = {
    {KEY_RIGHT, "←→", N_("change"), N_("change the value; so do h and l"), NULL, is_on_choice},
    {KEY_ENTER, N_("Enter"), N_("open"), NULL, "choose", can_open},
    {KEY_ENTER, N_("Enter"), N_("play"), NULL, "choose", is_calendar},
    {KEY_ENTER, N_("Enter"), NULL, N_("open the row; so does a click"), "choose", NULL},
    {' ', N_("Space"), NULL, NULL, "choose", NULL},
    {'x', "x", N_("put away"), N_("take the game off the list, keeping its file; so does Del"),
     NULL, can_remove},
    {0, "↑↓", N_("choose"), N_("choose a row; so do j, k and the wheel"), NULL, is_list},
    {0, "←↑↓→", N_("day"), N_("choose a day; so do hjkl"), NULL, is_calendar},
    {0, N_("PgUp"), N_("earlier"), N_("the month before; PgDn is the month after"), NULL,
     is_calendar},
    {0},
};

static int widest_label(const struct menu *menu)
{
    int widest = 0;
    for (size_t i = 0; i < menu->count; i++)
        widest = NUMBER_MAX(widest, text_width(buffer_text(&menu->rows[i].label)));
    return widest;
}

static void draw_row(const struct menu *menu, size_t index, cell place, int label_width, int width,
                     picture *drawn)
{
    const menu_row *row = &menu->rows[index];
    bool selected = index == menu->selected;
    buffer text = {0};
    place.word = (word_id)index;
    place.look = selected ? ROLE_MARKED : ROLE_PLAIN;
    place.column = picture_add(drawn, place, selected ? ">" : " ");
    buffer_printf(&text, " %s ", buffer_text(&row->label));
    buffer_repeat(&text, " ", (size_t)(label_width - text_width(buffer_text(&row->label))));
    place.selected = selected;
    place.column = picture_add(drawn, place, text.bytes) + 1;

    buffer_truncate(&text, 0);
    buffer_printf(&text, row->is_choice ? "‹ %s ›" : "%s", buffer_text(&row->detail));
    size_t fitting = row->is_choice ? 0 : text_fit_clauses(text.bytes, width - place.column);
    if (fitting > 0)
        buffer_truncate(&text, fitting);
    place.selected = false;
    place.look = row->look;
    picture_wrap(drawn, place, width - place.column, 1, text.bytes);
    buffer_free(&text);
}

static void draw_rows(struct display *display, canvas area)
{
    const struct menu *menu = menu_of(display);
    int count = (int)menu->count, selected = (int)menu->selected;
    int spacing = 2 * count <= area.height ? 2 : 1, in_sight = NUMBER_MIN(count, area.height);
    int gaps = 0;
    for (int i = 0; i < count; i++)
        gaps += menu->rows[i].begins_group;
    spacing = gaps > 0 ? 1 : spacing;
    gaps = count + gaps <= area.height ? gaps : 0;
    int top = NUMBER_MAX(area.height - (count - 1) * spacing - gaps - 1, 0) /
              (menu->shape == MENU_HOME ? 2 : 3);
    display->list_top = number_clamp(display->list_top, selected - in_sight + 1, selected);
    display->list_top = number_clamp(display->list_top, 0, count - in_sight);
    for (int i = 0; i < in_sight; i++) {
        top += gaps > 0 && menu->rows[i].begins_group;
        draw_row(menu, (size_t)display->list_top + (size_t)i, (cell){.row = top + i * spacing},
                 widest_label(menu), area.width, &display->drawn);
    }
    if (display->list_top + in_sight < count)
        picture_put(&display->drawn, in_sight - 1, area.width - 1, ROLE_ACCENT, "↓");
    display_show_picture(display, area);
}

static struct rungs emblem(const struct app *app)
{
    const char *const *words = lessons_emblem(app->settings.rules.writing.language);
    struct rungs rungs = {0};
    for (size_t i = 0; i < LESSON_WORDS; i++) {
        rungs_add(&rungs, "", ROLE_QUIET);
        for (size_t k = 0; words[i][k]; k++)
            rungs_add_tile(&rungs, text_upper((char[]){words[i][k], '\0'}).text,
                           words[i][k] == words[LESSON_WORDS - 1][k] ? ROLE_TILE_GOAL
                                                                     : ROLE_TILE_START,
                           i > 0 && words[i][k] != words[i - 1][k]);
    }
    return rungs;
}

/* A paragraph that would be cut short is left out. */
static void draw_aside(canvas side, const char *text)
{
    char *copy = memory_copy_text(text), *gap = NULL;
    int rows = 0;
    for (char *end = copy; rows <= side.height && (end = strchr(end, '\n')); end++, rows++)
        gap = end[1] == '\n' && rows < side.height ? end : gap;
    if (rows >= side.height && gap)
        *gap = '\0';
    canvas_text(side, 0, copy);
    free(copy);
}

/* Draws what stands to the left of the rows, if there is room, and returns the column after it. */
static int draw_side(struct display *display, canvas area)
{
    const struct menu *menu = menu_of(display);
    int width = menu->shape != MENU_HOME       ? (menu->aside.size > 0 ? ASIDE_WIDTH : 0)
                : area.height > 2 * ROOMY_ROWS ? LARGE_EMBLEM_WIDTH
                                               : EMBLEM_WIDTH;
    if (width + LEAST_ROWS_WIDTH > area.width)
        width = 0;
    int left = NUMBER_MAX(area.width - width - USUAL_WIDTH, 0) / 2;
    canvas side = canvas_part(area, 0, left, area.height, width);
    if (width > 0 && menu->shape == MENU_HOME)
        tiles_draw(display, side, emblem(display->app));
    else if (width > 0)
        draw_aside(side, buffer_text(&menu->aside));
    picture_clear(&display->drawn);
    return left + width + (width > 0);
}

static void draw(struct display *display, canvas area)
{
    if (is_list(display)) {
        draw_rows(display, canvas_part(area, 0, draw_side(display, area), area.height, area.width));
    } else {
        calendar_draw(menu_of(display), area.width, area.height, &display->drawn);
        display_show_picture(display, area);
    }
}

static bool press(struct display *display, const keystroke *key)
{
    if ((key->code != 'x' && key->code != KEY_DC) || !can_remove(display))
        return false;
    commands_run(display->app, buffer_text(&menu_selected(menu_of(display))->remove));
    return true;
}

static void travel(struct display *display, motion how)
{
    menus_move(display->app, how.rows, how.columns);
}

static void point(struct display *display, int row, int column)
{
    const cell *piece = picture_cell_at(&display->drawn, row, column);
    if (!piece || piece->word == WORD_NONE)
        return;
    display->app->views.menu.selected = piece->word;
    if (is_on_choice(display) && column <= piece->column + 1 && piece->look == ROLE_ACCENT)
        menus_move(display->app, 0, -1);
    else
        commands_run(display->app, "choose");
}

const view menu_view = {keys, 1, 1, draw, status_of_menu, press, travel, .point = point};
