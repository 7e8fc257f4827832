/* The built-in list, as compile-words makes it from SCOWL and the corrections. */
#include "config.h"

#include "puzzle/verdict.h"
#include "solver/ladders.h"
#include "solver/layers.h"
#include "solver/steps/graph.h"
#include "support.h"
#include "words/builtin.h"
#include "words/unfit.h"

static word_table *table;
static dictionary *words;
static struct graph *graph;

static void open_words(void)
{
    table = builtin_table();
    words = dictionary_new(table, LIST_STANDARD);
    graph = graph_new(words, MOVES_CHANGE_ONLY);
}

static void close_words(void)
{
    graph_free(graph);
    dictionary_free(words);
    word_table_free(table);
}

/* Every word of `text` is in the dictionary, and the question has this answer for it. */
static void assert_all(const char *text, bool (*is_so)(const dictionary *words, word_id word),
                       bool answer)
{
    word_table *asked = table_of(text);
    for (word_id id = 0; id < asked->count; id++) {
        const shelf *home = word_table_shelf_of(asked, id);
        const char *word = shelf_text(home, id - home->first);
        ck_assert_msg(is_so(words, id_of(words, word)) == answer, "wrong about %s", word);
    }
    word_table_free(asked);
}

START_TEST(the_shelves_are_sorted_and_graded)
{
    ck_assert_uint_gt(table->count, 240000);
    for (size_t length = 0; length <= WORD_MAX_LETTERS; length++) {
        const shelf *home = &table->shelves[length];
        for (uint32_t row = 0; row < home->count; row++) {
            const char *word = shelf_text(home, row);
            unsigned rarity = dictionary_rarity(words, home->first + row);
            if (strspn(word, "abcdefghijklmnopqrstuvwxyz") != length || word[length] ||
                (row > 0 && strcmp(shelf_text(home, row - 1), word) >= 0) || rarity < 10 ||
                rarity >
                    (dictionary_is_unfit(words, home->first + row) ? SIZE_UNKNOWN : SIZE_RETIRED))
                ck_abort_msg("%s is out of place", word);
        }
    }
}
END_TEST

START_TEST(the_corrections_are_applied)
{
    assert_all("app admin intro oat pixel", dictionary_is_everyday, true);
    assert_all("tech carb bot yay", dictionary_is_everyday, true);
    assert_all("gibed bauds gayly toffy mewed", dictionary_is_everyday, false);
    assert_all("maths vlog boba codec tikka", dictionary_is_unfit, false);
    assert_all("hell lust gin beer gun drug", dictionary_is_unfit, true);
    assert_all("tost hims togae smit", dictionary_is_everyday, false);
    assert_all("dike poof prick", dictionary_is_unfit, true);
    assert_all("dike poof prick clime prise slake owt erm smore wile tzars jells dins pate plink "
               "vied muss",
               dictionary_is_everyday, false);
    assert_all("hoses class spice shell grandma selfie cheeky veggie", dictionary_is_fair, true);
    assert_all("bae bao tao jpeg lol saag stet cardy", dictionary_is_unfit, false);
    word_form removed = form_of("kcal");
    ck_assert_uint_eq(word_table_find(table, &removed), WORD_NONE);
}
END_TEST

static const struct {
    const char *language, *word;
    bool is_in_large;
} coarse[] = {{"", "coon", true},    {"", "chink", true},   {"", "wops", false},
              {"de", "arsch", true}, {"es", "puta", false}, {"fr", "merde", true}};

START_TEST(a_slur_or_obscenity_is_left_out_as_coarse)
{
    word_table *own = builtin_table_of(coarse[_i].language);
    dictionary *standard = dictionary_new(own, LIST_STANDARD),
               *large = dictionary_new(own, LIST_LARGE);
    word_form word = form_of(coarse[_i].word);
    ck_assert_uint_eq(dictionary_find(standard, &word), WORD_NONE);
    ck_assert_int_eq(verdict_of_absence(standard, &word).reason, VERDICT_COARSE);
    ck_assert_int_eq(dictionary_find(large, &word) != WORD_NONE, coarse[_i].is_in_large);
    dictionary_free(standard);
    dictionary_free(large);
    word_table_free(own);
}
END_TEST

static const struct {
    const char *language, *unfit, *fit;
} own_lists[] = {
    {"", "beer pornography murderer shitty motherfuckers arschloch salope", "cold gift pain"},
    {"de", "mörder pornografie", "hell kalt"},
    {"fr", "bière cocaïne assassinat", "été"},
    {"es", "prostitución cabrón", "canción"}};

START_TEST(any_list_gets_the_marks_of_its_language)
{
    buffer text = {0};
    buffer_printf(&text, "%s %s", own_lists[_i].unfit, own_lists[_i].fit);
    word_table *own = table_of(text.bytes);
    text_copy(own->writing.language, sizeof own->writing.language, own_lists[_i].language);
    unfit_mark(own, true);
    for (word_id id = 0; id < own->count; id++)
        ck_assert_msg(!(own->grades[id] & GRADE_UNFIT) ==
                          !strstr(own_lists[_i].unfit, word_table_text(own, id)),
                      "%s", word_table_text(own, id));
    word_table_free(own);
    buffer_free(&text);
}
END_TEST

START_TEST(a_retired_word_is_in_no_list_that_can_be_chosen)
{
    dictionary *large = dictionary_new(table, LIST_LARGE),
               *former = dictionary_new(table, LIST_FORMER);
    word_form word = form_of("stor");
    list_size size;
    ck_assert_uint_eq(dictionary_find(large, &word), WORD_NONE);
    ck_assert_uint_ne(dictionary_find(former, &word), WORD_NONE);
    ck_assert(!dictionary_larger_list(words, &word) && !list_size_parse("former", &size));
    dictionary_free(large);
    dictionary_free(former);
}
END_TEST

START_TEST(inflections_and_function_words_are_poor_ends)
{
    assert_all("cats boxes cities heroes walked baked stopped tried walking baking running dying "
               "older nicer bigger easiest went mice than the rape",
               dictionary_is_good_end, false);
    assert_all("cold news feed seed ring thing string shed bed glass bus lens corner forest number "
               "morning",
               dictionary_is_good_end, true);
}
END_TEST

START_TEST(cold_to_warm_has_six_ladders_of_four_steps)
{
    struct search *search = search_new(graph);
    struct ladders *ladders =
        ladders_find(search, id_of(words, "cold"), id_of(words, "warm"), LADDERS_BY_CODE_POINT);
    ck_assert_uint_eq(ladders_steps(ladders), 4);
    ck_assert_uint_eq(ladders_count(ladders), 6);
    ladders_free(ladders);
    search_free(search);
}
END_TEST

START_TEST(the_way_on_from_a_rung_is_what_a_search_finds)
{
    struct search *search = search_new(graph);
    word_id goal = id_of(words, "flat");
    struct ladders *whole =
        ladders_find(search, id_of(words, "cave"), goal, LADDERS_BY_FAMILIARITY);
    for (rung_id rung = 0; rung < ladders_layer_start(whole, ladders_steps(whole) + 1); rung++) {
        struct ladders *part = ladders_onward(whole, ladders_word(whole, rung));
        struct ladders *found =
            ladders_find(search, ladders_word(whole, rung), goal, LADDERS_BY_FAMILIARITY);
        ck_assert(ladders_count(part) == ladders_count(found) &&
                  ladders_steps(part) == ladders_steps(found));
        ladder_walk one = ladders_walk(part), other = ladders_walk(found);
        do {
            for (uint32_t layer = 0; layer <= ladders_steps(part); layer++)
                ck_assert_uint_eq(ladders_word(part, one.rungs[layer]),
                                  ladders_word(found, other.rungs[layer]));
        } while (ladders_walk_on(part, &one) && ladders_walk_on(found, &other));
        ladders_walk_free(&one);
        ladders_walk_free(&other);
        ladders_free(part);
        ladders_free(found);
    }
    ck_assert_ptr_null(ladders_onward(whole, id_of(words, "fish")));
    ladders_free(whole);
    search_free(search);
}
END_TEST

START_TEST(aloof_shares_its_island_with_kloof)
{
    struct layers *layers = layers_new(graph, id_of(words, "aloof"));
    ck_assert_uint_eq(layers_reach(layers, id_of(words, "kloof")), 1);
    ck_assert_uint_eq(layers_size(layers, 1), 1);
    ck_assert(!layers_grow(layers));
    layers_free(layers);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, open_words, close_words);
    tcase_add_test(tests, the_shelves_are_sorted_and_graded);
    tcase_add_test(tests, the_corrections_are_applied);
    add_table_test(tests, a_slur_or_obscenity_is_left_out_as_coarse, coarse);
    add_table_test(tests, any_list_gets_the_marks_of_its_language, own_lists);
    tcase_add_test(tests, a_retired_word_is_in_no_list_that_can_be_chosen);
    tcase_add_test(tests, inflections_and_function_words_are_poor_ends);
    tcase_add_test(tests, cold_to_warm_has_six_ladders_of_four_steps);
    tcase_add_test(tests, the_way_on_from_a_rung_is_what_a_search_finds);
    tcase_add_test(tests, aloof_shares_its_island_with_kloof);
}
