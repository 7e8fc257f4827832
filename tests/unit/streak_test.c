/* The record as a player meets it over months, with a clock and a time zone that the test moves. */
#include "config.h"

#include "app/app.h"
#include "base/number.h"
#include "base/random.h"
#include "driven_clock.h"
#include "player.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/daily.h"
#include "support.h"

enum { DAYS = 70, MARGIN = 8 };

static void go_to(date day, int hour, const char *zone)
{
    setenv("TZ", zone, 1);
    driven_clock_set(date_format(day).text, hour);
}

/* Begins a day's puzzle, as the daily or as the player's own pair. */
static struct app *open_day(date day, bool as_daily)
{
    struct puzzle daily = daily_puzzle(day, &(struct rules){0});
    buffer line = {0};
    if (as_daily)
        buffer_printf(&line, "daily %s", date_format(day).text);
    else
        buffer_printf(&line, "play %s %s", daily.start, daily.goal);
    struct app *app = player_start();
    player_run(app, line.bytes);
    buffer_free(&line);
    puzzle_free(&daily);
    return app;
}

static void finish_day(date day, bool as_daily, bool solves)
{
    struct app *app = open_day(day, as_daily);
    if (solves)
        player_solve(app);
    else
        player_run(app, "giveup yes");
    app_free(app);
}

static void assert_streaks(const bool *earned, int today)
{
    uint32_t run = 0, best = 0, current = 0;
    for (int day = 0; day < DAYS + MARGIN; day++) {
        run = earned[day] ? run + 1 : 0;
        best = NUMBER_MAX(best, run);
        if (run > 0 && !earned[day + 1] && day >= today - 1 && current == 0)
            current = run;
    }
    struct record record = player_record();
    ck_assert_msg(record.streak == current && record.best_streak == best,
                  "on day %d the streaks are %u and %u, not %u and %u", today, record.streak,
                  record.best_streak, current, best);
}

START_TEST(an_earned_day_is_never_taken_back)
{
    random_source chance = {(uint64_t)_i};
    bool earned[DAYS + MARGIN + 1] = {0}, ended[DAYS + MARGIN] = {0};
    for (int i = MARGIN / 2; i < DAYS; i++) {
        date day = DAILY_FIRST_DAY + i;
        go_to(day, 6, "UTC0");
        uint64_t plan = random_below(&chance, 12);
        if (random_below(&chance, 4) == 0)
            app_free(open_day(day + 2, true));
        if (random_below(&chance, 4) == 0)
            finish_day(day, false, random_below(&chance, 2));
        if (!ended[i - 1] && random_below(&chance, 2) == 0) {
            finish_day(day - 1, true, true);
            earned[i - 1] = ended[i - 1] = true;
        }
        if (!ended[i - 2]) {
            finish_day(day - 2, true, true);
            ended[i - 2] = true;
        }
        if (plan > 1) {
            finish_day(day, true, plan > 2);
            ended[i] = true;
            earned[i] = plan > 2;
        }
        assert_streaks(earned, i);
        go_to(day, 6, "HST10");
        assert_streaks(earned, i - 1);
        go_to(day - 3, 6, "UTC0");
        assert_streaks(earned, i - 3);
    }
}
END_TEST

START_TEST(the_first_attempt_stands_when_the_clock_is_set_back)
{
    go_to(DAILY_FIRST_DAY, 12, "UTC0");
    struct app *app = player_in_game(_i ? "reveal" : "giveup yes");
    go_to(DAILY_FIRST_DAY, 11, "UTC0");
    player_run(app, "play cold warm");
    player_solve(app);
    app_free(app);
    ck_assert_uint_eq(player_record().played, 1);
    ck_assert_uint_eq(player_record().solved, 0);
}
END_TEST

START_TEST(a_played_puzzle_is_dealt_again_only_when_none_is_left)
{
    static const char list[] = "cold\ncord\ncard\nward\nwarm\n";
    buffer options = {0};
    buffer_printf(&options, "dict=%s", scratch_file("list", list, strlen(list)));
    struct app *app = player_start_with(options.bytes);
    for (uint32_t deal = 1; deal <= 11; deal++) {
        player_run(app, "new");
        player_solve(app);
        ck_assert_uint_eq(player_record().solved, NUMBER_MIN(deal, 10));
    }
    app_free(app);
    buffer_free(&options);
}
END_TEST

/* The figures are those that release 1.0.0 printed for the folder. */
START_TEST(a_folder_from_before_the_new_words_and_dailies_opens_whole)
{
    go_to(DAILY_FIRST_DAY + 1, 13, "UTC0");
    struct app *app = player_start();
    player_copy_saves("before-new-words");
    struct record record = player_record();
    ck_assert(record.played == 6 && record.solved == 4 && record.at_par == 4 &&
              record.without_hints == 4);
    ck_assert(record.streak == 3 && record.best_streak == 3);

    struct puzzle now = daily_puzzle(DAILY_FIRST_DAY, &(struct rules){0});
    player_run(app, "daily 2027-01-11");
    ck_assert_str_ne(app_game(app)->puzzle.start, now.start);
    ck_assert_uint_eq(outcome_stars(&app_game(app)->result), 3);
    ck_assert_contains(player_read(app, "menu daily"), "Mon 11 Jan: ");
    ck_assert_contains(buffer_text(&app->views.menu.rows[10].detail), "★★★");
    puzzle_free(&now);

    bool stands_on_it = false, hunts = false;
    for (int i = 0; i < 2; i++) {
        player_run(app, i ? "resume 1" : "resume 2");
        stands_on_it = stands_on_it || strstr(player_run(app, "where"), "At TIT, after 1 step");
        hunts = hunts || strstr(player_read(app, "where"), "5 of 5 words");
    }
    ck_assert(stands_on_it && hunts);
    ck_assert_str_eq(buffer_text(&app->reply.troubles), "");
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_earned_day_is_never_taken_back, 0, 3);
    tcase_add_loop_test(tests, the_first_attempt_stands_when_the_clock_is_set_back, 0, 2);
    tcase_add_test(tests, a_played_puzzle_is_dealt_again_only_when_none_is_left);
    tcase_add_test(tests, a_folder_from_before_the_new_words_and_dailies_opens_whole);
}
