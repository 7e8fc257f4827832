#include "config.h"

#include "rig.h"
#include "support.h"

#include "app/app.h"
#include "app/begin.h"
#include "app/commands/commands.h"
#include "app/reply.h"
#include "game/ladder/climb.h"
#include "player.h"
#include "puzzle/puzzle.h"

static const char *const wrong_commands[][2] = {
    {"solu", "Did you mean :solutions?"},
    {"xyzzy", ":commands lists them"},
    {"step", "Type it as :step WORD"},
    {"step quit", "For the command, type :quit"},
    {"new 99", "letters is a number from 1 to 64"},
    {"daily 2027-02-30", "is not a date"},
    {"classic 40", "numbered 1 to 39"},
    {"play cold warmer", "the same length"},
    {"play aloof sharp", "ALOOF is on an island of 2 words"},
    {"share", "until the game ends"},
    {"explore cat dog;undo", ":play goes back to yours"},
};

START_TEST(a_wrong_command_is_refused_with_the_way_to_put_it_right)
{
    struct app *app = player_in_game("step cord");
    ck_assert_contains(player_run(app, wrong_commands[_i][0]), wrong_commands[_i][1]);
    ck_assert_int_eq(app->reply.kind, REPLY_REFUSAL);
    ck_assert_uint_eq(climb_steps(app->profile.game), 1);
    app_free(app);
}
END_TEST

START_TEST(completion_offers_commands_and_their_words)
{
    commands_complete(":re", rig_out());
    ck_assert_str_eq(rig_text(), "redo restart reveal review retry resume ");
    commands_complete("new 5 h", rig_out());
    ck_assert_str_eq(rig_text(), "hard ");
}
END_TEST

START_TEST(starting_another_game_loses_nothing)
{
    struct app *app =
        player_in_game("step cord;hint;play cat dog;step cot;new;new;daily 2027-01-05");
    ck_assert_contains(player_run(app, "resume"), "COLD → WARM");
    ck_assert_contains(player_run(app, "resume 3"), "cannot be resumed");
    player_run(app, "resume 2");
    ck_assert_uint_eq(climb_steps(app->profile.game), 1);
    ck_assert_uint_eq(app->profile.game->helped_steps, 1);
    app_free(app);
}
END_TEST

START_TEST(a_seed_names_the_same_run_of_puzzles)
{
    enum { DEALS = 3 };
    uint64_t dealt[2][DEALS];
    for (size_t i = 0; i < 2; i++) {
        struct app *app = app_new((struct settings){.seed = memory_copy_text("x")}, false, NULL);
        for (size_t k = 0; k < DEALS; k++) {
            ck_assert_contains(player_run(app, "new"), "Reach ");
            dealt[i][k] = puzzle_identify(&app->profile.game->puzzle);
            ck_assert(k == 0 || dealt[i][k] != dealt[i][k - 1]);
        }
        app_free(app);
    }
    ck_assert_mem_eq(dealt[0], dealt[1], sizeof dealt[0]);
}
END_TEST

START_TEST(words_of_another_language_get_no_english_definitions)
{
    static const char german[] = "gift\ngibt\ngeht\ngelb\nzwei\n";
    struct app *app = player_start();
    failure why;
    ck_assert(
        rules_set(&app->settings.rules, "dict", scratch_file("de", german, strlen(german)), &why));
    ck_assert_int_eq(begin_pair(app, "gift", "gibt", false, &why), BEGUN);
    app_add_meaning(app, climb_current(app->profile.game), rig_out());
    ck_assert_str_eq(rig_text(), "");
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_wrong_command_is_refused_with_the_way_to_put_it_right, wrong_commands);
    tcase_add_test(tests, completion_offers_commands_and_their_words);
    tcase_add_test(tests, starting_another_game_loses_nothing);
    tcase_add_test(tests, a_seed_names_the_same_run_of_puzzles);
    tcase_add_test(tests, words_of_another_language_get_no_english_definitions);
}
