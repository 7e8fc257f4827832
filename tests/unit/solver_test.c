#include "config.h"

#include "brute.h"
#include "support.h"

#include "base/number.h"
#include "solver/ladders.h"
#include "solver/layers.h"
#include "solver/steps/graph.h"

#include <stdio.h>

typedef struct {
    word_table *table;
    dictionary *words;
    struct graph *graph;
    struct search *search;
} rig;

static rig rig_new(word_table *table, move_set moves)
{
    rig made = {.table = table, .words = dictionary_new(table, LIST_STANDARD)};
    made.graph = graph_new(made.words, moves);
    made.search = search_new(made.graph);
    return made;
}

static void rig_free(rig *made)
{
    search_free(made->search);
    graph_free(made->graph);
    dictionary_free(made->words);
    word_table_free(made->table);
}

static struct ladders *find(rig *made, const char *start, const char *goal)
{
    return ladders_find(made->search, id_of(made->words, start), id_of(made->words, goal),
                        LADDERS_BY_CODE_POINT);
}

static void add_ladder(buffer *out, const struct ladders *ladders, const rung_id *rungs)
{
    for (uint32_t i = 0; i <= ladders_steps(ladders); i++)
        buffer_printf(out, "%s%c",
                      dictionary_text(ladders_dictionary(ladders), ladders_word(ladders, rungs[i])),
                      i == ladders_steps(ladders) ? '\n' : ' ');
}

/* The walk, the k-th ladder, the rank and the count must all agree with the expected lines. */
static void assert_ladders(const struct ladders *ladders, const char *expected)
{
    ck_assert_int_eq(ladders != NULL, *expected != '\0');
    if (!ladders)
        return;
    buffer walked = {0}, picked = {0};
    uint64_t rank = 0;
    ladder_walk walk = ladders_walk(ladders);
    do {
        uint32_t rungs[BRUTE_MAX_WORDS];
        add_ladder(&walked, ladders, walk.rungs);
        ladders_nth(ladders, rank, rungs);
        add_ladder(&picked, ladders, rungs);
        for (uint32_t i = 0; i <= ladders_steps(ladders); i++)
            rungs[i] = ladders_word(ladders, rungs[i]);
        ck_assert_uint_eq(ladders_rank(ladders, (word_span){rungs, ladders_steps(ladders) + 1}),
                          rank);
        rank++;
    } while (ladders_walk_on(ladders, &walk));
    ck_assert_uint_eq(ladders_count(ladders), rank);
    ck_assert(strcmp(buffer_text(&walked), expected) == 0);
    ck_assert(strcmp(buffer_text(&picked), expected) == 0);
    ladders_walk_free(&walk);
    buffer_free(&walked);
    buffer_free(&picked);
}

static void assert_filters(const struct ladders *ladders, const char *all, const char *word)
{
    buffer kept[2] = {{0}}, line = {0};
    char spaced[16];
    snprintf(spaced, sizeof spaced, " %s ", word);
    uint64_t uses = 0;
    for (int size; *all; all += size + 1) {
        size = (int)strcspn(all, "\n");
        buffer_truncate(&line, 0);
        buffer_printf(&line, " %.*s ", size, all);
        bool has = strstr(buffer_text(&line), spaced);
        buffer_printf(&kept[has], "%.*s\n", size, all);
        uses += has;
    }
    word_id id = id_of(ladders_dictionary(ladders), word);
    if (uses)
        ck_assert_uint_eq(ladders_count_through(ladders, ladders_rung_of(ladders, id)), uses);
    for (int has = 0; has < 2; has++) {
        struct ladders *some = has ? ladders_through(ladders, id) : ladders_avoiding(ladders, id);
        assert_ladders(some, buffer_text(&kept[has]));
        ladders_free(some);
        buffer_free(&kept[has]);
    }
    buffer_free(&line);
}

static int any_word(const brute *list, random_source *source)
{
    return (int)random_below(source, (uint64_t)list->count);
}

/* A random list in which one word is avoided and up to two are only guests. */
static rig rig_at_random(brute *list, random_source *source, move_set moves)
{
    brute_invent(list, source);
    int guests = NUMBER_MIN((int)random_below(source, 3), list->count - 1);
    list->count -= guests;
    char *text = brute_text(list);
    rig made = rig_new(table_of(text), moves);
    free(text);
    for (int i = 0; i < guests; i++) {
        word_form unlisted = form_of(list->words[list->count++]);
        dictionary_admit(made.words, &unlisted);
    }
    if (list->count > 4) {
        word_form avoided = form_of(list->words[0]);
        dictionary_avoid(made.words, &avoided);
        brute_remove(list, 0);
    }
    brute_solve(list, moves);
    return made;
}

START_TEST(ladders_match_the_brute_force)
{
    random_source source = {(uint64_t)_i};
    brute list;
    rig made = rig_at_random(&list, &source, (move_set)_i % 4);
    for (int round = 0; round < 30; round++) {
        int start = any_word(&list, &source), goal = any_word(&list, &source);
        int distance = list.distance[start][goal];
        ck_assert_uint_eq(search_steps(made.search, id_of(made.words, list.words[start]),
                                       id_of(made.words, list.words[goal])),
                          distance == BRUTE_FAR ? STEPS_NONE : (uint32_t)distance);
        buffer expected = {0};
        brute_ladders(&list, start, goal, &expected);
        struct ladders *ladders = find(&made, list.words[start], list.words[goal]);
        assert_ladders(ladders, buffer_text(&expected));
        if (ladders)
            assert_filters(ladders, buffer_text(&expected), list.words[any_word(&list, &source)]);
        ladders_free(ladders);
        buffer_free(&expected);
    }
    rig_free(&made);
}
END_TEST

START_TEST(copied_steps_outlive_their_graph)
{
    random_source source = {(uint64_t)_i + 2000};
    brute list;
    move_set moves = (move_set)_i % 4;
    rig made = rig_at_random(&list, &source, moves);
    struct graph *other = graph_new(made.words, moves);
    graph_expect_many(other);
    graph_neighbours(other, id_of(made.words, list.words[0]));
    graph_copy_steps(made.graph, other);
    graph_copy_steps(made.graph, other);
    graph_free(other);
    for (int goal = 0; goal < list.count; goal++) {
        buffer expected = {0};
        brute_ladders(&list, 0, goal, &expected);
        struct ladders *ladders = find(&made, list.words[0], list.words[goal]);
        assert_ladders(ladders, buffer_text(&expected));
        ladders_free(ladders);
        buffer_free(&expected);
    }
    rig_free(&made);
}
END_TEST

START_TEST(copied_steps_keep_their_crowds)
{
    buffer text = {0};
    for (int second = 'a'; second <= 'z'; second++)
        buffer_printf(&text, "a%c b%c ", second, second);
    rig made = rig_new(table_of(buffer_text(&text)), MOVES_CHANGE_ONLY);
    struct graph *other = graph_new(made.words, MOVES_CHANGE_ONLY);
    graph_expect_many(other);
    graph_neighbours(other, id_of(made.words, "aa"));
    graph_copy_steps(made.graph, other);
    graph_free(other);

    word_span crowds;
    ck_assert_uint_eq(graph_parts(made.graph, id_of(made.words, "bc"), &crowds).count, 1);
    ck_assert_uint_eq(crowds.count, 1);
    struct ladders *ladders = find(&made, "ac", "bz");
    assert_ladders(ladders, "ac az bz\nac bc bz\n");
    ladders_free(ladders);
    buffer_free(&text);
    rig_free(&made);
}
END_TEST

START_TEST(layers_match_the_brute_force)
{
    random_source source = {(uint64_t)_i + 1000};
    brute list;
    move_set moves = (move_set)_i % 4;
    rig made = rig_at_random(&list, &source, moves);
    int root = any_word(&list, &source);
    struct layers *layers = layers_new(made.graph, id_of(made.words, list.words[0]));
    layers_grow(layers);
    layers_restart(layers, id_of(made.words, list.words[root]));
    layers_reach(layers, WORD_NONE);
    uint32_t reached = 0;
    word_run parents = {0};
    for (int i = 0; i < list.count; i++) {
        word_id word = id_of(made.words, list.words[i]);
        node_id node = layers_node_of(layers, word);
        ck_assert_int_eq(node != NODE_NONE, list.distance[root][i] != BRUTE_FAR);
        reached += node != NODE_NONE;
        if (node == NODE_NONE || i == root)
            continue;
        const layer_node *nodes = layers_nodes(layers);
        const layer_node *parent = &nodes[nodes[node].parent];
        ck_assert_int_eq(nodes[node].layer, list.distance[root][i]);
        ck_assert_uint_eq(parent->layer + 1, nodes[node].layer);
        ck_assert_uint_lt(node - parent->first_child, parent->child_count);
        ck_assert(brute_is_step(dictionary_text(made.words, parent->word), list.words[i], moves));
        size_t expected = 0;
        for (int k = 0; k < list.count; k++)
            expected += list.distance[k][i] == 1 && list.distance[root][k] < list.distance[root][i];
        layers_parents(layers, word, &parents);
        ck_assert_uint_eq(parents.count, expected);
    }
    ck_assert_uint_eq(layers_start(layers, layers_depth(layers) + 1), reached);
    free(parents.words);
    layers_free(layers);
    rig_free(&made);
}
END_TEST

START_TEST(sixteen_factorial_ladders_are_counted_and_picked)
{
    rig made = rig_new(table_of_cube(16), MOVES_CHANGE_ONLY);
    struct ladders *ladders = find(&made, "aaaaaaaaaaaaaaaa", "bbbbbbbbbbbbbbbb");
    ck_assert_uint_eq(ladders_count(ladders), UINT64_C(20922789888000));
    rung_id rungs[17];
    ladders_nth(ladders, ladders_count(ladders) - 1, rungs);
    ck_assert_str_eq(dictionary_text(made.words, ladders_word(ladders, rungs[3])),
                     "bbbaaaaaaaaaaaaa");
    ladders_free(ladders);
    rig_free(&made);
}
END_TEST

/* A chain of words in which each shares a bucket only with those beside it. The word at `place`
 * is two counters that take turns to go up by one, which changes all eight of a counter's letters,
 * one in each step. `tail` is added to the word. */
static void add_chain_word(buffer *out, unsigned place, const char *tail)
{
    enum { DIGITS = 8 };
    unsigned stage = place / DIGITS;
    for (unsigned half = 0; half < 2; half++) {
        for (unsigned digit = 0; digit < DIGITS; digit++) {
            unsigned value = (stage + 1 - half) / 2 + (stage % 2 == half && digit < place % DIGITS);
            unsigned above[] = {0, value / 25, value / 625, 0};
            buffer_printf(out, "%c", 'a' + (value + above[digit % 4]) % 26);
        }
    }
    buffer_printf(out, "%s ", tail);
}

START_TEST(a_ladder_of_100000_steps_needs_no_stack)
{
    enum { STEPS = 100000 };
    buffer text = {0};
    for (unsigned place = 0; place <= STEPS; place++)
        add_chain_word(&text, place, "");
    rig made = rig_new(table_of(buffer_text(&text)), MOVES_CHANGE_ONLY);
    text.bytes[16] = text.bytes[text.size - 1] = '\0';
    struct ladders *ladders = find(&made, text.bytes, text.bytes + text.size - 17);
    ck_assert_uint_eq(ladders_steps(ladders), STEPS);
    ladder_walk walk = ladders_walk(ladders);
    ck_assert(!ladders_walk_on(ladders, &walk));
    ladders_walk_free(&walk);
    ladders_free(ladders);
    buffer_free(&text);
    rig_free(&made);
}
END_TEST

START_TEST(a_count_past_64_bits_stops_instead_of_wrapping)
{
    /* Once in every ten steps the way forks: the last letter may change before a step or after. */
    unsigned forks = 63 + (unsigned)_i;
    buffer text = {0};
    for (unsigned place = 0; place <= forks * 10; place++) {
        char tail[] = {(char)('a' + place / 10 % 2), '\0'};
        add_chain_word(&text, place, tail);
        tail[0] ^= 'a' ^ 'b';
        if (place % 10 == 9 || (place % 10 == 0 && place > 0))
            add_chain_word(&text, place, tail);
    }
    buffer goal = {0};
    add_chain_word(&goal, forks * 10, forks % 2 ? "b" : "a");
    buffer_truncate(&goal, goal.size - 1);
    rig made = rig_new(table_of(buffer_text(&text)), MOVES_CHANGE_ONLY);
    struct ladders *ladders = find(&made, "aaaaaaaaaaaaaaaaa", buffer_text(&goal));
    ck_assert_uint_eq(ladders_count(ladders), forks == 63 ? UINT64_C(1) << 63 : NUMBER_HUGE);
    ladders_free(ladders);
    buffer_free(&text);
    buffer_free(&goal);
    rig_free(&made);
}
END_TEST

START_TEST(ladders_cross_between_crowds)
{
    /* From aa, any second letter, then b for the first, then b for the second. */
    buffer text = {0};
    for (int second = 'c'; second <= 'z'; second++)
        buffer_printf(&text, "a%c b%c ", second, second);
    rig made = rig_new(table_of(buffer_text(&text)), MOVES_CHANGE_ONLY);
    graph_expect_many(made.graph);
    dictionary_admit(made.words, &(word_form){2, false, {0, 1, 2}, "aa"});
    dictionary_admit(made.words, &(word_form){2, false, {0, 1, 2}, "bb"});
    struct ladders *across = find(&made, "aa", "bb"), *within = find(&made, "ac", "bz");
    ck_assert_uint_eq(ladders_count(across), 24);
    assert_ladders(within, "ac az bz\nac bc bz\n");
    ladders_free(across);
    ladders_free(within);
    buffer_free(&text);
    rig_free(&made);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, ladders_cross_between_crowds);
    tcase_add_loop_test(tests, ladders_match_the_brute_force, 0, 160);
    tcase_add_loop_test(tests, copied_steps_outlive_their_graph, 0, 24);
    tcase_add_test(tests, copied_steps_keep_their_crowds);
    tcase_add_loop_test(tests, layers_match_the_brute_force, 0, 80);
    tcase_add_test(tests, sixteen_factorial_ladders_are_counted_and_picked);
    tcase_add_loop_test(tests, a_count_past_64_bits_stops_instead_of_wrapping, 0, 3);
    tcase_add_test(tests, a_ladder_of_100000_steps_needs_no_stack);
}
