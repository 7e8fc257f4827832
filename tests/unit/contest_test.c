/* The rating, the rush and the challenge, on a clock that the test moves. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/contest.h"
#include "app/resume.h"
#include "app/rival.h"
#include "driven_clock.h"
#include "game/challenge.h"
#include "player.h"
#include "puzzle/rating.h"
#include "rig.h"
#include "series/catalogue.h"
#include "support.h"

#include <stdio.h>

START_TEST(glicko_gives_the_figures_of_glickmans_example)
{
    static const glicko_game games[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    glicko after = glicko_after((glicko){1500, 200, 0.06}, games, 3, 0.5);
    ck_assert_double_eq_tol(after.rating, 1464.06, 0.011);
    ck_assert_double_eq_tol(after.deviation, 151.52, 0.005);
    ck_assert_double_eq_tol(after.volatility, 0.05999, 0.00001);
}
END_TEST

START_TEST(a_puzzle_is_dealt_near_the_rating_asked_for)
{
    struct board *board = rig_board(NULL, 0, "cold", NULL);
    puzzle_request request = {.rating = 600 + 250 * (uint32_t)_i};
    struct generator *generator = generator_new(board->graph, &request, "rating");
    dealt_puzzle dealt;
    failure why;
    for (int i = 0; i < 20; i++) {
        ck_assert(generator_next(generator, &dealt, &why));
        board_set_ends(board, board_text(board, dealt.start), board_text(board, dealt.goal), &why);
        ck_assert_int_le(abs((int)rating_of(board) - (int)request.rating), 100);
    }
    generator_free(generator);
}
END_TEST

/* In the first list every step keeps par. In the second, ABA is as tempting as BAA, and loses it.
 */
START_TEST(a_rating_follows_the_chance_of_keeping_par)
{
    ck_assert_uint_eq(rating_of(rig_board(table_of("aa ab ba bb"), 0, "aa", "bb")), 580);
    ck_assert_uint_eq(rating_of(rig_board(table_of("aaa baa aba bab bbb"), 0, "aaa", "bbb")), 790);
}
END_TEST

static uint64_t puzzle_in_hand(const struct app *app)
{
    return puzzle_identify(&app_game(app)->puzzle);
}

START_TEST(a_rated_puzzle_counts_once_and_cannot_be_left)
{
    struct app *app = player_start();
    player_run(app, "rated");
    uint64_t first = puzzle_in_hand(app);
    ck_assert_uint_le(app_game(app)->puzzle.rating, 900);
    player_run(app, "new;rated;putaway;y");
    app_free(app);

    struct app *one = player_start(), *other = player_start();
    player_run(one, "rated");
    player_run(other, "rated");
    ck_assert(puzzle_in_hand(one) == first && puzzle_in_hand(other) == first);
    player_run(one, "hint");
    player_solve(one);
    player_solve(other);
    const struct skill *skill = &app_record(other)->skill;
    ck_assert_uint_eq(skill->count, 1);
    ck_assert_int_lt(skill_after(skill, 1), 1000);
    player_run(other, "next");
    ck_assert(puzzle_in_hand(other) != first);
    player_solve(other);
    contest_add_verdict(other, rig_out());
    ck_assert_contains(rig_text(), " +");
    app_free(one);
    app_free(other);
}
END_TEST

static const char *clock_of(const struct app *app)
{
    banner shown = contest_banner(app);
    buffer_add(rig_out(), buffer_text(&shown.right));
    contest_free_banner(&shown);
    return rig_text();
}

START_TEST(a_rush_keeps_its_own_time_and_its_score)
{
    struct app *app = player_start();
    player_run(app, "rush");
    ck_assert_uint_eq(app_game(app)->par, 2);
    ck_assert_contains(player_run(app, "hint"), "no help");
    ck_assert_contains(player_run(app, "tree"), "no help");
    driven_clock_pass(5000);
    player_solve(app);
    ck_assert_str_eq(clock_of(app), "3:05");
    player_run(app, "giveup");
    driven_clock_set("2020-01-01", 0);
    ck_assert_str_eq(clock_of(app), "2:55");

    /* Another window sees what a kill would leave: the finished puzzles, and nothing to resume. */
    struct app *other = player_start();
    ck_assert_uint_eq(rushes_best(&app_record(other)->rushes, true, UINT64_MAX), 2);
    ck_assert(!resume_latest(other, false));
    app_free(other);

    driven_clock_pass(175000);
    commands_step(app, "word", "word");
    ck_assert_contains(app->views.menu.title.bytes, "Rush over · score 2");
    ck_assert_contains(player_read(app, "choose 3"), "Solved in 2 steps");
    ck_assert_contains(player_read(app, "next"), "Rush over");
    ck_assert_uint_eq(app_record(app)->played, 0);
    app_free(app);
}
END_TEST

START_TEST(a_seed_gives_one_rush_however_it_is_played_and_only_its_first_score_counts)
{
    uint64_t puzzles[2][3];
    for (int run = 0; run < 2; run++) {
        struct app *app = player_start_with("seed=same no-clock=yes");
        player_run(app, "rush");
        for (int i = 0; i < 3; i++) {
            puzzles[run][i] = puzzle_in_hand(app);
            run ? player_solve(app) : (void)player_run(app, "giveup");
        }
        ck_assert(app->run.is_on == run);
        ck_assert_contains(player_read(app, run ? "menu" : "menu rush"),
                           run ? "your best stays 0" : "score 0");
        ck_assert_uint_eq(rushes_best(&app_record(app)->rushes, false, UINT64_MAX), 0);
        app_free(app);
    }
    ck_assert_mem_eq(puzzles[0], puzzles[1], sizeof puzzles[0]);
}
END_TEST

START_TEST(a_rush_is_left_only_by_ending_it)
{
    struct app *app = player_start_with("seed=s");
    player_run(app, "play cold warm;rush");
    player_solve(app);
    static const char *const others[] = {"set moves anagram", "resume 1", "play cold warm",
                                         "past 1 1", "daily"};
    for (size_t i = 0; i < ARRAY_LENGTH(others); i++)
        ck_assert_contains(player_run(app, others[i]), "Not during a rush");
    ck_assert_contains(player_read(app, "menu"), "score 2");
    ck_assert_ptr_null(strstr(player_run(app, "set moves anagram;menu rush;share"), "anagram"));
    app_free(app);
}
END_TEST

/* Runs the commands `first`, and then plays and solves the pair that was in hand. */
static void solve_as_own_pair(struct app *app, const char *first)
{
    char line[80];
    snprintf(line, sizeof line, "%splay %s %s", first, app_game(app)->puzzle.start,
             app_game(app)->puzzle.goal);
    player_run(app, line);
    player_solve(app);
}

START_TEST(a_rush_leaves_the_record_of_the_same_pair_alone)
{
    struct app *app = player_start_with("seed=s");
    player_run(app, "rush");
    solve_as_own_pair(app, "menu;");
    ck_assert(app_record(app)->played == 1 && app_record(app)->at_par == 1);
    app_free(app);
}
END_TEST

START_TEST(a_rated_puzzle_that_is_ended_in_another_game_is_lost)
{
    struct app *app = player_start();
    player_run(app, "rated");
    solve_as_own_pair(app, "");
    const struct skill *skill = &app_record(app)->skill;
    ck_assert(skill->count == 1 && skill->games[0].score == 0);
    app_free(app);
}
END_TEST

/* Plays COLD to WARM at so many seconds a command, and gives the code. The caller frees it. */
static char *code_after(struct app *app, const char *lines, uint64_t seconds)
{
    char *copy = memory_copy_text(lines);
    for (char *rest = copy, *line; (line = strsep(&rest, ";"));) {
        driven_clock_pass(seconds * 1000);
        player_run(app, line);
    }
    free(copy);
    return memory_copy_text(strrchr(player_run(app, "share"), ' ') + 1);
}

#define AT_PAR "step cord;step card;step ward;step warm"
#define TEN_STEPS                                                                                  \
    "step bold;step bolt;step boat;step coat;step cost;step cast;step cart;step wart;step "        \
    "ward;step warm"

static const struct {
    const char *friends, *own;
    uint64_t seconds;
    const char *verdict;
} duels[] = {
    {TEN_STEPS, AT_PAR, 900, "You win on steps: 4 to your friend's 10"},
    {AT_PAR, TEN_STEPS, 1, "You lose on steps"},
    {"hint;" AT_PAR, AT_PAR, 900, "You win: the same steps, with less help"},
    {AT_PAR, AT_PAR, 599, "You win on time: 39:56 to your friend's 40:00"},
    {AT_PAR, "flip;step ward;step card;step cord;step cold", 480, "A draw"},
    {"giveup yes", TEN_STEPS, 1, "You win: your friend did not"},
    {AT_PAR, "giveup yes", 1, "You lose"},
};

START_TEST(a_challenge_is_won_on_steps_then_help_then_time)
{
    struct app *sender = player_start(), *app = player_start();
    sender->profile.recording = false;
    player_run(sender, "play cold warm");
    char *code = code_after(sender, duels[_i].friends, 600);
    ck_assert_uint_le(strlen(code), 40);
    ck_assert_ptr_null(strpbrk(code, "aeiouy"));
    player_run(app, "play cold warm");
    rival_accept(app, code);
    app_free(app);

    app = player_start();
    ck_assert(resume_latest(app, false));
    ck_assert_ptr_null(strstr(player_read(app, "play"), "CORD"));
    free(code_after(app, duels[_i].own, duels[_i].seconds));
    contest_add_verdict(app, rig_out());
    ck_assert_contains(rig_text(), duels[_i].verdict);
    free(code);
    app_free(sender);
    app_free(app);
}
END_TEST

static const char *refusal_of(const struct game *game, const char *code)
{
    static failure why;
    struct challenge brief;
    ck_assert_msg(!challenge_read_for(game, code, &brief, &why), "%s was taken", code);
    challenge_free(&brief);
    return why.message;
}

START_TEST(a_damaged_code_is_refused_with_its_cause)
{
    struct app *app = player_in_game("where");
    char *code = code_after(app, TEN_STEPS, 7), changed[CHALLENGE_CODE_LIMIT + 2] = "";
    for (size_t i = 0; code[i]; i++) {
        snprintf(changed, i + 1, "%s", code);
        ck_assert_contains(refusal_of(app_game(app), changed), "cut short");
        snprintf(changed, sizeof changed, "%s", code);
        changed[i] = code[i] == '1' ? '2' : '1';
        ck_assert_contains(refusal_of(app_game(app), changed), "its code is");
    }
    ck_assert_contains(refusal_of(app_game(app), "\033[2J"), "mistyped");
    memset(changed, '1', CHALLENGE_CODE_LIMIT + 1);
    ck_assert_contains(refusal_of(app_game(app), changed), "the limit is 1000");
    player_run(app, "play cold ward");
    rival_accept(app, code);
    ck_assert_contains(app->reply.notices.bytes, "for another puzzle");
    ck_assert_contains(player_run(app, "step cord"), "At CORD");
    free(code);
    app_free(app);
}
END_TEST

START_TEST(a_ladder_copied_from_the_answers_beats_no_friend)
{
    struct app *app = player_in_game("giveup yes;play cold warm;" AT_PAR);
    ck_assert(challenge_of_game(app_game(app)).kind == CHALLENGE_UNSOLVED);
    app_free(app);
}
END_TEST

START_TEST(a_rush_can_be_a_challenge)
{
    struct app *sender = player_start_with("seed=7"), *app = player_start_with("seed=7");
    failure why;
    player_run(sender, "rush");
    driven_clock_pass(60000);
    player_solve(sender);
    char *code = code_after(sender, "menu", 60);
    ck_assert_int_eq(contest_begin(app, &rush_series, code, &why), BEGUN);
    ck_assert_contains(player_read(app, "where"), "friend 0");
    driven_clock_pass(70000);
    ck_assert_contains(player_read(app, "where"), "friend 2");
    ck_assert_contains(player_read(app, "menu"), "You lose: 0 to your friend's 2");
    contest_begin(app, &rush_series, code, &why);
    ck_assert_contains(app->reply.troubles.bytes, "for another rush");
    app_free(app);

    app = player_start_with("seed=7 lang=de");
    contest_begin(app, &rush_series, code, &why);
    ck_assert_contains(app->reply.troubles.bytes, "for another rush");
    free(code);
    app_free(sender);
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, glicko_gives_the_figures_of_glickmans_example);
    tcase_add_loop_test(tests, a_puzzle_is_dealt_near_the_rating_asked_for, 0, 9);
    tcase_add_test(tests, a_rating_follows_the_chance_of_keeping_par);
    tcase_add_test(tests, a_rated_puzzle_counts_once_and_cannot_be_left);
    tcase_add_test(tests, a_rush_keeps_its_own_time_and_its_score);
    tcase_add_test(tests,
                   a_seed_gives_one_rush_however_it_is_played_and_only_its_first_score_counts);
    add_table_test(tests, a_challenge_is_won_on_steps_then_help_then_time, duels);
    tcase_add_test(tests, a_damaged_code_is_refused_with_its_cause);
    tcase_add_test(tests, a_rush_is_left_only_by_ending_it);
    tcase_add_test(tests, a_rush_leaves_the_record_of_the_same_pair_alone);
    tcase_add_test(tests, a_rated_puzzle_that_is_ended_in_another_game_is_lost);
    tcase_add_test(tests, a_ladder_copied_from_the_answers_beats_no_friend);
    tcase_add_test(tests, a_rush_can_be_a_challenge);
}
