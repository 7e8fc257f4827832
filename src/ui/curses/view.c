#include "config.h"

#include "ui/curses/view.h"

#include "app/app.h"

const view *view_in_hand(const struct app *app)
{
    static const view *const views[] = {[VIEW_PLAY] = &play_view,
                                        [VIEW_TREE] = &tree_view,
                                        [VIEW_LADDERS] = &ladders_view,
                                        [VIEW_REVIEW] = &review_view,
                                        [VIEW_MENU] = &menu_view};
    if (app_takes_a_word(app) && app_is_clued(app))
        return &clued_view;
    return app->views.current == VIEW_PLAY && !app_takes_a_word(app) ? &result_view
                                                                     : views[app->views.current];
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
