#include "config.h"

#include "ui/curses/view.h"

#include "app/app.h"
#include "series/catalogue.h"

const view *view_in_hand(const struct app *app)
{
    static const view *const views[] = {[VIEW_PLAY] = &play_view,
                                        [VIEW_TREE] = &tree_view,
                                        [VIEW_LADDERS] = &ladders_view,
                                        [VIEW_REVIEW] = &review_view,
                                        [VIEW_MENU] = &menu_view};
    return app->views.current == VIEW_PLAY && !app_takes_a_word(app) ? &result_view
                                                                     : views[app->views.current];
}

bool view_is_a_page(const struct display *display)
{
    reply_kind kind = display->app->reply.kind;
    return kind == REPLY_PAGE || kind == REPLY_HELP || kind == REPLY_COMMANDS ||
           kind == REPLY_SHARE;
}

key_set view_keys(const view *shown, struct display *display)
{
    static const int codes[] = {
        [-PRESS_ENTER] = KEY_ENTER, [-PRESS_UP] = KEY_UP, [-PRESS_DOWN] = KEY_DOWN};
    key_set keys = {0};
    binding *next = keys.list;
    for (const binding *key = shown->keys; key && key->name; key++)
        if (binding_applies(key, display))
            *next++ = *key;
    /* A run has its own key for giving up, and no hints. */
    const struct game *game = app_game(display->app);
    const key_offer *key;
    bool is_running = shown->game_key && series_is_running(game);
    for (key = is_running ? series_of(&game->puzzle)->keys : NULL; key && key->name; key++)
        *next++ = (binding){key->code, key->name, key->label, key->help, key->command, NULL};
    for (size_t i = 0; shown->game_key && (key = shown->game_key(game, i)); i++)
        if ((!key->applies || key->applies(game, app_seat(display->app))) &&
            !(is_running && (key->code == '!' || key->code == '?')))
            *next++ = (binding){key->code < 0 ? codes[-key->code] : key->code,
                                key->name,
                                key->label,
                                key->help,
                                key->command,
                                NULL};
    return keys;
}

void display_add_button(struct display *display, canvas line, int left, int right, button meaning)
{
    meaning.row = line.top;
    meaning.left = line.left + left;
    meaning.right = line.left + right;
    if (display->button_count < MOST_BUTTONS)
        display->buttons[display->button_count++] = meaning;
}

void display_show_picture(struct display *display, canvas area)
{
    display->figure = area;
    canvas_picture(area, &display->drawn);
}
