/* The search word by word, against a plain queue over the brute force's distances. */
#include "config.h"

#include "app/app.h"
#include "app/views/playback.h"
#include "app/views/tree_picture.h"
#include "brute.h"
#include "player.h"
#include "puzzle/board.h"
#include "rig.h"
#include "support.h"

/* Takes a word from a plain queue, and writes what became of its neighbours and who now waits. */
static void expect_turn(const brute *list, int turn, int *queue, int *queued, buffer *out)
{
    int taken = queue[turn];
    buffer_printf(out, "%s:", list->words[taken]);
    for (int i = 0; i < list->count; i++) {
        if (list->distance[taken][i] != 1)
            continue;
        bool is_new = true;
        for (int k = 0; k < *queued; k++)
            is_new = is_new && queue[k] != i;
        buffer_printf(out, " %d%s",
                      is_new                                            ? FATE_NEW
                      : list->distance[0][i] > list->distance[0][taken] ? FATE_ANOTHER_PARENT
                                                                        : FATE_PASSED,
                      list->words[i]);
        if (is_new)
            queue[(*queued)++] = i;
    }
    buffer_add(out, " |");
    for (int k = turn + 1; k < *queued; k++)
        buffer_printf(out, " %s", list->words[queue[k]]);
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
    struct trace trace = {board->graph, layers, WORD_NONE};
    int queue[BRUTE_MAX_WORDS] = {0}, queued = 1, turn = 0;
    buffer expected = {0};
    for (; turn < queued; turn++) {
        buffer_truncate(&expected, 0);
        expect_turn(&list, turn, queue, &queued, &expected);
        ck_assert(trace_reaches(&trace, (uint32_t)turn));
        tell_turn(board, &trace, (uint32_t)turn, rig_out());
        ck_assert_str_eq(rig_text(), buffer_text(&expected));
    }
    ck_assert(!trace_reaches(&trace, (uint32_t)turn));
    buffer_free(&expected);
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

static bool is_drawn(const picture *drawn, word_id word, int rows)
{
    for (size_t i = 0; i < drawn->count; i++)
        if (drawn->cells[i].word == word && drawn->cells[i].row < rows)
            return true;
    return false;
}

/* The room that the Tree has in windows of 80×24, 40×12 and 160×50. */
static const tree_frame frames[] = {{80, 18, true}, {40, 8, true}, {160, 44, true}};

static const char *const walks[] = {"explore black white", "explore cold warm",
                                    "explore tears smile", "explore cat dog"};

START_TEST(the_word_in_hand_is_always_in_the_picture_with_its_branch_and_a_new_word)
{
    struct app *app = player_start();
    random_source source = {(uint64_t)_i};
    tree_frame frame = frames[_i % 3];
    picture drawn = {0};
    player_run(app, walks[_i / 3]);
    tree_browser *browser = app_tree(app);
    for (int key = 0; key < 400; key++) {
        int count = random_below(&source, 8) ? 1 : (int)random_below(&source, 60) + 1;
        tree_browser_take(browser, random_below(&source, 4) ? count : -count);
        if (browser->taken == 0)
            continue;
        picture_clear(&drawn);
        tree_picture_draw(browser, frame, &drawn);
        const layer_node *nodes = layers_nodes(browser->trace.layers);
        const layer_node *in_hand = &nodes[browser->taken - 1];
        bool has_child = in_hand->child_count == 0;
        for (uint32_t i = 0; i < in_hand->child_count; i++)
            has_child |= is_drawn(&drawn, nodes[in_hand->first_child + i].word, frame.height);
        ck_assert_msg(has_child, "no new word at turn %u", browser->taken);
        for (node_id node = browser->taken - 1; node != NODE_NONE; node = nodes[node].parent)
            ck_assert_msg(is_drawn(&drawn, nodes[node].word, frame.height), "no %s at turn %u",
                          board_text(browser->board, nodes[node].word), browser->taken);
    }
    picture_free(&drawn);
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_turn_matches_the_brute_force, 0, 60);
    tcase_add_loop_test(
        tests, the_word_in_hand_is_always_in_the_picture_with_its_branch_and_a_new_word, 0, 12);
    add_table_test(tests, words_are_taken_and_put_back, turns);
    tcase_add_test(tests, a_game_plays_two_layers_of_everyday_words_for_one_hint);
}
