#include "config.h"

#include "brute.h"
#include "rig.h"
#include "support.h"

#include "app/views/tree_browser.h"
#include "app/views/tree_picture.h"
#include "app/views/tree_text.h"
#include "diagram/tree_chart.h"
#include "puzzle/board.h"

static picture drawn;

static const char *draw(tree_browser *browser, int width, int height)
{
    picture_clear(&drawn);
    tree_browser_work(browser, 0);
    tree_picture_draw(browser, (tree_frame){width, height, true}, &drawn);
    picture_add_lines(&drawn, rig_out());
    return rig_text();
}

static tree_browser *browse(struct board *board, bool secret, unsigned depth)
{
    tree_browser *browser =
        tree_browser_new(board, board->start, board->goal, secret, (word_span){0});
    tree_browser_grow(browser, depth);
    return browser;
}

START_TEST(a_small_search_is_drawn_whole)
{
    struct board *board = rig_board(table_of("hot dot dog lot log hut"), 0, "hit", "cog");
    tree_browser *browser = browse(board, false, 4);
    ck_assert_str_eq(draw(browser, 80, 8),
                     " layer 0     layer 1     layer 2     layer 3     layer 4\n"
                     " 1 word      2 words     2 words     2 words     1 word\n"
                     "*HIT ─────┬─*HOT ─────┬─*DOT ───────*DOG ───────*COG  goal\n"
                     "          │           └─*LOT ───────*LOG  → joins COG\n"
                     "          └─ HUT\n");
    tree_browser_free(browser);
}
END_TEST

/* The word that a cell hangs from: the nearest word above it, or beside it, in the column before.
 */
static const cell *parent_of(const cell *child)
{
    const cell *best = NULL;
    for (size_t i = 0; i < drawn.count; i++) {
        const cell *other = &drawn.cells[i];
        if (other->word != WORD_NONE && other->column < child->column && other->row <= child->row &&
            (!best || other->column > best->column ||
             (other->column == best->column && other->row > best->row)))
            best = other;
    }
    return best;
}

static int index_of(const brute *list, const struct board *board, word_id word)
{
    int index = 0;
    while (strcmp(list->words[index], board_text(board, word)) != 0)
        index++;
    return index;
}

START_TEST(the_opened_tree_has_every_word_once_under_a_true_neighbour)
{
    random_source source = {(uint64_t)_i};
    brute list;
    brute_invent(&list, &source);
    move_set moves = (move_set)_i % 4;
    brute_solve(&list, moves);
    char *text = brute_text(&list);
    int root = (int)random_below(&source, (uint64_t)list.count);
    struct board *board = rig_board(table_of(text), moves, list.words[root], NULL);
    tree_browser *browser = browse(board, false, 0);
    int reached = 0;
    for (int i = 0; i < list.count; i++) {
        bool found = tree_browser_find(browser, id_of(board->words, list.words[i])) == TREE_FOUND;
        ck_assert_int_eq(found, list.distance[root][i] != BRUTE_FAR);
        if (found)
            tree_browser_open(browser);
        reached += found;
    }
    draw(browser, 2000, 3);
    draw(browser, 2000, (int)browser->tree->total_rows + 3);

    int seen[BRUTE_MAX_WORDS] = {0};
    for (size_t i = 0; i < drawn.count; i++) {
        const cell *piece = &drawn.cells[i];
        if (piece->word == WORD_NONE)
            continue;
        int word = index_of(&list, board, piece->word);
        ck_assert_int_eq(seen[word]++, 0);
        reached--;
        if (word == root)
            continue;
        int parent = index_of(&list, board, parent_of(piece)->word);
        ck_assert_int_eq(list.distance[parent][word], 1);
        ck_assert_int_eq(list.distance[root][parent] + 1, list.distance[root][word]);
    }
    ck_assert_int_eq(reached, 0);
    tree_browser_free(browser);
    free(text);
}
END_TEST

static const int windows[][2] = {{38, 7}, {78, 17}, {158, 43}};

START_TEST(the_newest_layer_is_in_sight_and_fills_the_window)
{
    tree_browser *browser = browse(rig_board(NULL, 0, "cold", NULL), false, 1);
    for (uint32_t depth = 2; depth < 9; depth++) {
        tree_browser_grow(browser, 1);
        draw(browser, windows[_i][0], windows[_i][1]);
        ck_assert_uint_eq(browser->tree->last_layer, depth);
        /* The selected word keeps its row even when it leads nowhere. */
        ck_assert_int_ge(tree_chart_words_in_sight(browser->tree), browser->tree->rows - 1);
    }
    tree_browser_free(browser);
}
END_TEST

START_TEST(growing_keeps_the_branches_that_were_on_screen)
{
    tree_browser *browser = browse(rig_board(NULL, 0, "cold", NULL), false, 2);
    const struct tree *tree = browser->tree;
    draw(browser, 78, 17);
    word_run before = {0};
    for (size_t i = 0; i < tree->shown.count; i++)
        word_run_add(&before, tree->shown.words[i]);
    tree_browser_grow(browser, 1);
    draw(browser, 78, 17);
    for (size_t i = 0; i < tree->shown.count; i++)
        if (layers_nodes(tree->layers)[tree->shown.words[i]].layer == 1)
            ck_assert(word_span_has(word_run_span(&before), tree->shown.words[i]));
    free(before.words);
    tree_browser_free(browser);
}
END_TEST

static void do_anything(tree_browser *browser, random_source *source)
{
    struct tree *tree = browser->tree;
    uint64_t choice = random_below(source, 12);
    if (choice < 2)
        tree_browser_grow(browser, 1);
    else if (choice == 2)
        tree_browser_shrink(browser);
    else if (choice == 3)
        tree_browser_open(browser);
    else if (choice == 4)
        tree_move_to_parent(tree);
    else if (choice < 7)
        tree_move_to_child(tree);
    else if (choice == 7)
        random_below(source, 2) ? tree_move_home(tree) : tree_move_to_end(tree);
    else if (choice == 8)
        tree_show_only_marked(tree, !tree->only_marked);
    else
        tree_move_rows(tree, (int)random_below(source, 21) - 10);
}

START_TEST(the_selection_stays_in_sight_and_secrets_out_of_it)
{
    random_source source = {(uint64_t)_i};
    bool secret = _i % 2;
    struct board *board =
        _i % 4 < 2 ? rig_board(NULL, 0, "black", "white") : rig_board(NULL, 0, "envy", "eddy");
    tree_browser *browser = browse(board, secret, 0);
    int width = 38 + (int)random_below(&source, 60), height = 5 + (int)random_below(&source, 20);
    for (int round = 0; round < 300; round++) {
        draw(browser, width, height);
        int selected = 0;
        for (size_t i = 0; i < drawn.count; i++) {
            const cell *piece = &drawn.cells[i];
            selected += piece->selected && piece->column < width;
            if (piece->row >= height ||
                (secret && (piece->word == board->goal || piece->look == ROLE_MARKED)))
                ck_abort_msg("round %d:\n%s", round, rig_text());
        }
        ck_assert_int_eq(selected, 1);
        do_anything(browser, &source);
    }
    tree_browser_free(browser);
}
END_TEST

START_TEST(both_ends_meet_and_count_their_visits)
{
    struct board *board = rig_board(table_of_cube(6), 0, "aaaaaa", "bbbbbb");
    tree_browser *browser = browse(board, false, 0);
    tree_browser_show_both_ends(browser, true);
    ck_assert_contains(draw(browser, 80, 20), "they meet");
    /* 1 + 6 + 15 + 20 from each end, against the whole cube. */
    tree_text_describe(browser, rig_out());
    ck_assert_str_eq(rig_text(), "Visited 42 words from AAAAAA and 42 from BBBBBB");
    tree_text_conclude(browser, true, rig_out());
    ck_assert_contains(rig_text(), "one end alone needs 64");
    tree_browser_free(browser);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_small_search_is_drawn_whole);
    tcase_add_loop_test(tests, the_opened_tree_has_every_word_once_under_a_true_neighbour, 0, 80);
    add_table_test(tests, the_newest_layer_is_in_sight_and_fills_the_window, windows);
    tcase_add_test(tests, growing_keeps_the_branches_that_were_on_screen);
    tcase_add_loop_test(tests, the_selection_stays_in_sight_and_secrets_out_of_it, 0, 16);

    tcase_add_test(tests, both_ends_meet_and_count_their_visits);
}
