/* How a rush came out, with each of its puzzles to review. */
#include "config.h"

#include "app/menus/menus.h"
#include "series/rush.h"

#include <inttypes.h>

static void add_puzzle(const attempt *game, struct menu *menu)
{
    menu_row *row = game->began.microseconds
                        ? menu_add(menu, "", "past %" PRIu64 " %" PRIu64, game->puzzle,
                                   game->began.microseconds)
                        : menu_add(menu, "", "explore %s %s", game->ends[0], game->ends[1]);
    uint32_t points = attempt_points(game);
    buffer_printf(&row->label, "%s → %s", text_upper(game->ends[0]).text,
                  text_upper(game->ends[1]).text);
    buffer_add(&row->detail, points == 2 ? _("+2  at par") : points ? "+1" : "✗");
    row->look = points == 2 ? ROLE_MARKED : points ? ROLE_OWN : ROLE_QUIET;
    menus_describe_game(game, &row->about);
}

static int by_beginning(const void *left, const void *right)
{
    uint64_t a = ((const run_game *)left)->summary.began.microseconds,
             b = ((const run_game *)right)->summary.began.microseconds;
    return (a > b) - (a < b);
}

/* A run of an earlier sitting, as far as the record has it. */
static struct run recall(const struct record *record, uint64_t began)
{
    struct run run = {0};
    for (size_t i = 0; i < record->count; i++) {
        if (record->attempts[i].run.began != began)
            continue;
        MEMORY_RESERVE(run.games, run.capacity, run.count + 1);
        run.games[run.count++] = (run_game){.summary = record->attempts[i]};
        run.mark = record->attempts[i].run;
    }
    if (run.count > 0)
        qsort(run.games, run.count, sizeof *run.games, by_beginning);
    return run;
}

static void describe(const struct run *run, const struct record *record, buffer *out)
{
    uint32_t best = rushes_best(&record->rushes, run->mark.has_clock, run->mark.began),
             score = rush_score(run);
    rush_compare(run, out);
    if (rushes_is_a_repeat(&record->rushes, run->mark.began))
        buffer_sentence(out, _("You had played these puzzles before, so your best stays %u."),
                        best);
    else if (score > best && best > 0)
        buffer_sentence(out, _("A new best! It was %u."), best);
    else
        buffer_sentence(out, _("Your best so far is %u."), NUMBER_MAX(best, score));
}

/* The score in figures five rows high. */
static void draw_score(uint32_t score, buffer *out)
{
    static const uint16_t figures[] = {075557, 026227, 071747, 071717, 055711,
                                       074717, 074757, 071111, 075757, 075717};
    number_text digits = number_grouped(NUMBER_MIN(score, 999));
    for (int row = 4; row >= 0; row--) {
        buffer_repeat(out, " ", 17 - 4 * strlen(digits.text));
        for (const char *digit = digits.text; *digit; digit++)
            for (int column = 3; column >= 0; column--)
                buffer_add(out, column < 3 && figures[*digit - '0'] >> (3 * row + column) & 1
                                    ? "██"
                                    : "  ");
        buffer_add(out, "\n");
    }
}

bool menu_of_rush(struct app *app, const char *argument, struct menu *menu)
{
    const struct record *record = app_record(app);
    uint64_t began = app->run.mark.began;
    if (argument && !number_parse(argument, 1, UINT64_MAX, &began))
        began = 0;
    struct run earlier =
        began == app->run.mark.began || !began ? (struct run){0} : recall(record, began);
    const struct run *run = began == app->run.mark.began ? &app->run : &earlier;
    if (run->count == 0 && !run->is_on) {
        reply_refuse(&app->reply, _("There is no such rush. :rush begins one."));
        return false;
    }
    buffer_printf(&menu->title, _("Rush over · score %u"), rush_score(run));
    describe(run, record, &menu->news);
    buffer_add(&menu_add(menu, _("Another rush"), "rush")->about, menu->news.bytes);
    if (run == &app->run)
        buffer_add(&menu_add(menu, _("Challenge a friend"), "share")->about,
                   _("They get the same puzzles, and your ghost."));
    for (size_t i = 0; i < run->count; i++) {
        add_puzzle(&run->games[i].summary, menu);
        menu->rows[menu->count - 1].begins_group = i == 0;
    }
    if (app->views.has_frames) {
        buffer_add(&menu->aside, "\n\n\n");
        draw_score(rush_score(run), &menu->aside);
    }
    run_free(&earlier);
    return true;
}
