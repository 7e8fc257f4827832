/* The puzzles that are kept as data: the daily schedule and the classics. */
#include "config.h"

#include "base/digest.h"
#include "puzzle/classics.h"
#include "puzzle/daily.h"
#include "puzzle/generator/pair_set.h"
#include "solver/search.h"
#include "support.h"
#include "words/builtin.h"

enum { DAYS = 522 * 7, REST_DAYS = 60 };

static const struct {
    const char *day, *start, *goal;
} schedule[] = {
#define ROW(day, start, goal) {day, start, goal},
#include "data/daily.inc"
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
    struct puzzle puzzle = daily_puzzle(day);
    ck_assert_str_eq(puzzle.start, schedule[line].start);
    ck_assert_str_eq(puzzle.goal, schedule[line].goal);
    puzzle_free(&puzzle);
}

START_TEST(each_day_of_ten_years_has_its_line)
{
    ck_assert_uint_eq(ARRAY_LENGTH(schedule), DAYS);
    ck_assert_str_eq(schedule[0].day, "2026-12-01");
    ck_assert_str_eq(schedule[DAYS - 1].day, "2036-12-01");
    for (size_t line = 0; line < DAYS; line++) {
        date day;
        ck_assert(date_parse(schedule[line].day, &day));
        assert_daily(day, line);
    }
}
END_TEST

START_TEST(the_schedule_repeats_in_both_directions)
{
    assert_daily(DAILY_FIRST_DAY - 1, DAYS - 1);
    assert_daily(DAILY_FIRST_DAY + DAYS, 0);
    assert_daily(DAILY_FIRST_DAY - 100 * DAYS + 5, 5);
    assert_daily(INT32_MIN, ((int64_t)INT32_MIN - DAILY_FIRST_DAY) % DAYS + DAYS);
    assert_daily(INT32_MAX, (INT32_MAX - DAILY_FIRST_DAY) % DAYS);
}
END_TEST

/* If this fails after an edit to the word list, mend the edit: the schedule cannot change. */
START_TEST(every_daily_is_solvable_and_nearly_all_are_fair)
{
    struct board *board = board_new(table, &(struct rules){0});
    size_t fair = 0;
    for (size_t line = 0; line < DAYS; line++) {
        failure why;
        board_set_ends(board, schedule[line].start, schedule[line].goal, &why);
        if (board->words->guest_count > 0 || board_par(board) == STEPS_NONE)
            ck_abort_msg("the daily of %s cannot be solved", schedule[line].day);
        const struct ladders *everyday = board_everyday_ladders(board, board->start, board->goal);
        fair += everyday && ladders_steps(everyday) == board_par(board);
    }
    ck_assert_uint_ge(fair * 100, DAYS * 99);
    board_free(board);
}
END_TEST

START_TEST(no_pair_returns_and_no_end_returns_soon)
{
    pair_set pairs = {0};
    size_t *rested = memory_new(table->count, sizeof *rested);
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
START_TEST(the_schedule_never_changes)
{
    uint64_t digest = DIGEST_START;
    for (date day = DAILY_FIRST_DAY; day < DAILY_FIRST_DAY + DAYS; day++) {
        struct puzzle pair = daily_puzzle(day);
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
    struct graph *graph = graph_new(words, MOVES_CHANGE_ONLY);
    struct search *search = search_new(graph);
    for (unsigned number = 1; number <= classics_count(); number++) {
        struct puzzle puzzle = classics_puzzle(number, &(struct rules){0});
        ck_assert(number > 1 ||
                  (strcmp(puzzle.start, "head") == 0 && strcmp(puzzle.goal, "tail") == 0));
        uint32_t par = search_steps(search, id_of(words, puzzle.start), id_of(words, puzzle.goal));
        ck_assert_msg(par <= classics_steps(number), "%s to %s has par %u", puzzle.start,
                      puzzle.goal, par);
        puzzle_free(&puzzle);
    }
    search_free(search);
    graph_free(graph);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, open_words, close_words);
    tcase_add_test(tests, each_day_of_ten_years_has_its_line);
    tcase_add_test(tests, the_schedule_repeats_in_both_directions);
    tcase_add_test(tests, every_daily_is_solvable_and_nearly_all_are_fair);
    tcase_add_test(tests, no_pair_returns_and_no_end_returns_soon);
    tcase_add_test(tests, the_schedule_never_changes);
    tcase_add_test(tests, every_classic_can_be_done_in_carrolls_steps);
}
