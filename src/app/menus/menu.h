/* A menu is rows, and a row's actions are command lines. So the screen and plain mode show the same
 * menus, and choosing a row can do nothing that a command could not. Zeroed, a menu is empty. */
#ifndef APP_MENUS_MENU_H
#define APP_MENUS_MENU_H

#include "base/buffer.h"
#include "base/date.h"
#include "diagram/picture.h"

/* Any text may be empty. */
typedef struct {
    buffer label, detail;
    buffer about;      /* a sentence, shown while the row is selected */
    role look;         /* how the detail is drawn */
    bool begins_group; /* a blank line goes before it, if there is room */
    bool is_choice;    /* the detail is one of several values, which left and right go through */

    buffer open, left, right, remove; /* the commands of Enter, the arrows and Delete */
    const char *question; /* if not NULL, it is asked first, and the answer ends the command */
} menu_row;

typedef enum {
    MENU_LIST,
    MENU_HOME,     /* a list beside the emblem */
    MENU_CALENDAR, /* a row for each day of a month */
} menu_shape;

struct menu {
    buffer address; /* the command that opens it: "menu daily 2026-12-25" */
    buffer parent;  /* the command that Esc runs */
    buffer title;
    buffer aside; /* lines of at most 38 columns, to show beside the rows if there is room */
    buffer news;  /* what plain mode says before the rows */
    menu_shape shape;
    date first_day; /* a calendar's first row */
    menu_row *rows;
    size_t count, capacity;
    size_t selected;
};

void menu_free(struct menu *menu);

/* Adds a row that runs a command, and returns it to be filled in. It lasts until the next call. */
menu_row *menu_add(struct menu *menu, const char *label, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

bool menu_has_command(const struct menu *menu, const char *command);

/* There is always at least one row. */
static inline const menu_row *menu_selected(const struct menu *menu)
{
    return &menu->rows[menu->selected];
}

#endif
