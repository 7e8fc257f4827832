#include "config.h"

#include "brute.h"
#include "rig.h"
#include "support.h"

#include "app/views/ladder_browser.h"
#include "app/views/ladder_text.h"
#include "game/hunt/finds.h"
#include "puzzle/board.h"

enum { WIDE = 4000, MOST_LAYERS = BRUTE_MAX_WORDS };

static picture drawn;

static ladder_browser *list_of(struct board *board, const struct game *game, word_id from,
                               word_id to)
{
    ladder_browser *browser = ladder_browser_new(board, game, from, to);
    ladder_browser_turn(browser);
    return browser;
}

/* Reads the page as a player does: a word that a row leaves out is the one above it. Adds the
 * ladder on one row, as `solve` would print it. */
static void read_row(const ladder_browser *browser, int row, buffer *out)
{
    word_id words[MOST_LAYERS] = {0};
    for (size_t i = 0; i < drawn.count; i++) {
        const cell *piece = &drawn.cells[i];
        if (piece->word != WORD_NONE && piece->row <= row)
            words[ladder_chart_layer_at(&browser->chart, piece->column)] = piece->word;
    }
    for (uint32_t layer = 0; layer <= ladders_steps(browser->chart.ladders); layer++)
        buffer_printf(out, "%s%c", board_text(browser->board, words[layer]),
                      layer == ladders_steps(browser->chart.ladders) ? '\n' : ' ');
}

static void read_selected(ladder_browser *browser, int height, buffer *out)
{
    picture_clear(&drawn);
    ladder_browser_draw(browser, WIDE, height, &drawn);
    read_row(browser, (int)(browser->chart.selected - browser->chart.top), out);
}

START_TEST(each_ladder_has_one_row_however_it_is_reached)
{
    random_source source = {(uint64_t)_i};
    brute list;
    brute_invent(&list, &source);
    move_set moves = MOVES_ADD_DROP | (_i % 2 ? MOVES_ANAGRAM : 0);
    brute_solve(&list, moves);
    int goal = 0;
    for (int i = 0; i < list.count; i++)
        if (list.distance[0][i] != BRUTE_FAR && list.distance[0][i] > list.distance[0][goal])
            goal = i;
    char *text = brute_text(&list);
    struct board *board = rig_board(table_of(text), moves, list.words[0], list.words[goal]);
    buffer expected = {0}, down = {0}, jumped = {0};
    uint64_t count = brute_ladders(&list, 0, goal, &expected);

    ladder_browser *browser = list_of(board, NULL, board->start, board->goal);
    ck_assert_uint_eq(ladder_browser_count(browser), count);
    for (uint64_t rank = 0; rank < count; rank++, ladder_browser_move(browser, 1))
        read_selected(browser, 5, &down);
    for (uint64_t rank = 0; rank < count; rank++) {
        ladder_browser_select(browser, random_below(&source, count));
        read_selected(browser, 3, rig_out());
        ladder_browser_select(browser, rank);
        read_selected(browser, 3, &jumped);
    }
    ck_assert(strcmp(buffer_text(&down), buffer_text(&expected)) == 0);
    ck_assert(strcmp(buffer_text(&jumped), buffer_text(&expected)) == 0);
    ladder_browser_free(browser);
    buffer_free(&expected);
    buffer_free(&down);
    buffer_free(&jumped);
    free(text);
}
END_TEST

START_TEST(the_first_middle_and_last_of_sixteen_factorial_are_right)
{
    /* A ladder is the order in which the sixteen places are changed. */
    static const struct {
        uint64_t rank;
        const char *places;
    } cases[] = {{0, "ponmlkjihgfedcba"},
                 {UINT64_C(20922789888000) / 2, "hponmlkjigfedcba"},
                 {UINT64_C(20922789888000) - 1, "abcdefghijklmnop"}};
    struct board *board = rig_board(table_of_cube(16), 0, "aaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbb");
    ladder_browser *browser = list_of(board, NULL, board->start, board->goal);
    for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
        char word[] = "aaaaaaaaaaaaaaaa";
        buffer expected = {0};
        buffer_add(&expected, word);
        for (const char *place = cases[i].places; *place; place++) {
            word[*place - 'a'] = 'b';
            buffer_printf(&expected, " %s%s", word, place[1] ? "" : "\n");
        }
        ladder_browser_select(browser, cases[i].rank);
        read_selected(browser, 20, rig_out());
        ck_assert_str_eq(rig_text(), buffer_text(&expected));
        buffer_free(&expected);
    }
    ladder_browser_free(browser);
}
END_TEST

static const char *draw(ladder_browser *browser, int height)
{
    picture_clear(&drawn);
    ladder_browser_draw(browser, 80, height, &drawn);
    picture_add_lines(&drawn, rig_out());
    return rig_text();
}

START_TEST(a_scrolled_page_repeats_its_beginning)
{
    struct board *board = rig_board(NULL, 0, "cold", "warm");
    ladder_browser *browser = list_of(board, NULL, board->start, board->goal);
    ladder_browser_select(browser, 4);
    ck_assert_str_eq(draw(browser, 3), "  3  COLD ─┬─ CORD ─┼─ WORD ─┴─ WORM ─── WARM\n"
                                       "  4        │        └─ corm ─── WORM ─── WARM\n"
                                       "> 5        └─ wold ─── WORD ─┬─ WARD ─── WARM\n");
    ladder_browser_free(browser);
}
END_TEST

START_TEST(a_hunt_blanks_what_has_not_been_found)
{
    struct game *game = rig_game(NULL, 0, "cold", "warm");
    rig_steps(game, "cord word worm warm");
    ck_assert(rig_apply(game, EVENT_HUNT));
    ladder_browser *browser = list_of(game->board, game, game->board->start, game->board->goal);
    ck_assert_str_eq(draw(browser, 4), "> 1  COLD ─┬─ CORD ─┬─ ···· ─── ···· ─── WARM\n"
                                       "  2        │        ├─ WORD ─┬─ ···· ─── WARM\n"
                                       " ✓3        │        │        └─ WORM ─── WARM\n"
                                       "  4        │        └─ ···· ─── ···· ─── WARM\n");
    ladder_text_spell(browser, 0, 80, rig_out());
    ck_assert_str_eq(rig_text(), "cold → cord → ···· → ···· → warm");
    ladder_browser_free(browser);
}
END_TEST

START_TEST(filters_add_up_and_change_what_is_needed)
{
    struct board *board = rig_board(NULL, 0, "cold", "warm");
    ladder_browser *browser = list_of(board, NULL, board->start, board->goal);
    ck_assert(ladder_browser_filter(browser, id_of(board->words, "word"), true));
    ck_assert(ladder_browser_filter(browser, id_of(board->words, "wold"), false));
    ck_assert(!ladder_browser_filter(browser, id_of(board->words, "cord"), false));
    ladder_text_title(browser, rig_out());
    ck_assert_str_eq(rig_text(), "2 shortest ladders of 4 steps, through WORD, avoiding WOLD");
    ladder_text_needs(browser, 5, rig_out());
    ck_assert_str_eq(rig_text(), "Every ladder needs CORD and WORD.");
    ladder_browser_free(browser);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_ladder_has_one_row_however_it_is_reached, 0, 60);
    tcase_add_test(tests, the_first_middle_and_last_of_sixteen_factorial_are_right);
    tcase_add_test(tests, a_scrolled_page_repeats_its_beginning);
    tcase_add_test(tests, a_hunt_blanks_what_has_not_been_found);
    tcase_add_test(tests, filters_add_up_and_change_what_is_needed);
}
