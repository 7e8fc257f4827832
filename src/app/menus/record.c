#include "config.h"

#include "app/app.h"
#include "app/menus/menus.h"
#include "app/reply.h"
#include "base/memory.h"
#include "base/number.h"
#include "record/record_text.h"

#include <inttypes.h>

enum { GAMES_A_PAGE = 100 };

static int latest_first(const void *left, const void *right)
{
    const attempt *a = *(const attempt *const *)left, *b = *(const attempt *const *)right;
    return (a->ended.microseconds < b->ended.microseconds) -
           (a->ended.microseconds > b->ended.microseconds);
}

void menus_describe_game(const attempt *game, buffer *out)
{
    uint32_t steps = game->result.steps;
    if (game->result.has_no_par)
        buffer_sentence(out, _("A clued ladder. Enter shows it."));
    else
        buffer_sentence(out,
                        game->result.reached
                            ? PLURAL("Solved in %u step, par %u. Enter reviews it.",
                                     "Solved in %u steps, par %u. Enter reviews it.", steps)
                            : PLURAL("Left after %u step, par %u. Enter reviews it.",
                                     "Left after %u steps, par %u. Enter reviews it.", steps),
                        steps, game->result.par);
}

static void add_rush(const struct record *record, const attempt *game, struct menu *menu)
{
    menu_row *row = menu_add(menu, _("Rush"), "menu rush %" PRIu64, game->run.began);
    for (size_t i = 0; i < record->rushes.count; i++)
        if (record->rushes.list[i].mark.began == game->run.began)
            buffer_printf(&row->detail, _("Score %u"), record->rushes.list[i].score);
    buffer_printf(&row->about, "%s.", date_short_name(game->ended.day).text);
}

static void add_game(const attempt *game, struct menu *menu)
{
    menu_row *row =
        menu_add(menu, "", "past %" PRIu64 " %" PRIu64, game->puzzle, game->began.microseconds);
    buffer_printf(&row->label, "%s → %s", text_upper(game->ends[0]).text,
                  text_upper(game->ends[1]).text);
    menus_describe_standing(*game, row);
    buffer_printf(&row->about, "%s ·", date_short_name(game->ended.day).text);
    menus_describe_game(game, &row->about);
}

static void add_past_games(const struct record *record, size_t page, struct menu *menu)
{
    const attempt **games = memory_new(record->count, sizeof(const attempt *));
    size_t count = 0;
    for (size_t i = 0; i < record->count; i++)
        if (record->attempts[i].decided)
            games[count++] = &record->attempts[i];
    qsort(games, count, sizeof(const attempt *), latest_first);

    /* A rush is one row. */
    size_t found = count;
    count = 0;
    for (size_t i = 0; i < found; i++)
        if (!games[i]->run.began || count == 0 ||
            games[count - 1]->run.began != games[i]->run.began)
            games[count++] = games[i];
    size_t end = NUMBER_MIN(page * GAMES_A_PAGE, count);
    for (size_t i = (page - 1) * GAMES_A_PAGE; i < end; i++)
        games[i]->run.began ? add_rush(record, games[i], menu) : add_game(games[i], menu);
    if (end < count)
        buffer_add(&menu_add(menu, _("Earlier games"), "menu record %zu", page + 1)->detail,
                   number_grouped(count - end).text);
    free(games);
}

bool menu_of_record(struct app *app, const char *argument, struct menu *menu)
{
    uint64_t page = 1;
    if (argument && !number_parse(argument, 1, INT16_MAX, &page)) {
        reply_refuse(&app->reply, _("'%.20s' is not the number of a page."), argument);
        return false;
    }
    const struct record *record = app_audited_record(app);
    buffer_add(&menu->title, _("Record"));
    if (!app->is_spoken)
        record_describe_by_class(record, &menu->aside);

    menu_row *row = menu_add(menu, _("All figures"), "stats");
    buffer_printf(&row->detail, _("%s solved"), number_grouped(record->solved).text);
    buffer_add(&row->about, app->profile.ledger.problems.size > 0
                                ? buffer_text(&app->profile.ledger.problems)
                                : _("Your streak, and your results by length and difficulty."));
    add_past_games(record, (size_t)page, menu);
    return true;
}
