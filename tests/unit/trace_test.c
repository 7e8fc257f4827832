/* The search word by word, against a plain queue over the brute force's distances. */
#include "config.h"

#include "app/app.h"
#include "app/views/playback.h"
#include "brute.h"
#include "player.h"
#include "puzzle/board.h"
#include "rig.h"
#include "support.h"

/* Writes what the brute force expects of one turn, and marks the words that it reaches. */
static void expect_turn(const brute *list, int root, int taken, bool *reached, buffer *out)
{
    buffer_printf(out, "%s:", list->words[taken]);
    for (int i = 0; i < list->count; i++) {
        if (list->distance[taken][i] != 1)
            continue;
        bool is_passed = list->distance[root][i] <= list->distance[root][taken];
        buffer_printf(out, " %d%s",
                      is_passed    ? FATE_PASSED
                      : reached[i] ? FATE_ANOTHER_PARENT
                                   : FATE_NEW,
                      list->words[i]);
        reached[i] = true;
    }
    buffer_add(out, " |");
    for (int further = 0; further <= 1; further++)
        for (int i = further ? 0 : taken + 1; i < list->count; i++)
            if (reached[i] && list->distance[root][i] == list->distance[root][taken] + further)
                buffer_printf(out, " %s", list->words[i]);
}

static void tell_turn(const struct board *board, const struct trace *trace, uint32_t turn,
                      buffer *out)
{
    word_run words = {0};
    buffer_printf(out, "%s:", board_text(board, trace_taken(trace, turn)->word));
    trace_neighbours(trace, turn, &words);
    for (size_t i = 0; i < words.count; i++)
        buffer_printf(out, " %d%s", trace_fate(trace, turn, words.words[i]),
                      board_text(board, words.words[i]));
    buffer_add(out, " |");
    trace_queue(trace, turn, SIZE_MAX, &words);
    ck_assert_uint_eq(words.count, trace_reached(trace, turn) - turn - 1);
    for (size_t i = 0; i < words.count; i++)
        buffer_printf(out, " %s", board_text(board, words.words[i]));
    free(words.words);
}

START_TEST(every_turn_matches_the_brute_force)
{
    static brute list;
    brute_invent(&list, &(random_source){(uint64_t)_i});
    brute_solve(&list, (move_set)_i % 4);
    char *text = brute_text(&list);
    struct board *board = rig_board(table_of(text), (move_set)_i % 4, list.words[0], NULL);
    struct layers *layers =
        layers_new_as(board->graph, board->start, (layers_style){.in_order = true});
    struct trace trace = trace_of(board->graph, layers, WORD_NONE);
    bool reached[BRUTE_MAX_WORDS] = {true};
    uint32_t turn = 0;
    buffer expected = {0};
    for (int layer = 0; layer < list.count; layer++) {
        for (int taken = 0; taken < list.count; taken++) {
            if (list.distance[0][taken] != layer)
                continue;
            buffer_truncate(&expected, 0);
            expect_turn(&list, 0, taken, reached, &expected);
            ck_assert(trace_reaches(&trace, turn));
            tell_turn(board, &trace, turn++, rig_out());
            ck_assert_str_eq(rig_text(), buffer_text(&expected));
        }
    }
    ck_assert(!trace_reaches(&trace, turn));
    buffer_free(&expected);
    trace_free(&trace);
    layers_free(layers);
    free(text);
}
END_TEST

/* Commands in an exploration of COLD to WARM, and part of what plain mode prints for the last. */
static const char *const turns[][2] = {
    {"take", "COLD is taken"},
    {"take 3;putback", "2 words taken"},
    {"grow;take", "BOLD is taken"},
    {"take 4", "Keeping both parents"},
    {"take;putback;putback", "No word has been taken"},
    {"take 5;grow", "layers 0–2"},
    {"take 100000", "WARM is in layer 4"},
    {"take 100000;take", "The search has ended"},
    {"take 100000;putback", "in layer 3"},
};

START_TEST(words_are_taken_and_put_back)
{
    struct app *app = player_start();
    player_run(app, "explore cold warm");
    ck_assert_contains(player_read(app, turns[_i][0]), turns[_i][1]);
    app_free(app);
}
END_TEST

START_TEST(a_game_plays_two_layers_of_everyday_words_for_one_hint)
{
    struct app *app = player_in_game("step cord;step card;tree");
    for (int frame = 1; playback_advance(app, frame) > 0; frame++)
        ck_assert_ptr_null(strstr(player_read(app, "tree"), "WARM"));
    const struct tree *tree = app_tree(app)->tree;
    ck_assert_uint_eq(tree->depth, 2);
    ck_assert(tree_holds_path(tree));
    for (node_id node = 0; node < layers_count(tree->layers); node++)
        ck_assert(dictionary_is_everyday(app_board(app)->words, tree_node(tree, node)->word));
    ck_assert_uint_eq(app_game(app)->helped_steps, 1);
    ck_assert_contains(player_read(app, "find corm"), "CORM  layer 2");
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_turn_matches_the_brute_force, 0, 60);
    add_table_test(tests, words_are_taken_and_put_back, turns);
    tcase_add_test(tests, a_game_plays_two_layers_of_everyday_words_for_one_hint);
}
