#include "config.h"

#include "brute.h"
#include "rig.h"
#include "support.h"

#include "base/number.h"
#include "solver/layers.h"
#include "solver/steps/graph.h"
#include "solver/survey/distances.h"
#include "solver/survey/survey.h"

#include <unistr.h>

static survey survey_of(word_table *table, move_set moves, size_t length)
{
    dictionary *words = dictionary_new(table, LIST_STANDARD);
    survey found = survey_take(words, moves, length, NULL);
    dictionary_free(words);
    word_table_free(table);
    return found;
}

static void assert_figures(survey found, survey expected)
{
    ck_assert_uint_eq(found.words, expected.words);
    ck_assert_uint_eq(found.edges, expected.edges);
    ck_assert_uint_eq(found.components, expected.components);
    ck_assert_uint_eq(found.largest, expected.largest);
    ck_assert_uint_eq(found.isolated, expected.isolated);
    ck_assert_uint_eq(found.max_degree, expected.max_degree);
    ck_assert_uint_eq(found.diameter, expected.diameter);
}

static uint32_t count_within(const brute *list, int word, int steps)
{
    uint32_t count = 0;
    for (int other = 0; other < list->count; other++)
        count += list->distance[word][other] <= steps;
    return count;
}

static survey brute_survey(const brute *list)
{
    survey expected = {.words = (uint32_t)list->count};
    for (int word = 0; word < list->count; word++) {
        uint32_t degree = count_within(list, word, 1) - 1;
        bool first_on_island = true;
        for (int other = 0; other < word; other++) {
            uint32_t distance = (uint32_t)list->distance[word][other];
            if (distance == BRUTE_FAR)
                continue;
            first_on_island = false;
            expected.edges += distance == 1;
            expected.diameter = NUMBER_MAX(expected.diameter, distance);
        }
        expected.components += first_on_island;
        expected.isolated += degree == 0;
        expected.max_degree = NUMBER_MAX(expected.max_degree, degree);
        expected.largest = NUMBER_MAX(expected.largest, count_within(list, word, BRUTE_FAR - 1));
    }
    return expected;
}

static int index_of(const brute *list, const dictionary *words, word_id word)
{
    int index = 0;
    while (index < list->count && strcmp(list->words[index], dictionary_text(words, word)) != 0)
        index++;
    ck_assert_int_lt(index, list->count);
    return index;
}

static void assert_named_words(const brute *list, const dictionary *words, survey found)
{
    size_t named = 0;
    for (word_id word = 0; word < words->table->count && found.edges > 0; word++)
        for (int i = 0; i < list->count && named < SURVEY_BEST_CONNECTED; i++)
            if (strcmp(list->words[i], dictionary_text(words, word)) == 0 &&
                count_within(list, i, 1) - 1 == found.max_degree)
                ck_assert_uint_eq(found.best_connected[named++], word);
    ck_assert_uint_eq(found.best_connected_count, named);
    if (found.edges == 0) {
        ck_assert(found.hardest[0] == WORD_NONE && found.hardest[1] == WORD_NONE);
        return;
    }
    int first = index_of(list, words, found.hardest[0]);
    int second = index_of(list, words, found.hardest[1]);
    ck_assert_int_lt(first, second);
    ck_assert_int_eq(list->distance[first][second], found.diameter);
}

static void assert_matches_brute(brute list, const dictionary *words, move_set moves, size_t length)
{
    for (int i = list.count; length && i-- > 0;)
        if (strlen(list.words[i]) != length)
            brute_remove(&list, i);
    brute_solve(&list, moves);
    survey found = survey_take(words, moves, length, NULL);
    assert_figures(found, brute_survey(&list));
    assert_named_words(&list, words, found);
}

START_TEST(random_lists_match_a_brute_force)
{
    random_source source = {(uint64_t)_i};
    for (int round = 0; round < 60; round++) {
        brute list;
        brute_invent(&list, &source);
        char *text = brute_text(&list);
        word_table *table = table_of(text);
        dictionary *words = dictionary_new(table, LIST_STANDARD);
        if (round % 2) {
            word_form left_out = form_of(list.words[0]), unlisted = form_of("ay");
            dictionary_avoid(words, &left_out);
            dictionary_admit(words, &unlisted);
            brute_remove(&list, 0);
        }
        for (size_t length = 0; length <= 5; length++)
            assert_matches_brute(list, words, (move_set)_i, length);
        dictionary_free(words);
        word_table_free(table);
        free(text);
    }
}

/* Words of `length` letters, of which the first has `first_letters` to choose from and the others
 * two. Each is kept with the given chance. */
static word_table *table_with_holes(random_source *source, size_t length, uint32_t first_letters,
                                    uint64_t percent)
{
    buffer text = {0};
    for (uint32_t bits = 0; bits < first_letters << (length - 1); bits++) {
        if (random_below(source, 100) >= percent)
            continue;
        buffer_printf(&text, " %c", 'a' + (bits >> (length - 1)));
        for (size_t i = 0; i < length - 1; i++)
            buffer_add(&text, bits >> i & 1 ? "b" : "a");
    }
    word_table *table = table_of(buffer_text(&text));
    buffer_free(&text);
    return table;
}

/* These islands are too even for bounds alone, and only a few pairs are the furthest apart. */
START_TEST(even_islands_match_a_search_from_every_word)
{
    random_source source = {(uint64_t)_i};
    word_table *table = _i % 4 ? table_with_holes(&source, 10, 2, 35 + 2 * (uint64_t)_i)
                               : table_with_holes(&source, 5, 26, 92);
    dictionary *words = dictionary_new(table, LIST_STANDARD);
    struct graph *graph = graph_new(words, MOVES_CHANGE_ONLY);
    struct layers *layers = layers_new(graph, 0);
    uint32_t diameter = 0;
    for (word_id word = 0; word < table->count; word++) {
        layers_restart(layers, word);
        layers_reach(layers, WORD_NONE);
        diameter = NUMBER_MAX(diameter, layers_depth(layers));
    }
    survey found = survey_take(words, MOVES_CHANGE_ONLY, 0, NULL);
    ck_assert_uint_eq(found.diameter, diameter);
    layers_restart(layers, found.hardest[0]);
    ck_assert_uint_eq(layers_reach(layers, found.hardest[1]), diameter);
    layers_free(layers);
    graph_free(graph);
    dictionary_free(words);
    word_table_free(table);
}

START_TEST(a_cube_is_as_wide_as_its_words_are_long)
{
    uint32_t length = (uint32_t)_i, count = 1U << length;
    survey found = survey_of(table_of_cube(length), MOVES_CHANGE_ONLY, length);
    assert_figures(found, (survey){.words = count,
                                   .edges = count * length / 2,
                                   .components = 1,
                                   .largest = count,
                                   .max_degree = length,
                                   .diameter = length});
    ck_assert_uint_eq(found.hardest[0] ^ found.hardest[1], count - 1);
}

static void add_ideograph(buffer *text, uint32_t index)
{
    uint8_t bytes[4];
    int size = u8_uctomb(bytes, 0x4E00 + index, sizeof bytes);
    buffer_add_bytes(text, (const char *)bytes, (size_t)size);
}

/* The words AA, AB, BB, BC and so on, which come round to AA again after `period` letters. */
static word_table *table_of_chain(uint32_t count, uint32_t period)
{
    buffer text = {0};
    for (uint32_t i = 0; i < count; i++) {
        add_ideograph(&text, i / 2);
        add_ideograph(&text, (i + 1) / 2 % period);
        buffer_add(&text, " ");
    }
    word_table *table = table_of(buffer_text(&text));
    buffer_free(&text);
    return table;
}

START_TEST(a_chain_is_measured_from_end_to_end)
{
    survey found = survey_of(table_of_chain(30000, 30000), MOVES_CHANGE_ONLY, 2);
    ck_assert_uint_eq(found.diameter, 29999);
    ck_assert_uint_eq(found.hardest[0], 0);
    ck_assert_uint_eq(found.hardest[1], 29999);
}

static void count_report(void *context, const char *task, uint64_t done, uint64_t total)
{
    ck_assert_uint_le(done, total);
    *(int *)context += strstr(task, "diameter") != NULL;
}

START_TEST(a_ring_takes_many_searches_and_reports_progress)
{
    word_table *table = table_of_chain(4000, 2000);
    dictionary *words = dictionary_new(table, LIST_STANDARD);
    int reports = 0;
    survey found =
        survey_take(words, MOVES_CHANGE_ONLY, 2, &(progress){count_report, .context = &reports});
    ck_assert_uint_eq(found.diameter, 2000);
    ck_assert_int_gt(reports, 0);
    dictionary_free(words);
    word_table_free(table);
}

START_TEST(a_dense_list_is_counted_without_storing_its_steps)
{
    buffer text = {0};
    for (uint32_t i = 0; i < 20000; i++) {
        add_ideograph(&text, i);
        buffer_add(&text, " ");
    }
    assert_figures(survey_of(table_of(buffer_text(&text)), (move_set)_i, 0),
                   (survey){.words = 20000,
                            .edges = 199990000,
                            .components = 1,
                            .largest = 20000,
                            .max_degree = 19999,
                            .diameter = 1});
    buffer_free(&text);
}

/* Every order of the `length` letters, each after a space. */
static void add_orders(buffer *text, const char *letters, uint32_t length)
{
    for (uint32_t rank = 0, left = 0; left == 0; rank++) {
        char word[16];
        left = rank;
        for (uint32_t i = 0; i < length; left /= ++i) {
            word[i] = letters[i];
            word[i] = word[left % (i + 1)];
            word[left % (i + 1)] = letters[i];
        }
        if (left == 0)
            buffer_printf(text, " %.*s", (int)length, word);
    }
}

/* Each set of anagrams is one crowd. In the last row the middle one holds the centre. */
static const struct {
    const char *letters[3];
    uint32_t words, diameter;
} crowds[] = {
    {{"abcdefgh"}, 40320, 1},
    {{"abcdefgh", "abcdefgz"}, 80640, 2},
    {{"abcdefgh", "abcdefgz", "abcdefyz"}, 120960, 3},
};

START_TEST(large_crowds_are_measured_without_a_search_from_each_word)
{
    buffer text = {0};
    for (size_t i = 0; i < 3 && crowds[_i].letters[i]; i++)
        add_orders(&text, crowds[_i].letters[i], 8);
    word_table *table = table_of(buffer_text(&text));
    dictionary *words = dictionary_new(table, LIST_STANDARD);
    int reports = 0;
    survey found =
        survey_take(words, MOVES_ANAGRAM, 8, &(progress){count_report, .context = &reports});
    ck_assert_uint_eq(found.largest, crowds[_i].words);
    ck_assert_uint_eq(found.diameter, crowds[_i].diameter);
    /* A report stands for a fixed amount of work. */
    ck_assert_int_lt(reports, 3);
    dictionary_free(words);
    word_table_free(table);
    buffer_free(&text);
}

/* Every pair of a list, by waves and one at a time. */
static void check_distances(struct board *board, const brute *list)
{
    uint32_t words = board->words->table->count, stride = words / 90 + 1;
    size_t count = 0;
    pair_steps *pairs = memory_new((size_t)words * 90, sizeof *pairs);
    for (word_id from = 0; from < words; from++)
        for (word_id to = from % stride; to < words; to += stride)
            pairs[count++] = (pair_steps){{from, to}, 0};
    board_clear(board);
    distances_find(board->search, pairs, count, DISTANCES_BY_WAVES);
    size_t wrong = 0;
    for (size_t i = 0; i < count; i++)
        wrong += pairs[i].steps != search_steps(board->search, pairs[i].ends[0], pairs[i].ends[1]);
    for (int i = 0; list && stride == 1 && i < list->count * list->count; i++) {
        int expected = list->distance[i / list->count][i % list->count];
        size_t place = (size_t)id_of(board->words, list->words[i / list->count]) * words +
                       id_of(board->words, list->words[i % list->count]);
        wrong += pairs[place].steps != (expected >= BRUTE_FAR ? STEPS_NONE : (uint32_t)expected);
    }
    ck_assert_uint_eq(wrong, 0);
    free(pairs);
}

START_TEST(waves_agree_with_single_searches_under_every_rule_of_moves)
{
    static brute list;
    brute_invent(&list, &(random_source){(uint64_t)_i});
    brute_solve(&list, (move_set)_i % 4);
    char *text = brute_text(&list);
    check_distances(rig_board(table_of(text), (move_set)_i % 4, list.words[0], NULL), &list);
    free(text);
}
END_TEST

START_TEST(an_island_with_more_ends_than_a_wave_holds_takes_several)
{
    check_distances(rig_board(table_of_cube(10), (move_set)_i, "aaaaaaaaaa", NULL), NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, waves_agree_with_single_searches_under_every_rule_of_moves, 0, 60);
    tcase_add_loop_test(tests, an_island_with_more_ends_than_a_wave_holds_takes_several, 0, 2);
    int move_sets = (MOVES_ADD_DROP | MOVES_ANAGRAM) + 1;
    tcase_add_loop_test(tests, random_lists_match_a_brute_force, 0, move_sets);
    tcase_add_loop_test(tests, even_islands_match_a_search_from_every_word, 0, 12);
    tcase_add_loop_test(tests, a_cube_is_as_wide_as_its_words_are_long, 1, 12);
    add_table_test(tests, large_crowds_are_measured_without_a_search_from_each_word, crowds);
    tcase_add_test(tests, a_chain_is_measured_from_end_to_end);
    tcase_add_test(tests, a_ring_takes_many_searches_and_reports_progress);
    tcase_add_loop_test(tests, a_dense_list_is_counted_without_storing_its_steps, 0, move_sets);
}
