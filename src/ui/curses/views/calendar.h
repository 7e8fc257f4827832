/* A menu of days, drawn as a month. */
#ifndef UI_CURSES_VIEWS_CALENDAR_H
#define UI_CURSES_VIEWS_CALENDAR_H

#include "app/menus/menu.h"
#include "diagram/picture.h"

/* Adds it to a picture. A day's cells have its row of the menu as their `word`. */
void calendar_draw(const struct menu *menu, int width, int height, picture *drawn);

#endif
