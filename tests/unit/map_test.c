/* Traces maps as an eye would, and holds their lines against the brute force. */
#include "config.h"

#include "app/views/ladder_browser.h"
#include "base/number.h"
#include "brute.h"
#include "diagram/map/ladder_map.h"
#include "game/ladder/climb.h"
#include "puzzle/board.h"
#include "rig.h"
#include "solver/steps/graph.h"
#include "support.h"

enum { MOST_ROWS = 130, MOST_COLUMNS = 600, LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, MARKED = 16 };

static picture drawn;
static struct {
    unsigned arms, seen;
    word_id word; /* the word that begins here, plus one */
} grid[MOST_ROWS][MOST_COLUMNS];

static unsigned arms_of(const char *glyph)
{
    static const struct {
        const char *glyph;
        unsigned arms;
    } shapes[] = {{"─", LEFT | RIGHT},
                  {"│", UP | DOWN},
                  {"┌", RIGHT | DOWN},
                  {"┐", LEFT | DOWN},
                  {"└", RIGHT | UP},
                  {"┘", LEFT | UP},
                  {"├", UP | DOWN | RIGHT},
                  {"┤", UP | DOWN | LEFT},
                  {"┬", LEFT | RIGHT | DOWN},
                  {"┴", LEFT | RIGHT | UP},
                  {"┼", LEFT | RIGHT | UP | DOWN},
                  {"┆", LEFT | RIGHT | MARKED}};
    for (size_t i = 0; i < ARRAY_LENGTH(shapes); i++)
        if (strcmp(glyph, shapes[i].glyph) == 0)
            return shapes[i].arms;
    return 0;
}

static void read_picture(void)
{
    memset(grid, 0, sizeof grid);
    for (const cell *piece = drawn.cells; piece < drawn.cells + drawn.count; piece++) {
        if (piece->row >= MOST_ROWS - 1 || piece->column >= MOST_COLUMNS - 2)
            ck_abort_msg("the map is larger than the test's grid");
        grid[piece->row][piece->column].arms = arms_of(picture_text(&drawn, piece));
        grid[piece->row][piece->column].word = piece->word + 1;
    }
}

/* `place` is the arm by which the line comes in. `stamp` tells this tracing from earlier ones. */
/* NOLINTNEXTLINE(misc-no-recursion): the depth is at most the size of one gap */
static void follow(int row, int column, unsigned place, unsigned stamp, word_run *reached)
{
    unsigned arms = grid[row][column].arms;
    if (place == LEFT && arms == (UP | DOWN)) {
        follow(row, column + 1, LEFT, stamp, reached);
    } else if (arms & place) {
        if (grid[row][column].seen == stamp + place)
            return;
        grid[row][column].seen = stamp + place;
        if (arms & RIGHT)
            follow(row, column + 1, LEFT, stamp, reached);
        if (arms & UP & ~place)
            follow(row - 1, column, DOWN, stamp, reached);
        if (arms & DOWN & ~place)
            follow(row + 1, column, UP, stamp, reached);
    } else if (place == LEFT && !arms) {
        word_id word =
            (grid[row][column].word ? grid[row][column].word : grid[row][column + 1].word) - 1;
        if (word != WORD_NONE && !word_span_has(word_run_span(reached), word))
            word_run_add(reached, word);
    }
}

static word_run reached_from(const cell *piece)
{
    static unsigned stamp;
    word_run reached = {0};
    int end = piece->column + text_width(picture_text(&drawn, piece));
    follow(piece->row, end + !grid[piece->row][end].arms, LEFT, stamp += MARKED, &reached);
    return reached;
}

typedef struct {
    brute list;
    int start, goal;
    struct board *board;
} trial;

static int index_of(const trial *made, word_id word)
{
    int index = 0;
    while (strcmp(made->list.words[index], board_text(made->board, word)) != 0)
        index++;
    return index;
}

static bool is_on_ladder(const trial *made, int word)
{
    return made->list.distance[made->start][word] + made->list.distance[word][made->goal] ==
           made->list.distance[made->start][made->goal];
}

static bool is_next(const trial *made, int from, int to)
{
    return made->list.distance[from][to] == 1 && is_on_ladder(made, to) &&
           made->list.distance[made->start][to] > made->list.distance[made->start][from];
}

static void invent(trial *made, random_source *source, move_set moves)
{
    brute *list = &made->list;
    brute_invent(list, source);
    brute_solve(list, moves);
    made->start = made->goal = (int)random_below(source, (uint64_t)list->count);
    for (int i = 0; i < list->count; i++)
        if (list->distance[made->start][i] != BRUTE_FAR &&
            list->distance[made->start][i] > list->distance[made->start][made->goal])
            made->goal = i;
    char *text = brute_text(list);
    made->board =
        rig_board(table_of(text), moves, list->words[made->start], list->words[made->goal]);
    free(text);
}

/* Returns how many words are drawn. No line may be false, and an unmarked gap may lack none. */
static int assert_true_map(const trial *made, const struct map *map)
{
    read_picture();
    int times[BRUTE_MAX_WORDS] = {0}, words = 0;
    for (const cell *piece = drawn.cells; piece < drawn.cells + drawn.count; piece++) {
        if (piece->word == WORD_NONE)
            continue;
        int from = index_of(made, piece->word), layer = made->list.distance[made->start][from];
        ck_assert(is_on_ladder(made, from) && times[from]++ == 0);
        words++;
        word_run reached = reached_from(piece);
        for (size_t i = 0; i < reached.count; i++)
            ck_assert(is_next(made, from, index_of(made, reached.words[i])));
        size_t expected = 0;
        for (int to = 0; to < made->list.count; to++)
            expected += is_next(made, from, to);
        const map_column *column = map ? &map->columns[layer] : NULL;
        bool is_whole =
            column ? !column->is_partial && (from == made->goal || column->top == column[1].top)
                   : !strstr(rig_text(), "┆");
        ck_assert(!is_whole || reached.count == expected);
        free(reached.words);
    }
    return words;
}

START_TEST(a_printed_map_is_true_and_has_every_word)
{
    static trial made;
    invent(&made, &(random_source){(uint64_t)_i}, (move_set)_i % 4);
    picture_clear(&drawn);
    ladder_map_draw_whole(board_ladders(made.board), &drawn);
    picture_add_lines(&drawn, rig_out());
    int expected = 0;
    for (int i = 0; i < made.list.count; i++)
        expected += is_on_ladder(&made, i);
    ck_assert_int_eq(assert_true_map(&made, NULL), expected);
}
END_TEST

static const char *draw(ladder_browser *browser, int width, int height)
{
    picture_clear(&drawn);
    ladder_browser_draw(browser, width, height, &drawn);
    for (const cell *piece = drawn.cells; piece < drawn.cells + drawn.count; piece++)
        if (piece->row >= height || piece->column + text_width(picture_text(&drawn, piece)) > width)
            ck_abort_msg("'%s' is outside the window", picture_text(&drawn, piece));
    picture_add_lines(&drawn, rig_out());
    return rig_text();
}

/* The bright words, from the top band down and from the left, are the selected ladder. */
static void assert_selection_is_in_sight(ladder_browser *browser)
{
    word_id *ladder = ladder_chart_words(&browser->chart, browser->chart.selected);
    for (uint32_t layer = 0; layer <= ladders_steps(browser->chart.ladders); layer++) {
        const cell *piece = drawn.cells;
        while (piece < drawn.cells + drawn.count &&
               (piece->word != ladder[layer] || piece->look != ROLE_MARKED))
            piece++;
        ck_assert_msg(piece < drawn.cells + drawn.count, "layer %u is missing from\n%s", layer,
                      rig_text());
    }
    free(ladder);
}

START_TEST(a_map_on_screen_is_true_wherever_the_selection_goes)
{
    static trial made;
    random_source source = {(uint64_t)_i + 500};
    invent(&made, &source, (move_set)_i % 4);
    ladder_browser *browser =
        ladder_browser_new(made.board, NULL, made.board->start, made.board->goal);
    int width = 38 + (int)random_below(&source, 80), height = 5 + (int)random_below(&source, 20);
    for (int round = 0; round < 8; round++) {
        draw(browser, width, height);
        assert_true_map(&made, &browser->map);
        assert_selection_is_in_sight(browser);
        ladder_browser_move_layer(browser, (int)random_below(&source, 4) - 1);
        ladder_browser_move(browser, (int)random_below(&source, 7) - 3);
    }
    ladder_browser_free(browser);
}
END_TEST

static const char *const long_pairs[][2] = {
    {"black", "white"}, {"write", "spray"}, {"gimlets", "rebuked"}};

START_TEST(a_long_ladder_is_whole_in_an_ordinary_window)
{
    struct board *board = rig_board(NULL, 0, long_pairs[_i][0], long_pairs[_i][1]);
    ladder_browser *browser = ladder_browser_new(board, NULL, board->start, board->goal);
    for (int round = 0; round < 2; round++, ladder_browser_turn(browser)) {
        ladder_browser_select(browser, NUMBER_HUGE);
        draw(browser, 78, 15);
        assert_selection_is_in_sight(browser);
    }
    ladder_browser_free(browser);
}
END_TEST

START_TEST(a_tall_layer_folds_and_can_be_walked)
{
    struct board *board = rig_board(table_of_cube(8), 0, "aaaaaaaa", "bbbbbbbb");
    ladder_browser *browser = ladder_browser_new(board, NULL, board->start, board->goal);
    ladder_browser_move_layer(browser, 3);
    ladder_browser_move(browser, -100);
    word_run seen = {0};
    for (int i = 0; i < 70; i++, ladder_browser_move(browser, 1)) {
        ck_assert_contains(draw(browser, 158, 10), "+61");
        assert_selection_is_in_sight(browser);
        ck_assert(!word_span_has(word_run_span(&seen), ladder_browser_selected_word(browser)));
        word_run_add(&seen, ladder_browser_selected_word(browser));
    }
    ck_assert_contains(rig_text(), "┆");
    free(seen.words);
    ladder_browser_free(browser);
}
END_TEST

/* Seeded walks that wander, double back and end at the goal or short of it. */
START_TEST(the_players_ladder_is_drawn_with_its_detours)
{
    random_source source = {(uint64_t)_i};
    struct game *game = rig_game(NULL, 0, "cold", "warm");
    word_run nearer = {0};
    for (int step = 0; game->phase == PHASE_PLAYING && (_i % 4 || step < 6); step++) {
        board_nearer_words(game->board, climb_current(game), game->board->goal, &nearer);
        word_span choices = step < 5 && random_below(&source, 2)
                                ? graph_neighbours(game->board->graph, climb_current(game))
                                : word_run_span(&nearer);
        game_apply(
            game, (event){EVENT_STEP, .word = choices.words[random_below(&source, choices.count)]});
    }
    rig_apply(game, EVENT_GIVE_UP);
    ladder_browser *browser =
        ladder_browser_new(game->board, game, game->board->start, game->board->goal);
    draw(browser, 38, 5);
    const char *text = draw(browser, 300, 30);
    size_t marks = 0;
    for (const cell *piece = drawn.cells; piece < drawn.cells + drawn.count; piece++)
        marks += strstr("•✗", picture_text(&drawn, piece)) != NULL;
    ck_assert_uint_eq(marks, climb_of(game)->reviewed.count);
    ck_assert_int_eq(strstr(text, "✗") != NULL,
                     climb_of(game)->reviewed.count - 1 +
                             board_steps_to(game->board, climb_current(game), game->board->goal) >
                         game->par);
    free(nearer.words);
    ladder_browser_free(browser);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_printed_map_is_true_and_has_every_word, 0, 80);
    tcase_add_loop_test(tests, a_map_on_screen_is_true_wherever_the_selection_goes, 0, 120);
    add_table_test(tests, a_long_ladder_is_whole_in_an_ordinary_window, long_pairs);
    tcase_add_test(tests, a_tall_layer_folds_and_can_be_walked);
    tcase_add_loop_test(tests, the_players_ladder_is_drawn_with_its_detours, 0, 40);
}
