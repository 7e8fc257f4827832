/* Everything that the game chooses is fair, and so is the way that its hints lead. */
#include "config.h"

#include "game/ladder/advice.h"
#include "game/ladder/climb.h"
#include "puzzle/dealer.h"
#include "puzzle/sources/daily.h"
#include "puzzle/sources/lessons.h"
#include "puzzle/sources/pack.h"
#include "referee.h"
#include "rig.h"
#include "solver/steps/graph.h"
#include "support.h"
#include "words/builtin.h"

enum { DAYS = 3654, PARTS = 2, DEALT_OF_EACH_KIND = 1000 };

static struct board *board;
static referee *judge;

static struct rules rules;

static void open_board_in(const char *language)
{
    if (judge)
        referee_free(judge);
    rules_set(&rules, "lang", *language ? language : "en", &(failure){0});
    board = rig_board(builtin_table_of(language), MOVES_CHANGE_ONLY, "cold", NULL);
    board_clear(board);
    graph_expect_many(board->graph);
    judge = referee_new(board->words);
}

static void open_board(void)
{
    open_board_in("");
}

static void close_board(void)
{
    referee_free(judge);
    judge = NULL;
}

static void assert_hints_are_fair(const struct puzzle *puzzle)
{
    struct game *game = game_new(puzzle, board);
    while (game->phase == PHASE_PLAYING) {
        word_id next = advice_for(game).next;
        if (!dictionary_is_fair(board->words, next) || climb_steps(game) == game->par)
            ck_abort_msg("a hint for %s to %s names %s", puzzle->start, puzzle->goal,
                         board_text(board, next));
        game_apply(game, (event){.kind = EVENT_STEP, .word = next});
    }
    game_leave(game);
}

/* Frees the puzzle. */
static void assert_fair(struct puzzle puzzle)
{
    failure why;
    ck_assert(puzzle_set_board(&puzzle, board, &why));
    for (size_t i = 0; i < puzzle.rung_count; i++)
        if (!dictionary_is_fair(board->words, id_of(board->words, puzzle.rungs[i].word)))
            ck_abort_msg("a clued ladder has %s", puzzle.rungs[i].word);
    if (puzzle.rung_count == 0) {
        referee_assert_fair(judge, board->start, board->goal, board_par(board));
        assert_hints_are_fair(&puzzle);
    }
    puzzle_free(&puzzle);
}

START_TEST(every_daily_is_fair)
{
    for (date day = DAILY_FIRST_DAY + _i; day < DAILY_FIRST_DAY + DAYS; day += PARTS)
        assert_fair(daily_puzzle(day, &(struct rules){0}));
}
END_TEST

START_TEST(every_daily_of_the_other_languages_is_fair)
{
    open_board_in(builtin_code_at((size_t)_i));
    for (date day = DAILY_FIRST_DAY_ELSEWHERE; day < DAILY_FIRST_DAY_ELSEWHERE + DAYS; day++)
        assert_fair(daily_puzzle(day, &rules));
}
END_TEST

START_TEST(every_built_in_pack_is_fair)
{
    for (size_t i = 0; pack_builtin_name(i); i++) {
        open_board_in(pack_builtin_language(i));
        ck_assert(!*pack_builtin_language(i) || pack_builtin(i)->count >= 40);
        for (size_t number = 1; !pack_builtin(i)->is_classics && number <= pack_builtin(i)->count;
             number++)
            assert_fair(pack_puzzle(pack_builtin(i), number));
    }
}
END_TEST

START_TEST(each_lesson_teaches_a_ladder_at_par)
{
    open_board_in(builtin_code_at((size_t)_i));
    for (unsigned number = LESSON_FIRST; number <= LESSON_LAST; number++) {
        struct puzzle lesson = lessons_puzzle(rules.writing.language, number);
        ck_assert(puzzle_set_board(&lesson, board, &(failure){0}));
        ck_assert_uint_eq(board_par(board), LESSON_WORDS - 1);
        for (size_t i = 1; i < LESSON_WORDS; i++)
            ck_assert_int_eq(verdict_of_step(board,
                                             id_of(board->words, lessons_word(&lesson, i - 1)),
                                             lessons_word(&lesson, i))
                                 .reason,
                             VERDICT_STEP);
        puzzle_free(&lesson);
    }
}
END_TEST

START_TEST(dealt_puzzles_and_clued_ladders_are_fair)
{
    struct meanings meanings = {.is_english = true};
    struct board *dealt_on = board_new(board->words->table, &board->rules);
    order wanted = {.anchors = &(anchors){0}, .seed = "fair", .clues = _i ? &meanings : NULL};
    failure why;
    struct dealer *dealer = dealer_new(dealt_on, wanted, rig_out(), &why);
    for (int i = 0; i < DEALT_OF_EACH_KIND; i++) {
        struct puzzle puzzle;
        uint32_t steps;
        ck_assert_msg(dealer_next(dealer, &puzzle, &steps, &why), "%s", why.message);
        assert_fair(puzzle);
    }
    dealer_free(dealer);
    board_free(dealt_on);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, open_board, close_board);
    tcase_add_loop_test(tests, every_daily_is_fair, 0, PARTS);
    tcase_add_loop_test(tests, every_daily_of_the_other_languages_is_fair, 1, 4);
    tcase_add_loop_test(tests, each_lesson_teaches_a_ladder_at_par, 0, 4);
    tcase_add_test(tests, every_built_in_pack_is_fair);
    tcase_add_loop_test(tests, dealt_puzzles_and_clued_ladders_are_fair, 0, 2);
}
