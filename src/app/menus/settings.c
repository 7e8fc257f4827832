/* Settings, and New puzzle, which has the part of them that shapes a puzzle. */
#include "config.h"

#include "app/choices.h"
#include "app/menus/menus.h"

bool menu_of_new_puzzle(struct app *app, const char *argument, struct menu *menu)
{
    (void)argument;
    buffer_add(&menu->title, "New puzzle");
    menu_row *row = menu_add(menu, "Deal a puzzle", "new");
    buffer_add(&row->about, "A fair puzzle, which can be solved at par on everyday words.");
    choices_add_rows(&app->settings, false, menu);
    row = menu_add(menu, "Your own pair", "play");
    row->question = "Two words, such as cold warm:";
    buffer_add(&row->about, "Choose the start and the goal yourself.");
    return true;
}

bool menu_of_settings(struct app *app, const char *argument, struct menu *menu)
{
    (void)argument;
    buffer_add(&menu->title, "Settings");
    choices_add_rows(&app->settings, false, menu);
    choices_add_rows(&app->settings, true, menu);
    return true;
}
