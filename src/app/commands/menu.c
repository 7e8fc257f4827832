/* The commands that open menus, and those that their rows run. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/consent.h"
#include "app/menus/menus.h"
#include "app/parked.h"
#include "app/profile.h"
#include "app/reply.h"
#include "app/resume.h"
#include "base/memory.h"
#include "base/number.h"
#include "store/archive.h"
#include "store/save.h"
#include "store/settings.h"
#include "store/settings_file.h"

#include <unistd.h>

static void run_menu(struct app *app, char **arguments)
{
    menus_open(app, arguments[0] ? arguments[0] : "home", arguments[0] ? arguments[1] : NULL);
}

static void run_choose(struct app *app, char **arguments)
{
    struct menu *menu = &app->views.menu;
    uint64_t number = menu->selected + 1;
    if (app->views.current != VIEW_MENU) {
        reply_refuse(&app->reply, _("No menu is open. :menu opens Home."));
        return;
    }
    if (arguments[0] && !number_parse(arguments[0], 1, menu->count, &number)) {
        reply_refuse(&app->reply, _("The rows are numbered 1 to %zu."), menu->count);
        return;
    }
    menu->selected = (size_t)number - 1;
    const menu_row *row = menu_selected(menu);
    if (row->question)
        commands_ask_for_arguments(app, row->question, buffer_text(&row->open));
    else
        commands_run(app, buffer_text(&row->open));
}

static void run_back(struct app *app, char **arguments)
{
    (void)arguments;
    if (app->views.current == VIEW_MENU)
        menus_back(app);
    else if (app_game(app) && app->views.current != VIEW_PLAY)
        app_show(app, VIEW_PLAY);
    else
        menus_open(app, "home", NULL);
}

static void run_set(struct app *app, char **arguments)
{
    failure why;
    struct rules before = rules_copy(&app->settings.rules);
    bool good = settings_set(&app->settings, arguments[0], arguments[1], &why) &&
                rules_check(&app->settings.rules, &why);
    rules_free(good ? &before : &app->settings.rules);
    if (!good) {
        app->settings.rules = before;
        reply_refuse(&app->reply, "%s", why.message);
        return;
    }
    rules_anchor(&app->settings.rules);
    if (app->profile.recording && !settings_file_store(arguments[0], arguments[1], &why))
        buffer_printf(reply_notice(&app->reply), _("That holds only until you leave: %s."),
                      why.message);
    if (app->views.current == VIEW_MENU)
        menus_refresh(app);
    else
        reply_say(&app->reply, _("Set %s to %s."), arguments[0], arguments[1]);
}

static void put_away(struct app *app, const char *path)
{
    failure why;
    char *moved = archive_move(app->profile.folder, path, ARCHIVE_PUT_AWAY, &why);
    if (moved)
        reply_say(&app->reply, _("Put away, in %s."), moved);
    else
        reply_refuse(&app->reply, _("It was not put away: %s."), why.message);
    free(moved);
}

static void put_away_game_in_hand(struct app *app)
{
    char *path = memory_copy_text(save_path(app->profile.save));
    bool in_menu = app->views.current == VIEW_MENU;
    app_clear(app);
    /* A game in which nothing was done has no file once it is put down. */
    if (access(path, F_OK) == 0)
        put_away(app, path);
    if (in_menu)
        app->views.current = VIEW_MENU;
    else
        menus_open(app, "home", NULL);
    free(path);
}

static void run_putaway(struct app *app, char **arguments)
{
    parked_games parked = parked_list(&app->profile);
    const parked_game *game = arguments[0] ? parked_find(&parked, arguments[0]) : NULL;
    if (arguments[0] ? !game : !profile_unfinished_game(&app->profile)) {
        reply_refuse(&app->reply, _("There is no such unfinished game. :resume lists them."));
    } else if (consent_given(app,
                             _("Put this game away for good? Its file is moved, not deleted."))) {
        if (game)
            put_away(app, game->path);
        else
            put_away_game_in_hand(app);
        menus_refresh(app);
    }
    parked_free(&parked);
}

static void run_past(struct app *app, char **arguments)
{
    uint64_t puzzle, began;
    if (number_parse(arguments[0], 0, UINT64_MAX, &puzzle) &&
        number_parse(arguments[1], 0, UINT64_MAX, &began) && resume_attempt(app, puzzle, began))
        app_show(app, app_is_climbing(app) ? VIEW_REVIEW : VIEW_PLAY);
    else
        reply_refuse(&app->reply, _("That game cannot be opened."));
}

static const command commands[] = {
    {"menu", "[NAME]", N_("Home, or one of the menus under it"), 0, 2, NEEDS_NOTHING, run_menu,
     "home continue daily new packs record settings"},
    {"choose", "[N]", N_("open row N of the menu"), 0, 1, NEEDS_NOTHING, run_choose, NULL},
    {"back", "", N_("up a menu, back to the game, or from there to Home"), 0, 0, NEEDS_NOTHING,
     run_back, NULL},
    {"set", "OPTION VALUE", N_("change a setting, and keep it"), 2, 2, NEEDS_NOTHING, run_set,
     "letters difficulty moves words lang family theme show-par animation"},
    {"putaway", "[N]", N_("put this game away for good, or game N of :resume"), 0, 1, NEEDS_NOTHING,
     run_putaway, NULL},
    {"past", "PUZZLE TIME", N_("review a past game; Record's rows run this"), 2, 2, NEEDS_NOTHING,
     run_past, NULL},
};

const command_group menu_commands = {N_("Commands for the menus"), commands,
                                     ARRAY_LENGTH(commands)};
