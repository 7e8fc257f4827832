/* The menus that change settings: New puzzle has those that shape a puzzle, and Settings the rest.
 */
#include "config.h"

#include "app/menus/menus.h"

enum { MOST_VALUES = 8 };

/* The values that a row shows, where no other table has them for translation:
 * see settings_add_value(). */
const char *const menus_values[] = {
    N_("any"),      N_("change"),   N_("add-drop"), N_("anagram"), N_("add-drop,anagram"),
    N_("everyday"), N_("standard"), N_("large"),    N_("en"),      N_("de"),
    N_("es"),       N_("fr")};

/* A value that is none of those offered, such as a list from a file, comes before the first. */
static void add_row(const setting *offered, const struct settings *settings, struct menu *menu)
{
    buffer value = {0};
    settings_add_value(settings, offered, &value);
    span values[MOST_VALUES], rest = span_of_text(offered->choices);
    size_t count = 0, at = SIZE_MAX;
    do {
        values[count] = span_take_until(&rest, ' ');
        at = span_is(values[count], value.bytes) ? count : at;
    } while (++count < MOST_VALUES && !span_is_empty(rest));
    span right = values[at + 1 < count ? at + 1 : 0],
         left = values[at == SIZE_MAX || at == 0 ? count - 1 : at - 1];
    menu_row *row = menu_add(menu, _(offered->label), "set %s %.*s", offered->name,
                             (int)span_size(right), right.start);
    buffer_add(&row->right, row->open.bytes);
    buffer_printf(&row->left, "set %s %.*s", offered->name, (int)span_size(left), left.start);
    buffer_add(&row->about, _(offered->about));
    buffer_add(&row->detail, at == SIZE_MAX ? value.bytes : _(value.bytes));
    row->look = ROLE_ACCENT;
    row->is_choice = true;
    buffer_free(&value);
}

/* Those that shape a puzzle or, with `looks`, those that change the display. */
static void add_rows(const struct settings *settings, bool looks, struct menu *menu)
{
    const setting *row;
    for (size_t i = 0; (row = settings_at(i)); i++)
        if (row->label && (row->group >= SETTING_SCREEN) == looks)
            add_row(row, settings, menu);
}

bool menu_of_new_puzzle(struct app *app, const char *argument, struct menu *menu)
{
    (void)argument;
    buffer_add(&menu->title, _("New puzzle"));
    menu_row *row = menu_add(menu, _("Deal a puzzle"), "new");
    buffer_add(&row->about, _("A fair puzzle, which can be solved at par on everyday words."));
    add_rows(&app->settings, false, menu);
    row = menu_add(menu, _("Your own pair"), "play");
    row->question = _("Two words, or just Enter for an example:");
    buffer_add(&row->about, _("Choose the start and the goal yourself."));
    return true;
}

bool menu_of_settings(struct app *app, const char *argument, struct menu *menu)
{
    (void)argument;
    buffer_add(&menu->title, _("Settings"));
    add_rows(&app->settings, true, menu);
    return true;
}
