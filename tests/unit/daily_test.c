/* The puzzles that are kept as data: the daily schedule and the classics. */
#include "config.h"

#include "base/digest.h"
#include "puzzle/generator/pair_set.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/classics.h"
#include "puzzle/sources/daily.h"
#include "puzzle/sources/pack.h"
#include "solver/search.h"
#include "support.h"
#include "words/builtin.h"
#include "words/unfit.h"

enum { DAYS = 522 * 7, REST_DAYS = 60 };

static const struct {
    const char *day, *start, *goal;
} schedule[] = {
#define ROW(day, start, goal) {day, start, goal},
#include "data/en/daily.inc"
#include "puzzle/board.h"
#undef ROW
};

static word_table *table;
static dictionary *words;

static void open_words(void)
{
    table = builtin_table();
    words = dictionary_new(table, LIST_STANDARD);
}

static void close_words(void)
{
    dictionary_free(words);
    word_table_free(table);
}

static void assert_daily(date day, size_t line)
{
    struct puzzle puzzle = daily_puzzle(day, &(struct rules){0});
    ck_assert_str_eq(puzzle.start, schedule[line].start);
    ck_assert_str_eq(puzzle.goal, schedule[line].goal);
    puzzle_free(&puzzle);
}

START_TEST(each_day_of_ten_years_has_its_line)
{
    ck_assert_uint_eq(ARRAY_LENGTH(schedule), DAYS);
    ck_assert_str_eq(schedule[0].day, "2027-01-11");
    ck_assert_str_eq(schedule[DAYS - 1].day, "2037-01-11");
    for (size_t line = 0; line < DAYS; line++) {
        date day;
        ck_assert(date_parse(schedule[line].day, &day));
        assert_daily(day, line);
    }
}
END_TEST

START_TEST(the_schedule_repeats)
{
    assert_daily(DAILY_FIRST_DAY + DAYS, 0);
    assert_daily(DAILY_FIRST_DAY + 100 * DAYS + 5, 5);
    assert_daily(INT32_MAX, (INT32_MAX - DAILY_FIRST_DAY) % DAYS);
}
END_TEST

START_TEST(every_earlier_daily_can_still_be_solved)
{
    struct board *board = board_new(table, &(struct rules){0});
    for (date day = DAILY_FIRST_DAY - DAYS; day < DAILY_FIRST_DAY; day++) {
        struct puzzle puzzle = daily_puzzle(day, &(struct rules){0});
        failure why;
        if (!puzzle_set_board(&puzzle, board, &why) || board_par(board) == STEPS_NONE)
            ck_abort_msg("the daily of %s cannot be solved", date_format(day).text);
        puzzle_free(&puzzle);
    }
    board_free(board);
}
END_TEST

START_TEST(two_dailies_a_week_have_a_line_for_three_years)
{
    for (date monday = DAILY_FIRST_DAY; monday < DAILY_FIRST_DAY + 3 * 365; monday += 7) {
        int lines = 0;
        for (date day = monday; day < monday + 7; day++) {
            struct puzzle puzzle = daily_puzzle(day, &(struct rules){0});
            lines += puzzle.heading && strstr(puzzle.heading, text_upper(puzzle.start).text) &&
                     strstr(puzzle.heading, text_upper(puzzle.goal).text) &&
                     !unfit_is_in("en", puzzle.heading, NULL);
            puzzle_free(&puzzle);
        }
        ck_assert_int_eq(lines, 2);
    }
}
END_TEST

START_TEST(no_pair_returns_and_no_end_returns_soon)
{
    pair_set pairs = {0};
    size_t *rested = memory_new(table->count, sizeof *rested);
    for (size_t i = 0; pack_builtin_name(i); i++) {
        for (size_t number = 1; !*pack_builtin_language(i) && number <= pack_builtin(i)->count;
             number++) {
            struct puzzle puzzle = pack_puzzle(pack_builtin(i), number);
            word_form start = word_split(puzzle.start), goal = word_split(puzzle.goal);
            pair_set_add(&pairs, word_table_find(table, &start), word_table_find(table, &goal));
            puzzle_free(&puzzle);
        }
    }
    for (size_t line = 0; line < DAYS; line++) {
        word_id start = id_of(words, schedule[line].start);
        word_id goal = id_of(words, schedule[line].goal);
        ck_assert(pair_set_add(&pairs, start, goal));
        ck_assert(rested[start] <= line && rested[goal] <= line);
        rested[start] = rested[goal] = line + REST_DAYS;
    }
    free(rested);
    pair_set_free(&pairs);
}
END_TEST

/* Players on different releases must meet the same puzzle, so this digest is never updated. */
START_TEST(the_dates_that_have_passed_never_change)
{
    uint64_t digest = DIGEST_START;
    date released;
    date_parse("2026-12-01", &released);
    for (date each = released; each < released + DAYS; each++) {
        date day = each < DAILY_FIRST_DAY ? each : each - DAYS;
        struct puzzle pair = daily_puzzle(day, &(struct rules){0});
        digest = digest_bytes(digest, pair.start, strlen(pair.start) + 1);
        digest = digest_bytes(digest, pair.goal, strlen(pair.goal) + 1);
        puzzle_free(&pair);
    }
    ck_assert_uint_eq(digest, UINT64_C(14857128180134824444));
}
END_TEST

START_TEST(every_classic_can_be_done_in_carrolls_steps)
{
    ck_assert_uint_eq(classics_count(), 39);
    ck_assert_uint_eq(classics_steps(1), 5);
    struct board *board = board_new(table, &(struct rules){0});
    for (unsigned number = 1; number <= classics_count(); number++) {
        struct puzzle puzzle = classics_puzzle(number, &(struct rules){0});
        ck_assert(number > 1 ||
                  (strcmp(puzzle.start, "head") == 0 && strcmp(puzzle.goal, "tail") == 0));
        ck_assert(puzzle_set_board(&puzzle, board, &(failure){0}));
        uint32_t par = board_par(board);
        ck_assert_msg(par <= classics_steps(number), "%s to %s has par %u", puzzle.start,
                      puzzle.goal, par);
        puzzle_free(&puzzle);
    }
    board_free(board);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, open_words, close_words);
    tcase_add_test(tests, each_day_of_ten_years_has_its_line);
    tcase_add_test(tests, the_schedule_repeats);
    tcase_add_test(tests, every_earlier_daily_can_still_be_solved);
    tcase_add_test(tests, two_dailies_a_week_have_a_line_for_three_years);
    tcase_add_test(tests, no_pair_returns_and_no_end_returns_soon);
    tcase_add_test(tests, the_dates_that_have_passed_never_change);
    tcase_add_test(tests, every_classic_can_be_done_in_carrolls_steps);
}
