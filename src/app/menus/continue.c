#include "config.h"

#include "app/menus/menus.h"
#include "app/parked.h"
#include "app/profile.h"
#include "puzzle/puzzle.h"

void menus_describe_progress(struct app *app, buffer *out)
{
    buffer so_far = {0};
    app_say(app, TOPIC_SO_FAR, &so_far);
    if (so_far.size > 0)
        buffer_printf(out, ", %s", so_far.bytes);
    buffer_free(&so_far);
}

static void add_open_game(struct app *app, struct menu *menu)
{
    const struct game *game = app->profile.game;
    menu_row *row = menu_add(menu, "", "play");
    puzzle_add_ends(&game->puzzle, &row->label);
    puzzle_add_caption(&game->puzzle, &row->detail);
    buffer_add(&row->remove, "putaway");
    buffer_add(&row->about, _("The game that you were just playing"));
    menus_describe_progress(app, &row->about);
    buffer_add(&row->about, ".");
}

/* A row names its file, not its place in the list, which another window may change. */
static void add_parked(const parked_game *game, struct menu *menu)
{
    const char *name = strrchr(game->path, '/') + 1;
    menu_row *row = menu_add(menu, game->readable ? "" : _("A damaged save"), "resume %s", name);
    buffer_printf(&row->remove, "putaway %s", name);
    if (game->readable)
        puzzle_add_ends(&game->transcript.puzzle, &row->label);
    if (game->playable) {
        puzzle_add_caption(&game->transcript.puzzle, &row->detail);
        buffer_printf(&row->about, _("Begun on %s."),
                      date_long_name(game->transcript.summary.began.day).text);
    } else {
        buffer_add(&row->detail, _("cannot be opened"));
        buffer_printf(&row->about, _("It cannot be opened: %s. Its file is %s."), game->why.message,
                      game->path);
        row->look = ROLE_BAD;
    }
}

bool menu_of_continue(struct app *app, const char *argument, struct menu *menu)
{
    (void)argument;
    buffer_add(&menu->title, _("Continue"));
    if (profile_unfinished_game(&app->profile))
        add_open_game(app, menu);
    parked_games parked = parked_list(&app->profile);
    for (size_t i = 0; i < parked.count; i++)
        add_parked(&parked.games[i], menu);
    parked_free(&parked);
    if (menu->count == 0)
        buffer_add(&menu_add(menu, _("Back to Home"), "back")->about,
                   _("There is no unfinished game."));
    return true;
}
