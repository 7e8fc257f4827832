#include "config.h"

#include "brute.h"
#include "puzzle/generator/approach.h"
#include "puzzle/generator/generator.h"
#include "referee.h"
#include "solver/steps/graph.h"
#include "support.h"
#include "words/builtin.h"

typedef struct {
    word_table *table;
    dictionary *words;
    struct graph *graph;
} world;

static world world_of(word_table *table, list_size size, move_set moves)
{
    dictionary *words = dictionary_new(table, size);
    return (world){table, words, graph_new(words, moves)};
}

static world standard_world(void)
{
    return world_of(builtin_table(), LIST_STANDARD, MOVES_CHANGE_ONLY);
}

static world small_world(const char *words)
{
    return world_of(table_of(words), LIST_STANDARD, MOVES_CHANGE_ONLY);
}

static void world_free(world *place)
{
    graph_free(place->graph);
    dictionary_free(place->words);
    word_table_free(place->table);
}

static dealt_puzzle next_of(struct generator *generator)
{
    dealt_puzzle puzzle;
    failure why;
    if (!generator_next(generator, &puzzle, &why))
        ck_abort_msg("%s", why.message);
    return puzzle;
}

static dealt_puzzle first_of(const world *place, puzzle_request request, const char *seed)
{
    struct generator *generator = generator_new(place->graph, &request, seed);
    dealt_puzzle puzzle = next_of(generator);
    generator_free(generator);
    return puzzle;
}

/* Why the request fails, once all that it can give has been dealt. */
static failure refusal_of(const world *place, puzzle_request request)
{
    struct generator *generator = generator_new(place->graph, &request, "");
    dealt_puzzle puzzle;
    failure why;
    while (generator_next(generator, &puzzle, &why))
        continue;
    generator_free(generator);
    return why;
}

static bool same_ends(const dealt_puzzle *a, const dealt_puzzle *b)
{
    return (a->start == b->start && a->goal == b->goal) ||
           (a->start == b->goal && a->goal == b->start);
}

START_TEST(a_thousand_puzzles_are_fair_different_and_as_asked)
{
    static const struct {
        puzzle_request request;
        size_t count;
    } batches[] = {
        {{.letters = 3, .level = DIFFICULTY_EASY}, 150},
        {{.letters = 4, .level = DIFFICULTY_MEDIUM}, 250},
        {{.letters = 4, .level = DIFFICULTY_HARD}, 150},
        {{.letters = 5, .par = 5}, 200},
        {{.letters = 5, .par = 10}, 100},
        {{.letters = 6}, 100},
        {{.letters = 7}, 50},
    };
    world place = standard_world();
    referee *judge = referee_new(place.words);
    dealt_puzzle dealt[1000];
    size_t count = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(batches); i++) {
        puzzle_request asked = batches[i].request;
        struct generator *generator = generator_new(place.graph, &asked, "thousand");
        for (size_t k = 0; k < batches[i].count; k++) {
            dealt_puzzle puzzle = next_of(generator);
            referee_assert_fair(judge, puzzle.start, puzzle.goal, puzzle.par);
            ck_assert(dictionary_is_good_end(place.words, puzzle.start));
            ck_assert(dictionary_is_good_end(place.words, puzzle.goal));
            ck_assert_uint_eq(dictionary_length(place.words, puzzle.start), asked.letters);
            ck_assert(!asked.par || puzzle.par == asked.par);
            ck_assert(asked.level == DIFFICULTY_ANY || puzzle.level == asked.level);
            for (size_t earlier = 0; earlier < count; earlier++)
                if (same_ends(&dealt[earlier], &puzzle))
                    ck_abort_msg("puzzle %zu repeats puzzle %zu", count, earlier);
            dealt[count++] = puzzle;
        }
        generator_free(generator);
    }
    ck_assert_uint_eq(count, ARRAY_LENGTH(dealt));
    referee_free(judge);
    world_free(&place);
}
END_TEST

START_TEST(an_open_request_suits_a_newcomer_on_every_list)
{
    world place = world_of(builtin_table(), (list_size)_i, MOVES_CHANGE_ONLY);
    word_form avoided = form_of("care");
    dictionary_avoid(place.words, &avoided);
    referee *judge = referee_new(place.words);
    struct generator *generator = generator_new(place.graph, &(puzzle_request){0}, "newcomer");
    for (int i = 0; i < 50; i++) {
        dealt_puzzle puzzle = next_of(generator);
        ck_assert_uint_eq(dictionary_length(place.words, puzzle.start), 4);
        ck_assert(puzzle.par >= 4 && puzzle.par <= 6 && puzzle.level != DIFFICULTY_HARD);
        referee_assert_fair(judge, puzzle.start, puzzle.goal, puzzle.par);
    }
    generator_free(generator);
    referee_free(judge);
    world_free(&place);
}
END_TEST

/* A graph lists neighbours in one order while it probes, and in another once it has links. */
START_TEST(a_seed_names_one_puzzle_whatever_the_graph_has_done)
{
    world place = world_of(table_of_cube(12), LIST_STANDARD, MOVES_CHANGE_ONLY);
    puzzle_request request = {.par = 3};
    dealt_puzzle probed = first_of(&place, request, "seed");
    dealt_puzzle other = first_of(&place, (puzzle_request){.par = 12}, "another");
    dealt_puzzle linked = first_of(&place, request, "seed");
    ck_assert(probed.start == linked.start && probed.goal == linked.goal);
    ck_assert_uint_ne(other.goal, probed.goal);
    /* Players share seeds, so every platform must deal this. */
    ck_assert_str_eq(dictionary_text(place.words, probed.start), "baabaabaabab");
    ck_assert_str_eq(dictionary_text(place.words, probed.goal), "baabbbbabbab");
    world_free(&place);
}
END_TEST

static bool brute_allows(const brute *list, int start, int goal, const puzzle_request *request)
{
    int steps = list->distance[start][goal];
    if (steps == 0 || steps >= BRUTE_FAR || (request->par && steps != (int)request->par) ||
        (request->letters && strlen(list->words[start]) != request->letters))
        return false;
    buffer listed = {0};
    bool allowed = !request->unique || brute_ladders(list, start, goal, &listed) == 1;
    buffer_free(&listed);
    return allowed;
}

static int brute_index(const brute *list, const world *place, word_id word)
{
    int index = 0;
    while (strcmp(list->words[index], dictionary_text(place->words, word)) != 0)
        index++;
    return index;
}

START_TEST(a_small_list_deals_every_puzzle_exactly_once)
{
    random_source source = {(uint64_t)_i};
    move_set moves = (move_set)_i % 4;
    brute list;
    brute_invent(&list, &source);
    brute_solve(&list, moves);
    char *text = brute_text(&list);
    world place = world_of(table_of(text), LIST_STANDARD, moves);
    puzzle_request request = {.par = (uint32_t)random_below(&source, 4), .unique = _i % 5 == 0};
    request.letters = _i % 3 == 0 ? strlen(list.words[0]) : 0;

    bool dealt[BRUTE_MAX_WORDS][BRUTE_MAX_WORDS] = {0};
    struct generator *generator = generator_new(place.graph, &request, text);
    dealt_puzzle puzzle;
    failure why;
    while (generator_next(generator, &puzzle, &why)) {
        int start = brute_index(&list, &place, puzzle.start);
        int goal = brute_index(&list, &place, puzzle.goal);
        ck_assert(!dealt[start][goal] && brute_allows(&list, start, goal, &request) &&
                  list.distance[start][goal] == (int)puzzle.par);
        dealt[start][goal] = dealt[goal][start] = true;
    }
    ck_assert_contains(why.message, "this word list has ");
    for (int start = 0; start < list.count; start++)
        for (int goal = 0; goal < list.count; goal++)
            if (!dealt[start][goal] && brute_allows(&list, start, goal, &request))
                ck_abort_msg("%s to %s was never dealt", list.words[start], list.words[goal]);
    generator_free(generator);
    world_free(&place);
    free(text);
}
END_TEST

START_TEST(a_small_list_deals_its_best_puzzle_first)
{
    world place = small_world("hit hot dot dog cog zebra cobra");
    ck_assert_uint_eq(first_of(&place, (puzzle_request){0}, "").par, 4);
    world_free(&place);
}
END_TEST

START_TEST(a_refusal_says_what_is_possible)
{
    static const struct {
        const char *words;
        puzzle_request request;
        const char *message;
    } cases[] = {
        {"hit hot dot dog", {0}, "this word list has only 6 puzzles"},
        {"hit hot dot dog", {.par = 3}, "this word list has only 1 such puzzle (par 3)"},
        {"hit hot dot dog", {.par = 9}, "no such puzzle (par 9); try par 1 to 3 (easy)"},
        {"hit hot", {.level = DIFFICULTY_HARD}, "no such puzzle (hard); try par 1 (easy)"},
        {"aa ab ba bb", {.par = 2, .unique = true}, "(par 2, a single shortest ladder); try par 1"},
        {"hit hot zebra", {.letters = 5}, "(5 letters); try another number of letters"},
        {"hit hot zebra", {.letters = 99}, "of 99 letters; its words have 3 to 5 letters"},
        {"cat dog", {0}, "no puzzle; a puzzle needs two words that are a step apart"},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(cases); i++) {
        world place = small_world(cases[i].words);
        failure why = refusal_of(&place, cases[i].request);
        ck_assert_contains(why.message, cases[i].message);
        world_free(&place);
    }
}
END_TEST

START_TEST(the_longest_par_that_a_refusal_names_can_be_dealt)
{
    world place = standard_world();
    failure why = refusal_of(&place, (puzzle_request){.letters = 8});
    ck_assert_contains(why.message, "its puzzles have 3 to 7 letters");
    why = refusal_of(&place, (puzzle_request){.letters = 6, .par = 99});
    ck_assert_contains(why.message, "this word list has no such puzzle (6 letters, par 99); try");
    const char *last_range = strstr(why.message, "(medium) or ");
    ck_assert_ptr_nonnull(last_range);
    uint32_t longest = (uint32_t)strtoul(strstr(last_range, " to ") + 4, NULL, 10);
    puzzle_request request = {.letters = 6, .par = longest};
    ck_assert_uint_eq(first_of(&place, request, "rare").par, longest);
    world_free(&place);
}
END_TEST

START_TEST(a_dense_list_deals_and_gives_up)
{
    buffer text = {0};
    for (unsigned code = 0x4E00; code < 0x4E00 + 20000; code++)
        buffer_printf(&text, "%c%c%c ", 0xE0 | code >> 12, 0x80 | (code >> 6 & 63),
                      0x80 | (code & 63));
    world place = small_world(buffer_text(&text));
    ck_assert_uint_eq(first_of(&place, (puzzle_request){0}, "dense").par, 1);
    failure why = refusal_of(&place, (puzzle_request){.par = 2});
    ck_assert_str_eq(why.message, "a long search found no such puzzle (par 2); try par 1 (easy)");
    world_free(&place);
    buffer_free(&text);
}
END_TEST

static appraisal appraise(const world *place, const char *start, const char *goal)
{
    struct approach *approach = approach_new(place->graph, false);
    word_span around = approach_search(approach, id_of(place->words, goal), 1, UINT32_MAX);
    ck_assert(word_span_has(around, id_of(place->words, start)));
    appraisal found = approach_appraise(approach, id_of(place->words, start));
    approach_free(approach);
    return found;
}

START_TEST(an_appraisal_counts_ladders_and_detours)
{
    world place = standard_world();
    appraisal found = appraise(&place, "cold", "warm");
    ck_assert(found.par == 4 && found.detour == 0);
    ck_assert(found.ladders == 6 && found.everyday_ladders == 3);
    ck_assert_uint_eq(appraise(&place, "black", "white").everyday_ladders, 0);
    world_free(&place);

    /* The gaps to dog are 2, 3, 2, 2, 1, 0: one step away, and one sideways. */
    place = small_world("dab cab cob cox dox dog");
    found = appraise(&place, "dab", "dog");
    ck_assert_uint_eq(found.detour, difficulty_detour(2, 3) + difficulty_detour(2, 2));
    world_free(&place);
}
END_TEST

START_TEST(difficulty_goes_beyond_length)
{
    uint32_t sideways = difficulty_detour(2, 2), away = difficulty_detour(2, 3);
    ck_assert_int_eq(difficulty_of(5, sideways, 8), DIFFICULTY_EASY);
    ck_assert_int_eq(difficulty_of(5, sideways, 1), DIFFICULTY_MEDIUM);
    ck_assert_int_eq(difficulty_of(5, away, 1), DIFFICULTY_HARD);

    difficulty level = DIFFICULTY_ANY;
    ck_assert(difficulty_parse("medium", &level));
    ck_assert_str_eq(difficulty_name(level), "medium");
    ck_assert(!difficulty_parse("fiendish", &level));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_thousand_puzzles_are_fair_different_and_as_asked);
    tcase_add_loop_test(tests, an_open_request_suits_a_newcomer_on_every_list, 0, LIST_LARGE + 1);
    tcase_add_test(tests, a_seed_names_one_puzzle_whatever_the_graph_has_done);
    tcase_add_loop_test(tests, a_small_list_deals_every_puzzle_exactly_once, 0, 40);
    tcase_add_test(tests, a_small_list_deals_its_best_puzzle_first);
    tcase_add_test(tests, a_refusal_says_what_is_possible);
    tcase_add_test(tests, the_longest_par_that_a_refusal_names_can_be_dealt);
    tcase_add_test(tests, a_dense_list_deals_and_gives_up);
    tcase_add_test(tests, an_appraisal_counts_ladders_and_detours);
    tcase_add_test(tests, difficulty_goes_beyond_length);
}
