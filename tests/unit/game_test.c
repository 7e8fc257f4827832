#include "config.h"

#include "brute.h"
#include "rig.h"
#include "support.h"

#include "game/hunt/finds.h"
#include "game/ladder/climb.h"
#include "game/ladder/hint.h"
#include "game/ladder/review.h"
#include "game/ladder/telling.h"
#include "game/secrets.h"
#include "puzzle/explain.h"

#include <stdio.h>

static bool take_hint(struct game *game)
{
    return game_apply(game, (event){.kind = EVENT_HINT, .number = hint_next(game, NULL)});
}

static const char *current(const struct game *game)
{
    return board_text(game->board, climb_current(game));
}

static const struct {
    move_set moves;
    const char *word, *reason;
} refusals[] = {
    {0, "cold", "same word"},
    {0, "card", "changes 2 letters"},
    {0, "cords", "needs 4 letters"},
    {0, "cxld", "not in the dictionary"},
    {0, "cond", "not in the dictionary (the large list has it)"},
    {0, "c0ld", "needs letters only"},
    {0, "CORD", ""},
    {MOVES_ADD_DROP, "old", ""},
    {MOVES_ADD_DROP, "cords", "adds a letter and changes others"},
    {MOVES_ADD_DROP, "colder", "needs 3 to 5 letters"},
    {MOVES_ANAGRAM, "clod", ""},
    {MOVES_ANAGRAM, "clad", "changes 2 letters and is not an anagram"},
};

START_TEST(a_refusal_gives_the_exact_reason)
{
    struct board *board = rig_board(NULL, refusals[_i].moves, "cold", "warm");
    verdict_describe(board, verdict_of_step(board, board->start, refusals[_i].word), rig_out());
    ck_assert_str_eq(rig_text(), *refusals[_i].reason ? refusals[_i].reason : "a word");
}
END_TEST

START_TEST(unlisted_ends_can_be_stood_on)
{
    struct game *game = rig_game(table_of("hot dot dog"), 0, "hit", "cog");
    explain_unlisted_ends(game->board, rig_out());
    ck_assert_contains(rig_text(), "HIT is not in the dictionary, but may be an end; COG is not");
    rig_steps(game, "hot hit hot dot dog cog");
    ck_assert_int_eq(game->phase, PHASE_WON);
    ck_assert_uint_eq(game->result.steps, 6);
    ck_assert_uint_eq(game->par, 4);
}
END_TEST

START_TEST(no_ladder_names_the_smaller_island)
{
    explain_no_ladder(rig_board(NULL, 0, "sharp", "aloof"), rig_out());
    ck_assert_str_eq(rig_text(), "no ladder: ALOOF is on an island of 2 words (aloof, kloof)\n"
                                 "No larger built-in list joins them.");
}
END_TEST

START_TEST(undo_and_redo_walk_the_trail_until_a_new_step_cuts_it)
{
    struct game *game = rig_game(NULL, 0, "cold", "warm");
    ck_assert(!rig_apply(game, EVENT_UNDO));
    rig_steps(game, "cord core");
    ck_assert(rig_apply(game, EVENT_RESTART));
    ck_assert(rig_apply(game, EVENT_REDO));
    ck_assert_str_eq(current(game), "cord");
    rig_steps(game, "card");
    ck_assert(!rig_apply(game, EVENT_REDO));
    ck_assert(!game_apply(game, (event){EVENT_STEP, .word = game->board->goal}));
}
END_TEST

START_TEST(each_direction_keeps_its_ladder)
{
    struct game *game = rig_game(NULL, 0, "cold", "warm");
    rig_steps(game, "cord");
    ck_assert(rig_apply(game, EVENT_FLIP));
    rig_steps(game, "ward card");
    ck_assert(rig_apply(game, EVENT_FLIP));
    ck_assert_str_eq(current(game), "cord");
    ck_assert(rig_apply(game, EVENT_FLIP));
    rig_steps(game, "cord cold");
    ck_assert(game->result.reached);
}
END_TEST

START_TEST(hints_go_up_a_level_and_are_remembered_for_the_word)
{
    struct game *game = rig_game(NULL, 0, "cold", "warm");
    static const char *const told[] = {
        "4 steps to go. Each step can take a letter of WARM: find the right order.",
        "Change letter 3, the L.", "Try CORD."};
    for (size_t i = 0; i < ARRAY_LENGTH(told); i++) {
        ck_assert(take_hint(game));
        hint_describe(game, hint_told(game), hint_told(game), NULL, rig_out());
        ck_assert_str_eq(rig_text(), told[i]);
    }
    ck_assert(!take_hint(game));
    rig_steps(game, "bold");
    ck_assert_int_eq(hint_told(game), HINT_NONE);
    rig_apply(game, EVENT_UNDO);
    ck_assert_int_eq(hint_told(game), HINT_WORD);
    ck_assert_uint_eq(game->helped_steps, 1);
}
END_TEST

START_TEST(an_unfair_pair_gets_both_pars)
{
    hint_describe_par(rig_game(NULL, 0, "black", "white"), rig_out());
    ck_assert_str_eq(rig_text(), "Par 7 (8 on everyday words).");
}
END_TEST

START_TEST(following_the_hints_wins_at_the_brute_forces_par)
{
    random_source source = {(uint64_t)_i};
    brute list;
    brute_invent(&list, &source);
    move_set moves = MOVES_ADD_DROP | (_i % 2 ? MOVES_ANAGRAM : 0);
    brute_solve(&list, moves);
    char *text = brute_text(&list);
    for (int goal = 1; goal < list.count; goal += 7) {
        if (list.distance[0][goal] == BRUTE_FAR)
            continue;
        struct game *game = rig_game(table_of(text), moves, list.words[0], list.words[goal]);
        while (game->phase == PHASE_PLAYING) {
            hint_describe(game, HINT_WORD, HINT_WORD, NULL, rig_out());
            char word[8];
            ck_assert_int_eq(sscanf(rig_text(), "Try %7[A-Z]", word), 1);
            rig_steps(game, word);
        }
        ck_assert_int_eq(game->result.steps, list.distance[0][goal]);
    }
    free(text);
}
END_TEST

START_TEST(the_review_names_what_lost_ground)
{
    struct game *game = rig_game(NULL, 0, "cold", "warm");
    rig_steps(game, "cord core cord card ward warm");
    ck_assert(rig_apply(game, EVENT_REVEAL));
    review_describe_cost(game, 2, rig_out());
    ck_assert_str_eq(rig_text(), "cost 1 step; CARD or WORD kept par");
    review_explain(game, 3, rig_out());
    ck_assert_contains(rig_text(), "CORD was on your ladder already");
    review_describe_cost(game, 3, rig_out());
    ck_assert_contains(rig_text(), "was better");
    review_describe_best(game, 2, rig_out());
    ck_assert_str_eq(rig_text(), "A shortest ladder: cold → cord → card → ward → warm");
    review_describe_best(game, 4, rig_out());
    ck_assert_str_eq(rig_text(), "The best way on: cold → cord → core → cord → card → ward → warm");
}
END_TEST

START_TEST(practice_leaves_the_result_alone)
{
    struct game *game = rig_game(NULL, 0, "cold", "warm");
    rig_steps(game, "cord core care ware warm");
    ck_assert(!game_apply(game, (event){.kind = EVENT_PRACTISE, .number = 6}));
    ck_assert(game_apply(game, (event){.kind = EVENT_PRACTISE, .number = 1}));
    take_hint(game);
    rig_steps(game, "card ward warm");
    telling_ending(game, rig_out());
    ck_assert_contains(rig_text(), "A shortest ladder, as practice");
    ck_assert_uint_eq(game->result.steps, 5);
    ck_assert_uint_eq(game->helped_steps, 0);
}
END_TEST

START_TEST(a_hunt_counts_each_word_once_and_ends_with_the_last)
{
    struct game *game = rig_game(table_of("hot dot dog lot log hat"), 0, "hit", "cog");
    ck_assert(!rig_apply(game, EVENT_HUNT));
    rig_steps(game, "hot dot dog cog");
    ck_assert(rig_apply(game, EVENT_HUNT));
    static const char *const tries[] = {"dot", "hat", "log", "log", "lot"};
    for (size_t i = 0; i < ARRAY_LENGTH(tries); i++) {
        ck_assert(secrets_are_kept(game));
        ck_assert_int_eq(
            game_apply(game, (event){EVENT_FIND, .word = id_of(game->board->words, tries[i])}),
            i == 2 || i == 4);
    }
    ck_assert_int_eq(game->phase, PHASE_WON);
    ck_assert(!secrets_are_kept(game) && !rig_apply(game, EVENT_HUNT));
}
END_TEST

START_TEST(exploring_from_a_word_is_one_hint)
{
    struct game *game = rig_game(NULL, 0, "cold", "warm");
    event explore = {EVENT_EXPLORE, .word = game->board->start};
    ck_assert(game_apply(game, explore));
    ck_assert(!game_apply(game, explore));
    ck_assert(secrets_are_kept(game));
    ck_assert(rig_apply(game, EVENT_REVEAL));
    ck_assert(game->result.help.revealed_at);
    ck_assert_uint_eq(game->helped_steps, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_refusal_gives_the_exact_reason, refusals);
    tcase_add_test(tests, unlisted_ends_can_be_stood_on);
    tcase_add_test(tests, no_ladder_names_the_smaller_island);
    tcase_add_test(tests, undo_and_redo_walk_the_trail_until_a_new_step_cuts_it);
    tcase_add_test(tests, each_direction_keeps_its_ladder);
    tcase_add_test(tests, hints_go_up_a_level_and_are_remembered_for_the_word);
    tcase_add_test(tests, an_unfair_pair_gets_both_pars);
    tcase_add_loop_test(tests, following_the_hints_wins_at_the_brute_forces_par, 0, 20);
    tcase_add_test(tests, the_review_names_what_lost_ground);
    tcase_add_test(tests, practice_leaves_the_result_alone);
    tcase_add_test(tests, a_hunt_counts_each_word_once_and_ends_with_the_last);
    tcase_add_test(tests, exploring_from_a_word_is_one_hint);
}
