#include "config.h"

#include "app/app.h"
#include "app/menus/menus.h"
#include "app/parked.h"
#include "app/profile.h"
#include "app/views/result.h"
#include "base/number.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/daily.h"
#include "words/builtin.h"

/* A single game needs no list. NULL is the one in hand. */
static void lead_straight_to(const parked_game *game, menu_row *row)
{
    const char *name = game ? strrchr(game->path, '/') + 1 : "";
    buffer_truncate(&row->open, 0);
    buffer_printf(&row->open, "%s %s", game ? "resume" : "play", name);
    buffer_printf(&row->remove, "putaway %s", name);
}

static bool add_continue(struct app *app, struct menu *menu)
{
    parked_games parked = parked_list(&app->profile);
    const struct game *game = profile_unfinished_game(&app->profile);
    size_t count = parked.count + (game != NULL);
    if (count > 0) {
        menu_row *row = menu_add(menu, _("Continue"), "menu continue");
        if (game)
            puzzle_add_ends(&game->puzzle, &row->detail);
        else if (parked.games[0].playable)
            puzzle_add_ends(&parked.games[0].transcript.puzzle, &row->detail);
        else
            buffer_add(&row->detail, _("a game that cannot be opened"));
        if (count > 1)
            buffer_printf(&row->detail, _(", and %zu more"), count - 1);
        else if (game)
            menus_describe_progress(app, &row->detail);
        buffer_add(&row->about, _("Your unfinished games. Every move is saved."));
        if (count == 1 && (game || parked.games[0].playable))
            lead_straight_to(game ? NULL : &parked.games[0], row);
    }
    bool can_go_on = game || (count > 0 && parked.games[0].playable);
    parked_free(&parked);
    return can_go_on;
}

static bool add_daily(const struct app *app, const struct record *record, struct menu *menu)
{
    struct puzzle daily = daily_puzzle(moment_now().day, &app->settings.rules);
    attempt today = record_standing(record, puzzle_identify(&daily));
    menu_row *row = menu_add(menu, _("Daily"), "menu daily");
    if (today.decided)
        menus_describe_standing(today, row);
    else
        buffer_printf(&row->detail, _("%zu letters, %s"), word_split(daily.start).length,
                      difficulty_label(daily.level));
    if (record->streak > 0)
        buffer_printf(&row->detail, " · %s", number_in(_("streak %s"), record->streak).text);
    if (today.decided) {
        buffer_add(&row->about, _("Today's is done. Play an earlier day's."));
        result_describe_wait(&row->about);
    } else {
        buffer_add(&row->about,
                   _("Today's puzzle, the same for everyone, and every earlier day's."));
    }
    puzzle_free(&daily);
    return today.decided;
}

static void add_new_puzzle(const struct app *app, struct menu *menu)
{
    menu_row *row = menu_add(menu, _("New puzzle"), "menu new");
    const puzzle_request *request = &app->settings.request;
    row->begins_group = true;
    buffer_printf(
        &row->detail, "%s, %s",
        request->letters ? COUNTED("%s letter", "%s letters", request->letters) : _("any length"),
        request->level == DIFFICULTY_ANY ? _("any level") : difficulty_label(request->level));
    if (*app->settings.rules.writing.language)
        buffer_printf(&row->detail, ", %s", _(app->settings.rules.writing.language));
    buffer_add(&row->about, _("As many as you like, at the length and level that you choose."));
}

static menu_row *add_plain(struct menu *menu, const char *label, const char *line,
                           const char *detail, const char *about)
{
    menu_row *row = menu_add(menu, label, "%s", line);
    buffer_add(&row->detail, detail);
    buffer_add(&row->about, about);
    return row;
}

static void add_contests(const struct app *app, const struct record *record, struct menu *menu)
{
    menu_row *row = add_plain(menu, _("Rated"), "rated", "",
                              _("Puzzles at your own level, and a rating that follows your play."));
    if (record->skill.count > 0)
        buffer_printf(&row->detail, _("your rating is %s"), skill_name(&record->skill).text);
    else
        buffer_add(&row->detail, _("find your level"));

    bool has_clock = !app->settings.no_clock;
    uint32_t best = rushes_best(&record->rushes, has_clock, UINT64_MAX);
    row = add_plain(menu, _("Rush"), "rush", has_clock ? _("three minutes") : _("three lives"),
                    _("As many puzzles as you can, from easy to hard. Par scores double."));
    if (best > 0)
        buffer_printf(&row->detail, " · %s", number_in(_("best %s"), best).text);
}

/* The words are English until the player chooses others, so a newcomer is offered their own. */
static bool offer_language(const struct app *app, struct menu *menu)
{
    /* TRANSLATORS: Give the two-letter code of this catalogue's language, such as "de". */
    const char *code = _("the code of this language");
    if (!builtin_has(code) || *app->settings.rules.writing.language || app->settings.rules.dict)
        return false;
    /* TRANSLATORS: Name this catalogue's language in these three, not English. The first has at
     * most 16 letters. */
    menu_row *row = menu_add(menu, _("Our words"), "set lang %s", code);
    buffer_add(&row->detail, _("play in our language"));
    buffer_add(&row->about,
               _("The puzzles have English words. Enter changes them to our language."));
    return true;
}

bool menu_of_home(struct app *app, const char *argument, struct menu *menu)
{
    (void)argument;
    const struct record *record = app_record(app);
    menu->shape = MENU_HOME;
    buffer_add(&menu->title, _("Home"));

    bool offers_language = record->count == 0 && !app->profile.game && offer_language(app, menu);
    bool can_go_on = add_continue(app, menu);
    bool daily_is_done = add_daily(app, record, menu);
    menu->selected = can_go_on ? 0 : menu->count - !daily_is_done;
    add_contests(app, record, menu);
    add_new_puzzle(app, menu);
    if (!*app->settings.rules.writing.language)
        add_plain(menu, _("Clued ladder"), "clued", _("a clue for every rung"),
                  _("Fill in the rungs from their clues, in any order, as in a newspaper."));
    menus_describe_packs(app, record,
                         &add_plain(menu, _("Packs"), "menu packs", "",
                                    _("Puzzles whose ends belong together, such as FAST and SLOW."))
                              ->detail);
    add_plain(menu, _("Explore"), "explore", _("watch the search"),
              _("See how the solver thinks, and every shortest ladder."))
        ->question = _("Two words, or just Enter for an example:");
    menu_row *row =
        add_plain(menu, _("Record"), "menu record", "", _("Your results, and your past games."));
    row->begins_group = true;
    if (record->played > 0)
        buffer_printf(&row->detail, _("%s of %s solved"), number_grouped(record->solved).text,
                      number_grouped(record->played).text);
    add_plain(menu, _("Settings"), "menu settings", "",
              _("The theme, animation, and whether par is shown."));
    add_plain(menu, _("Learn to play"), "learn", _("it takes a minute"),
              _("Turn one word into another, a letter at a time. Two tiny puzzles show how."));

    if (record->count == 0 && !can_go_on && !app->profile.game)
        menu->selected = offers_language ? 0 : menu->count - 1;
    return true;
}
