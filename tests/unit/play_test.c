/* Playing through the app: both ends, hints, the hunt, and the result. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/resume.h"
#include "game/share.h"
#include "player.h"
#include "puzzle/sources/source.h"
#include "rig.h"
#include "support.h"

#define AT_PAR "step cord;step card;step ward;step warm"
#define OVER_PAR "step cord;step core;step care;step ware;step warm"

/* Commands in COLD to WARM, and part of what plain mode prints for the last. */
static const char *const plays[][2] = {
    {"step cord;flip;step worm;step word", "The halves meet"},
    {"step cord;flip;step worm;step word;join", "Solved in 4 steps"},
    {"step cord;flip;step worm;step word;join;review", "Step 2, WORD, on course; the halves met"},
    {"step cord;step card;flip;step ward;step card;flip;join", "Solved in 4 steps"},
    {"step cord;step core;step care;flip;step ward;step card;step cord;join", "Solved in 4 steps"},
    {"step cord;flip;step worm;step word;undo;join", "do not meet"},
    {"step cord;step card;step ward;join", "do not meet"},
    {"step cord;flip;step worm;step word;step cord;step cold", "Solved in 4 steps"},
    {"step cord;flip;step worm;step word;join;undo", "Back at WORM, after 3 steps"},
    {"flip;step worm;flip;step cord;hint", "meet your other half at WORM"},
    {"flip;step worm;flip;step cord;hint;hint;hint;hint", "Try WORD"},
    {"step cord;flip;step worm;step word;hint", "No hint is needed"},
    {"hint;hint;hint;step cord;hint;step card;step ward;step warm", "with help on 2 steps"},
    {"hint;hint;hint;hint;hint", ":giveup"},
    {"step cond", "too rare for this puzzle"},
    {"play black white;hint", "8 steps to go on everyday words."},
    {"play gold warm;hint;hint;hint;hint", "Try GOOD."},
    {"step bold;step told;hint", "Your last 2 steps lost ground, so go back."},
    {"step bold;step told;hint;hint", "Undo to COLD."},
    {"step cord;flip;step worm;where", "The other half has come as far as CORD."},
    {"new black white", ":play START GOAL"},
    {OVER_PAR, "2 stars of 3"},
    {OVER_PAR ";retry;" AT_PAR, "That earns the star for par!"},
    {OVER_PAR ";retry;" OVER_PAR ";retry;" AT_PAR, "3 stars of 3"},
    {OVER_PAR ";map;retry", "until you have seen the answers"},
    {OVER_PAR ";review;play cold warm;" AT_PAR, "2 stars of 3"},
    {OVER_PAR ";play cat dog;explore cold warm;play cold warm;" AT_PAR, "2 stars of 3"},
    {OVER_PAR ";review", "From CORD, it was too soon to change the D."},
    {"giveup yes;play cold warm;" AT_PAR, "0 stars of 3"},
    {"set difficulty hard;clued cold warm;y", "COLD → ?"},
    {"set difficulty hard;clued cold warm;y;step card;step ward;step cord;step warm",
     "Every rung is filled"},
    {"NEW HARD", "Reach"},
    {AT_PAR, "3 stars of 3"},
    {AT_PAR ";share", "Letters in place, rung by rung: 0, 1, 2, 3, 4.\nwordladder play cold warm"},
    {AT_PAR ";hunt;step worm", "4 of 5 words · 0 of 2 rare words"},
    {AT_PAR ";hunt;step worm;step word", "That is every everyday word."},
    {AT_PAR ";hunt;step bold", "on no shortest ladder"},
    {AT_PAR ";hunt;hint;hint", "W _ _ _"},
    {AT_PAR ";hunt;step worm;giveup yes", "You missed WORD, "},
    {AT_PAR ";hunt;step worm;restart;hunt;where", "4 of 5 words"},
    {AT_PAR ";hunt;step worm;step word;step wold;step corm", "You found them all!"},
};

START_TEST(a_game_goes_as_it_should)
{
    struct app *app = player_start();
    player_run(app, "play cold warm");
    ck_assert_contains(player_read(app, plays[_i][0]), plays[_i][1]);
    app_free(app);
}
END_TEST

START_TEST(a_joined_game_is_saved_counted_and_shared)
{
    struct app *app = player_in_game("step cord;flip;hint;step worm;step word");
    app_free(app);
    app = player_start();
    ck_assert(resume_latest(app, false));
    player_run(app, "join");
    share_describe(app_game(app), SHARE_IN_COLOUR, rig_out());
    ck_assert_contains(rig_text(), "wordladder COLD → WARM\n★★☆ 4 steps, par 4, help on 1 step\n"
                                   "🟧🟧🟧🟧\n🟧🟧🟦🟧\n🟦🟧🟦🟧\n🟦🟧"
                                   "🟦🟦 💡\n🟦🟦🟦🟦\n"
                                   "wordladder play cold warm --challenge ");
    ck_assert_uint_eq(player_record().at_par, 1);
    ck_assert_uint_eq(player_record().by_letters[4].solved, 1);
    ck_assert_uint_eq(player_record().by_level[DIFFICULTY_EASY].solved, 1);
    app_free(app);
}
END_TEST

static const char *const pastes[][2] = {
    {"cord card ward warm", "Solved in 4 steps"},
    {"COLD -> CORD -> CARD", "At CARD, after 2 steps"},
    {"[\"cold\", \"cord\"]", "At CORD, after 1 step"},
    {"cord cxrd card", "CXRD: not in the dictionary"},
    {"cold", "same word"},
};

START_TEST(several_words_are_several_steps)
{
    struct app *app = player_in_game("par");
    commands_steps(app, pastes[_i][0]);
    ck_assert_contains(buffer_text(&app->reply.text), pastes[_i][1]);
    app_free(app);
}
END_TEST

START_TEST(a_hint_moves_the_cursor_and_a_whole_word_may_still_be_typed)
{
    struct app *app = player_in_game("hint;hint");
    ck_assert_int_eq(app->views.seat.row.cursor, 2);
    entry_type(&app->views.seat.row, "cord");
    entry_judge(&app->views.seat.row, app_board(app), app_board(app)->start, rig_out(), &(int){0});
    ck_assert_str_eq(rig_text(), "cord");
    app_free(app);
}
END_TEST

START_TEST(par_is_hidden_only_for_the_players_own_pair)
{
    struct app *app = player_in_game("");
    ck_assert(!app_seat(app)->shows_par);
    player_run(app, "new");
    ck_assert(app_seat(app)->shows_par);
    player_run(app, "hint");
    app_free(app);
    app = player_start();
    ck_assert(resume_latest(app, false));
    ck_assert_ptr_eq(app_game(app)->puzzle.source, &dealt_source);
    app_free(app);
}
END_TEST

START_TEST(a_later_par_earns_its_star_and_changes_no_figure)
{
    struct app *app = player_in_game(OVER_PAR ";retry;" AT_PAR ";map");
    outcome standing =
        record_standing(app_audited_record(app), puzzle_identify_pair("cold", "warm")).result;
    ck_assert_uint_eq(outcome_stars(&standing), 3);
    struct record record = player_record();
    ck_assert(record.played == 1 && record.solved == 1 && record.at_par == 0 &&
              record.over_par[1] == 1);
    ck_assert_uint_eq(record.by_letters[4].at_par, 0);
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_game_goes_as_it_should, plays);
    tcase_add_test(tests, a_joined_game_is_saved_counted_and_shared);
    tcase_add_test(tests, a_later_par_earns_its_star_and_changes_no_figure);
    add_table_test(tests, several_words_are_several_steps, pastes);
    tcase_add_test(tests, a_hint_moves_the_cursor_and_a_whole_word_may_still_be_typed);
    tcase_add_test(tests, par_is_hidden_only_for_the_players_own_pair);
}
