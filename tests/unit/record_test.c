#include "config.h"

#include "support.h"

#include "record/record.h"

static attempt solved(uint64_t puzzle, uint64_t at, uint32_t steps, uint32_t hints)
{
    return (attempt){
        .puzzle = puzzle,
        .began = {at, 0},
        .ended = {at + 1, 0},
        .touched = true,
        .decided = true,
        .result = {.reached = true, .steps = steps, .par = 4, .help.taken_at = hints ? at : 0}};
}

static attempt daily(date day, date began, date ended)
{
    attempt one = solved((uint64_t)day, 10, 4, 0);
    one.is_daily = true;
    one.day = day;
    one.began.day = began;
    one.ended.day = ended;
    return one;
}

static struct record tally_of(attempt *all, size_t count, date today)
{
    struct record record = {.attempts = all, .count = count};
    record_tally(&record, today);
    return record;
}

START_TEST(results_are_tallied)
{
    attempt all[] = {solved(1, 10, 4, 0),
                     solved(2, 20, 5, 1),
                     solved(3, 30, 19, 0),
                     {.puzzle = 4, .touched = true},
                     {.puzzle = 5}};
    struct record tally = tally_of(all, ARRAY_LENGTH(all), 0);
    ck_assert_uint_eq(tally.played, 4);
    ck_assert_uint_eq(tally.solved, 3);
    ck_assert_uint_eq(tally.at_par, 1);
    ck_assert_uint_eq(tally.without_hints, 2);
    ck_assert_mem_eq(tally.over_par, ((uint32_t[]){1, 1, 0, 0, 0, 1}), sizeof tally.over_par);
}
END_TEST

START_TEST(a_replay_cannot_improve_the_record)
{
    attempt all[] = {solved(1, 20, 4, 0), solved(1, 10, 6, 2), solved(2, 10, 0, 0),
                     solved(2, 20, 4, 0)};
    all[2].result.reached = false;
    struct record tally = tally_of(all, ARRAY_LENGTH(all), 0);
    ck_assert_uint_eq(tally.played, 2);
    ck_assert_uint_eq(tally.solved, 1);
    ck_assert_uint_eq(tally.at_par + tally.without_hints, 0);
}
END_TEST

START_TEST(help_in_another_attempt_counts_only_if_it_came_first)
{
    attempt all[] = {solved(1, 20, 4, 0), {.puzzle = 1, .result.help.revealed_at = 10},
                     solved(2, 20, 4, 0), {.puzzle = 2, .result.help.taken_at = 10},
                     solved(3, 20, 4, 0), {.puzzle = 3, .began = {10, 0}, .result.help = {30, 30}}};
    struct record tally = tally_of(all, ARRAY_LENGTH(all), 0);
    ck_assert_uint_eq(tally.solved, 2);
    ck_assert_uint_eq(tally.without_hints, 1);
}
END_TEST

static const struct {
    date today;
    uint32_t streak;
} streaks[] = {{106, 2}, {107, 2}, {108, 0}};

START_TEST(a_streak_is_dailies_solved_on_their_days)
{
    /* Day 102 was finished after midnight, and day 104 only caught up with two days later. */
    attempt all[] = {daily(101, 101, 101), daily(102, 102, 103), daily(103, 103, 103),
                     daily(104, 106, 106), daily(105, 105, 105), daily(106, 106, 106)};
    struct record tally = tally_of(all, ARRAY_LENGTH(all), streaks[_i].today);
    ck_assert_uint_eq(tally.best_streak, 3);
    ck_assert_uint_eq(tally.streak, streaks[_i].streak);
}
END_TEST

START_TEST(a_day_is_not_kept_ahead_of_time_or_by_a_revealed_game)
{
    attempt all[] = {daily(103, 90, 90), daily(102, 102, 102)};
    all[1].result.help.revealed_at = 10;
    ck_assert_uint_eq(tally_of(all, ARRAY_LENGTH(all), 102).best_streak, 0);
    ck_assert_uint_eq(tally_of(all, ARRAY_LENGTH(all), 103).streak, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_day_is_not_kept_ahead_of_time_or_by_a_revealed_game);
    tcase_add_test(tests, results_are_tallied);
    tcase_add_test(tests, a_replay_cannot_improve_the_record);
    tcase_add_test(tests, help_in_another_attempt_counts_only_if_it_came_first);
    add_table_test(tests, a_streak_is_dailies_solved_on_their_days, streaks);
}
