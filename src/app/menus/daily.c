#include "config.h"

#include "app/app.h"
#include "app/menus/menus.h"
#include "app/reply.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/daily.h"

static void describe_day(const struct puzzle *daily, attempt standing, date today, buffer *out)
{
    buffer_printf(out, "%s: ", daily->day == today ? _("Today") : date_short_name(daily->day).text);
    if (!standing.decided) {
        buffer_printf(out, standing.touched ? _("%zu letters, %s, begun.") : _("%zu letters, %s."),
                      word_split(daily->start).length, difficulty_label(daily->level));
        return;
    }
    text_word start = text_upper(standing.ends[0]), goal = text_upper(standing.ends[1]);
    if (outcome_is_solved(&standing.result))
        buffer_printf(out, _("%s → %s in %u, par %u."), start.text, goal.text,
                      standing.result.steps, standing.result.par);
    else
        buffer_printf(out, _("%s → %s, not solved."), start.text, goal.text);
}

static void add_day(const struct app *app, const struct record *record, date day, date today,
                    struct menu *menu)
{
    menu_row *row = menu_add(menu, date_short_name(day).text, "daily %s", date_format(day).text);
    struct puzzle daily = daily_puzzle(day, &app->settings.rules);
    attempt standing = record_standing(record, puzzle_identify(&daily));
    menus_describe_standing(standing, row);
    describe_day(&daily, standing, today, &row->about);
    puzzle_free(&daily);
}

/* The days of a month, as far as today. */
bool menu_of_daily(struct app *app, const char *argument, struct menu *menu)
{
    date today = moment_now().day, wanted = today;
    if (argument && (!date_parse(argument, &wanted) || wanted > today)) {
        reply_refuse(&app->reply, _("'%.40s' is not a date up to today, written as YYYY-MM-DD."),
                     argument);
        return false;
    }
    const struct record *record = app_record(app);
    date_parts parts = date_split(wanted);
    menu->shape = MENU_CALENDAR;
    menu->first_day = wanted - parts.day;
    menu->selected = (size_t)parts.day;
    buffer_printf(&menu->title, _("Daily · %s"), date_month_name(wanted).text);
    buffer_printf(&menu->aside, _("Streak %u · best %u"), record->streak, record->best_streak);
    for (date day = menu->first_day; day <= today && date_split(day).month == parts.month; day++)
        add_day(app, record, day, today, menu);
    return true;
}
