/* Home and the menus under it. A new menu is a function that adds its rows, and a row in menus.c.
 */
#ifndef APP_MENUS_MENUS_H
#define APP_MENUS_MENUS_H

#include "app/app.h"
#include "app/menus/menu.h"
#include "record/record.h"

/* Shows a menu. `argument` may be NULL. False, with a refusal, when there is no such menu. */
bool menus_open(struct app *app, const char *name, const char *argument);

/* Makes the menu that is showing again, after something that it shows has changed. */
void menus_refresh(struct app *app);

/* Goes up a menu, or from Home back to the game or the exploration. */
void menus_back(struct app *app);

/* What the arrows do: they move the selection, turn a calendar's pages, and change a choice. */
void menus_move(struct app *app, int rows, int columns);

/* Each is in the file of its name. It fills an empty menu, or refuses and is false. */
bool menu_of_home(struct app *app, const char *argument, struct menu *menu);
bool menu_of_daily(struct app *app, const char *argument, struct menu *menu);
bool menu_of_continue(struct app *app, const char *argument, struct menu *menu);
bool menu_of_packs(struct app *app, const char *argument, struct menu *menu);
bool menu_of_record(struct app *app, const char *argument, struct menu *menu);
bool menu_of_rush(struct app *app, const char *argument, struct menu *menu);
bool menu_of_new_puzzle(struct app *app, const char *argument, struct menu *menu);
bool menu_of_settings(struct app *app, const char *argument, struct menu *menu);

/* "★★☆", or a word for a puzzle that was given up or is unfinished. Sets the row's look too. */
void menus_describe_standing(attempt standing, menu_row *row);

/* How a past game went, and that Enter opens it. */
void menus_describe_game(const attempt *game, buffer *out);

/* Adds ", 2 steps so far" for the open game, if there is that much to say. */
void menus_describe_progress(struct app *app, buffer *out);

/* "41 of 340 · 97 ★", over the built-in packs of the player's language. */
void menus_describe_packs(const struct app *app, const struct record *record, buffer *out);

#endif
