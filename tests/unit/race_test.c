/* The five searches, against a plain queue and the brute force's distances. */
#include "config.h"

#include "brute.h"
#include "diagram/flood/flood.h"
#include "player.h"
#include "rig.h"
#include "solver/race/race.h"
#include "support.h"

#include <math.h>

/* The words taken from a first-in, first-out queue until the goal joins it. */
static uint32_t taken_by_a_queue(const brute *list, int goal)
{
    int queue[BRUTE_MAX_WORDS] = {0}, queued = 1, taken = 0;
    bool is_seen[BRUTE_MAX_WORDS] = {true};
    for (; taken < queued && !is_seen[goal]; taken++)
        for (int i = 0; i < list->count; i++)
            if (list->distance[queue[taken]][i] == 1 && !is_seen[i]) {
                is_seen[i] = true;
                queue[queued++] = i;
            }
    return (uint32_t)taken;
}

static void check_ladder(const struct board *board, const struct runner *runner, move_set moves)
{
    word_span ladder = word_run_span(&runner->ladder);
    ck_assert_uint_eq(ladder.words[0], runner->start);
    ck_assert_uint_eq(ladder.words[ladder.count - 1], runner->goal);
    for (size_t i = 1; i < ladder.count; i++)
        ck_assert(brute_is_step(board_text(board, ladder.words[i - 1]),
                                board_text(board, ladder.words[i]), moves));
}

START_TEST(all_five_find_a_ladder_and_the_first_three_find_par)
{
    static brute list;
    move_set moves = (move_set)_i % 4;
    brute_invent(&list, &(random_source){(uint64_t)_i});
    brute_solve(&list, moves);
    char *text = brute_text(&list);
    struct board *board = rig_board(table_of(text), moves, list.words[0], NULL);
    for (int goal = 0; goal < list.count; goal++) {
        struct race *race =
            race_new(board->graph, board->start, id_of(board->words, list.words[goal]));
        race_run(race, UINT32_MAX);
        ck_assert_uint_eq(race->runners[0].taken, taken_by_a_queue(&list, goal));
        for (size_t i = 0; i < RACE_RUNNERS; i++) {
            const struct runner *runner = &race->runners[i];
            ck_assert((runner->ladder.count > 0) == (list.distance[0][goal] < BRUTE_FAR));
            if (runner->ladder.count > 0)
                check_ladder(board, runner, moves);
            if (runner->ladder.count > 0 && i < 3)
                ck_assert_int_eq((int)runner->ladder.count - 1, list.distance[0][goal]);
        }
        race_free(race);
    }
    free(text);
}
END_TEST

static struct flood *lay_out(struct board *board, word_id goal)
{
    struct flood *flood = flood_new(board->graph, board->start, goal, false);
    while (flood_work(flood))
        continue;
    return flood;
}

START_TEST(a_flood_has_each_word_of_the_island_in_the_ring_of_its_steps)
{
    static brute list;
    brute_invent(&list, &(random_source){(uint64_t)_i});
    brute_solve(&list, (move_set)_i % 4);
    char *text = brute_text(&list);
    struct board *board = rig_board(table_of(text), (move_set)_i % 4, list.words[0], NULL);
    struct flood *flood = lay_out(board, id_of(board->words, list.words[list.count - 1]));
    for (int i = 0; i < list.count; i++) {
        word_id word = id_of(board->words, list.words[i]);
        ck_assert((flood->indexes[word] > 0) == (list.distance[0][i] < BRUTE_FAR));
        if (flood->indexes[word] == 0)
            continue;
        flood_place place = flood->places[flood->indexes[word] - 1];
        ck_assert_int_eq((int)flood_ring_of(flood, word), list.distance[0][i]);
        ck_assert(fabsf(place.x) <= 1 && fabsf(place.y) <= 1);
    }
    flood_free(flood);
    free(text);
}
END_TEST

START_TEST(in_a_game_the_flood_is_laid_out_with_no_thought_of_the_goal)
{
    struct app *app = player_in_game("tree;zoom");
    ck_assert_uint_eq(app_tree(app)->flood->goal, WORD_NONE);
    ck_assert_ptr_null(strstr(player_read(app, "grow 2"), "WARM"));
    ck_assert_contains(player_run(app, "race"), "Go on?");
    ck_assert_ptr_null(app_tree(app)->race);
    ck_assert_contains(player_read(app, "y"), "breadth-first");
    ck_assert_uint_gt(app_game(app)->result.help.revealed_at, 0);
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, all_five_find_a_ladder_and_the_first_three_find_par, 0, 120);
    tcase_add_loop_test(tests, a_flood_has_each_word_of_the_island_in_the_ring_of_its_steps, 0, 40);
    tcase_add_test(tests, in_a_game_the_flood_is_laid_out_with_no_thought_of_the_goal);
}
