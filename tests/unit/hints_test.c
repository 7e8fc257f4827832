/* Each finding against every shortest ladder, listed by brute force; and the hints, followed. */
#include "config.h"

#include "brute.h"
#include "rig.h"
#include "support.h"

#include <stdio.h>

#include "base/number.h"
#include "game/ladder/climb.h"
#include "game/ladder/findings.h"
#include "game/ladder/hint.h"

enum { MOST_WORDS = 100, LETTERS = 4, LISTS = 60, MOST_STEPS = 40 };

/* A random list with all its distances, and what is true of all the ladders of one pair. */
typedef struct {
    char words[MOST_WORDS][LETTERS + 1];
    int count, distance[MOST_WORDS][MOST_WORDS];
    int from, to, ladders, uses[MOST_WORDS];
    bool keeps_to_ends[LETTERS], changes[LETTERS], changes_first[LETTERS], begins_by_matching;
} truth;

static int differences(const char *a, const char *b)
{
    return (a[0] != b[0]) + (a[1] != b[1]) + (a[2] != b[2]) + (a[3] != b[3]);
}

static void invent(truth *list, random_source *chance, buffer *text)
{
    for (int code = 0; code < 256 && list->count < MOST_WORDS; code++) {
        if (random_below(chance, 4) != 0)
            continue;
        for (int i = 0; i < LETTERS; i++)
            list->words[list->count][i] = "aebt"[code >> 2 * i & 3];
        buffer_printf(text, "%s ", list->words[list->count++]);
    }
    for (int a = 0; a < list->count; a++)
        for (int b = 0; b < list->count; b++)
            list->distance[a][b] = a == b                                             ? 0
                                   : differences(list->words[a], list->words[b]) == 1 ? 1
                                                                                      : BRUTE_FAR;
    for (int via = 0; via < list->count; via++)
        for (int a = 0; a < list->count; a++)
            for (int b = 0; b < list->count; b++)
                list->distance[a][b] = NUMBER_MIN(list->distance[a][b],
                                                  list->distance[a][via] + list->distance[via][b]);
}

static void judge_ladder(truth *list, const int *ladder, int steps)
{
    const char *from = list->words[list->from], *to = list->words[list->to];
    list->ladders++;
    list->begins_by_matching |= differences(list->words[ladder[1]], to) < differences(from, to);
    for (int place = 0; place < LETTERS; place++) {
        bool keeps = true;
        for (int i = 0; i <= steps; i++) {
            char letter = list->words[ladder[i]][place];
            keeps = keeps && (letter == from[place] || letter == to[place]);
            list->changes[place] |= letter != from[place];
            list->uses[ladder[i]] += place == 0;
        }
        list->keeps_to_ends[place] |= keeps;
        list->changes_first[place] |= list->words[ladder[1]][place] != from[place];
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than a ladder is long. */
static void list_ladders(truth *list, int *ladder, int steps)
{
    int here = ladder[steps];
    if (here == list->to)
        judge_ladder(list, ladder, steps);
    for (int next = 0; next < list->count; next++) {
        ladder[steps + 1] = next;
        if (list->distance[here][next] == 1 &&
            list->distance[next][list->to] < list->distance[here][list->to])
            list_ladders(list, ladder, steps + 1);
    }
}

static bool is_vowel(char letter)
{
    return letter == 'a' || letter == 'e';
}

static void check_places(const truth *list, const findings *found)
{
    const char *from = list->words[list->from], *to = list->words[list->to];
    bool gives_up = false, detours = false, loses_vowel = false, gains_vowel = false;
    for (int place = 0; place < LETTERS; place++) {
        *(from[place] == to[place] ? &gives_up : &detours) |= !list->keeps_to_ends[place];
        loses_vowel |= is_vowel(from[place]) && !is_vowel(to[place]);
        gains_vowel |= !is_vowel(from[place]) && is_vowel(to[place]);
        ck_assert((found->kept_places >> place & 1) == !list->changes[place]);
        ck_assert((found->first_places >> place & 1) == list->changes_first[place]);
    }
    const finding *of = found->of, *vowel = &of[FINDING_VOWEL];
    ck_assert(of[FINDING_GIVE_UP].holds == gives_up && of[FINDING_STEPPING_STONE].holds == detours);
    ck_assert(!gives_up || !list->keeps_to_ends[of[FINDING_GIVE_UP].place]);
    ck_assert(!detours || !list->keeps_to_ends[of[FINDING_STEPPING_STONE].place]);
    ck_assert(vowel->holds == (loses_vowel && gains_vowel));
    ck_assert(!vowel->holds || (is_vowel(from[vowel->place]) && !is_vowel(to[vowel->place]) &&
                                is_vowel(to[vowel->other_place])));
}

static void check_words(const truth *list, struct board *board, const findings *found)
{
    const char *from = list->words[list->from], *to = list->words[list->to];
    int steps = list->distance[list->from][list->to], ways_in = 0, ways_out = 0, needed = 0,
        tempting = 0;
    for (int word = 0; word < list->count; word++) {
        ways_in += list->distance[word][list->to] == 1;
        needed += list->uses[word] == list->ladders && word != list->from && word != list->to;
        if (list->distance[list->from][word] != 1)
            continue;
        ways_out++;
        tempting += differences(list->words[word], to) < differences(from, to);
        int nearer = 0;
        for (int next = 0; next < list->count; next++)
            nearer += list->distance[word][next] == 1 &&
                      list->distance[next][list->to] < list->distance[word][list->to] &&
                      next != list->from;
        ck_assert(findings_is_dead_end(board, id_of(board->words, list->words[word]), board->start,
                                       board->goal) == (nearer == 0));
    }
    const finding *of = found->of;
    ck_assert(of[FINDING_TRAP].holds == (tempting > 0 && !list->begins_by_matching));
    ck_assert(of[FINDING_DIRECT].holds == (steps == differences(from, to)));
    ck_assert(of[FINDING_NARROW_END].holds ==
              (steps > 2 && ways_in <= 5 && 2 * ways_in <= ways_out));
    ck_assert(of[FINDING_NEEDED_WORD].holds == (needed > 0 && list->ladders > 1));
    for (int word = 0; word < list->count && of[FINDING_NEEDED_WORD].holds; word++)
        if (id_of(board->words, list->words[word]) == of[FINDING_NEEDED_WORD].word)
            ck_assert_int_eq(list->uses[word], list->ladders);
}

START_TEST(each_finding_is_made_when_it_is_true_and_only_then)
{
    random_source chance = {(uint64_t)_i};
    static truth list, pair;
    buffer text = {0};
    list = (truth){0};
    invent(&list, &chance, &text);
    for (int to = 1; to < list.count; to += 2) {
        if (list.distance[0][to] < 2 || list.distance[0][to] >= BRUTE_FAR)
            continue;
        pair = list;
        pair.to = to;
        list_ladders(&pair, (int[MOST_WORDS + 1]){0}, 0);
        struct board *board = rig_board(table_of(text.bytes), 0, list.words[0], list.words[to]);
        findings found = findings_of(board, board_ladders(board), board->start, board->goal);
        check_places(&pair, &found);
        check_words(&pair, board, &found);
    }
    buffer_free(&text);
}
END_TEST

static bool has_everyday_way(const struct game *game)
{
    for (size_t i = 0; i < climb_ladder(game).count; i++)
        if (board_everyday_steps(game->board, climb_ladder(game).words[i], climb_target(game)) !=
            STEPS_NONE)
            return true;
    return false;
}

START_TEST(the_last_hint_leads_to_the_goal_from_anywhere)
{
    static const char *const ends[][2] = {
        {"scope", "smash"}, {"cold", "warm"}, {"black", "white"}, {"tears", "smile"}};
    random_source chance = {(uint64_t)_i};
    const char *const *pair = ends[_i % 4];
    struct game *game = rig_game(NULL, _i % 7 == 0 ? MOVES_ADD_DROP : 0, pair[0], pair[1]);
    word_run visited = {0};
    word_run_add(&visited, game->board->start);
    for (uint64_t steps = random_below(&chance, 12); steps > 0 && game->phase == PHASE_PLAYING;
         steps--) {
        word_span near = graph_neighbours(game->board->graph, climb_current(game));
        word_run_add(&visited, near.words[random_below(&chance, near.count)]);
        ck_assert(game_apply(game, (event){EVENT_STEP, .word = visited.words[visited.count - 1]}));
    }
    for (int turns = 0; game->phase == PHASE_PLAYING; turns++) {
        ck_assert_int_lt(turns, MOST_STEPS);
        char word[16];
        bool is_fair = has_everyday_way(game);
        hint_describe(game, HINT_WORD, HINT_WORD, NULL, rig_out());
        if (sscanf(rig_text(), "Undo to %15[A-Z]", word) == 1) {
            while (climb_current(game) != id_of(game->board->words, word))
                ck_assert(rig_apply(game, EVENT_UNDO));
            continue;
        }
        ck_assert_int_eq(sscanf(rig_text(), "Try %15[A-Z]", word), 1);
        word_id next = id_of(game->board->words, word);
        ck_assert_msg(!word_span_has(word_run_span(&visited), next), "%s comes twice", word);
        ck_assert(!is_fair || dictionary_is_fair(game->board->words, next));
        word_run_add(&visited, next);
        rig_steps(game, word);
    }
    free(visited.words);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_finding_is_made_when_it_is_true_and_only_then, 0, LISTS);
    tcase_add_loop_test(tests, the_last_hint_leads_to_the_goal_from_anywhere, 0, 300);
}
