#include "config.h"

#include "app/menus/menus.h"

#include "app/app.h"
#include "app/commands/commands.h"
#include "app/reply.h"
#include "base/memory.h"
#include "base/number.h"

#include <strings.h>

static const struct {
    const char *name;
    bool (*fill)(struct app *app, const char *argument, struct menu *menu);
} menus[] = {
    {"home", menu_of_home},         {"continue", menu_of_continue}, {"daily", menu_of_daily},
    {"new", menu_of_new_puzzle},    {"packs", menu_of_packs},       {"record", menu_of_record},
    {"settings", menu_of_settings}, {"rush", menu_of_rush},
};

/* Coming back up, the row that led down is selected. */
static void select_way_to(struct menu *menu, const char *address)
{
    size_t longest = 0;
    for (size_t i = 0; i < menu->count; i++) {
        const buffer *open = &menu->rows[i].open;
        if (open->size > longest && (strncmp(address, open->bytes, open->size) == 0 ||
                                     strcmp(address + strlen("menu "), open->bytes) == 0)) {
            longest = open->size;
            menu->selected = i;
        }
    }
}

bool menus_open(struct app *app, const char *name, const char *argument)
{
    size_t i = 0;
    while (i < ARRAY_LENGTH(menus) && strcasecmp(name, menus[i].name) != 0)
        i++;
    if (i == ARRAY_LENGTH(menus)) {
        reply_refuse(&app->reply, _("There is no menu '%.40s'. :menu opens Home."), name);
        return false;
    }

    struct menu menu = {0}, *shown = &app->views.menu;
    buffer_printf(&menu.address, "menu %s%s%s", menus[i].name, argument ? " " : "",
                  argument ? argument : "");
    if (!menus[i].fill(app, argument, &menu)) {
        menu_free(&menu);
        return false;
    }
    if (menu.parent.size == 0 && menu.shape != MENU_HOME)
        buffer_add(&menu.parent, "menu home");
    if (app->views.current != VIEW_MENU)
        app->views.under_menu = app->views.current;
    else if (strcmp(buffer_text(&shown->parent), menu.address.bytes) == 0)
        select_way_to(&menu, buffer_text(&shown->address));
    menu_free(shown);
    *shown = menu;
    app_show(app, VIEW_MENU);
    return true;
}

void menus_refresh(struct app *app)
{
    struct menu *menu = &app->views.menu;
    if (app->views.current != VIEW_MENU)
        return;
    size_t selected = menu->selected;
    char *address = memory_copy_text(menu->address.bytes + strlen("menu ")), *argument = address;
    const char *name = strsep(&argument, " ");
    menus_open(app, name, argument);
    if (menu->shape != MENU_HOME)
        menu->selected = NUMBER_MIN(selected, menu->count - 1);
    free(address);
}

void menus_back(struct app *app)
{
    if (app->views.menu.parent.size > 0)
        commands_run(app, app->views.menu.parent.bytes);
    else if (app_board(app))
        app_show(app, app->views.under_menu);
}

static void move_in_calendar(struct app *app, int weeks, int days)
{
    enum { A_WEEK = 7, MOST_WEEKS = 5 };
    struct menu *menu = &app->views.menu;
    date from = menu->first_day + (date)menu->selected;
    date to = from + number_clamp(weeks, -MOST_WEEKS, MOST_WEEKS) * A_WEEK + days;
    to = NUMBER_MIN(to, NUMBER_MAX(from, moment_now().day));
    if (to >= menu->first_day && (size_t)(to - menu->first_day) < menu->count)
        menu->selected = (size_t)(to - menu->first_day);
    else
        menus_open(app, "daily", date_format(to).text);
}

void menus_move(struct app *app, int rows, int columns)
{
    struct menu *menu = &app->views.menu;
    const buffer *sideways = columns < 0 ? &menu_selected(menu)->left : &menu_selected(menu)->right;
    if (menu->shape == MENU_CALENDAR)
        move_in_calendar(app, rows, columns);
    else if (columns == 0)
        menu->selected = (size_t)number_clamp((int)menu->selected + rows, 0, (int)menu->count - 1);
    else if (sideways->size > 0)
        commands_run(app, sideways->bytes);
}

void menus_describe_standing(attempt standing, menu_row *row)
{
    if (standing.decided && outcome_is_solved(&standing.result)) {
        outcome_add_stars(&standing.result, &row->detail);
        row->look = ROLE_OWN;
    } else if (standing.decided || standing.result.help.revealed_at) {
        buffer_add(&row->detail, "✗");
    } else if (standing.touched) {
        buffer_add(&row->detail, "…");
        row->look = ROLE_ACCENT;
    }
}
