/* Long work that is stopped leaves everything as it was. */
#include "config.h"

#include "player.h"
#include "rig.h"
#include "support.h"

#include "app/app.h"
#include "solver/steps/graph.h"

static int looks_left;

static void ignore(void *context, const char *task, uint64_t done, uint64_t total)
{
    (void)context, (void)task, (void)done, (void)total;
}

static bool is_stopped(void *context)
{
    (void)context;
    return looks_left-- <= 0;
}

static const progress impatient = {ignore, is_stopped, NULL};

START_TEST(a_search_that_was_stopped_grows_the_same_tree)
{
    struct board *board = rig_board(NULL, MOVES_ADD_DROP | MOVES_ANAGRAM, "cat", NULL);
    struct layers *stopped = layers_new(board->graph, board->start);
    looks_left = _i * _i;
    graph_watch(board->graph, &impatient);
    layers_reach(stopped, WORD_NONE);
    ck_assert(!graph_unwatch(board->graph));
    layers_reach(stopped, WORD_NONE);

    struct graph *fresh = graph_new(board->words, board->rules.moves);
    struct layers *whole = layers_new(fresh, board->start);
    layers_reach(whole, WORD_NONE);
    ck_assert_uint_eq(layers_count(stopped), layers_count(whole));
    ck_assert(memcmp(layers_nodes(stopped), layers_nodes(whole),
                     layers_count(whole) * sizeof(layer_node)) == 0);
    layers_free(stopped);
    layers_free(whole);
    graph_free(fresh);
}
END_TEST

static const char *const long_commands[] = {"new par 99", "tree 40", "find aloof",
                                            "play black white", "explore black white"};

START_TEST(a_command_that_was_stopped_leaves_the_game)
{
    struct app *app = player_start_with("moves=add-drop");
    player_run(app, "play cold warm;step cord;rare");
    looks_left = 0;
    app->library.watcher = &impatient;
    ck_assert_str_eq(player_run(app, long_commands[_i]), "Stopped.");
    app->library.watcher = NULL;
    ck_assert_contains(player_run(app, "step card;step ward;step warm"), "with no hints");
    app_free(app);
}
END_TEST

START_TEST(dealing_from_a_given_end_can_be_stopped)
{
    struct app *app = player_start_with("moves=add-drop from=cold");
    looks_left = _i;
    app->library.watcher = &impatient;
    ck_assert_str_eq(player_run(app, "new"), "Stopped.");
    app->library.watcher = NULL;
    ck_assert_contains(player_run(app, "new"), "Reach");
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, dealing_from_a_given_end_can_be_stopped, 0, 4);
    tcase_add_loop_test(tests, a_search_that_was_stopped_grows_the_same_tree, 0, 6);
    add_table_test(tests, a_command_that_was_stopped_leaves_the_game, long_commands);
}
