/* The menus, and the settings file that they write. */
#include "config.h"

#include "app/app.h"
#include "app/commands/commands.h"
#include "player.h"
#include "rig.h"
#include "store/folders.h"
#include "store/settings.h"
#include "store/settings_file.h"
#include "support.h"

#include <unistd.h>

static const char *const edits[][4] = {
    {"", "theme", "light", "theme = light\n"},
    {"# mine\nTheme=dark  # for now\nletters = 5\n", "theme", "light",
     "# mine\nTheme=light  # for now\nletters = 5\n"},
    {"theme = dark\r\ntheme = \"mono\"\r\n", "theme", "auto",
     "theme = dark\r\ntheme = \"auto\"\r\n"},
    {"# theme = dark\r\nnonsense", "theme", "auto",
     "# theme = dark\r\nnonsense\r\ntheme = auto\r\n"},
    {"words = large\ndict = a\n", "words", "everyday",
     "words = large\ndict = a\nwords = everyday\n"},
};

START_TEST(a_setting_is_written_and_the_rest_of_the_file_kept)
{
    settings_file_edit(span_of_text(edits[_i][0]), edits[_i][1], edits[_i][2], rig_out());
    ck_assert_str_eq(rig_text(), edits[_i][3]);
}
END_TEST

START_TEST(settings_are_read_in_any_case_and_with_any_space)
{
    struct settings settings = {0};
    settings_file_parse(&settings,
                        span_of_text("theme = Light\nwords\u00A0= LARGE\nanimation = No\n"),
                        "config", rig_out());
    ck_assert_str_eq(rig_text(), "");
    ck_assert(settings.theme == THEME_LIGHT && settings.rules.size == LIST_LARGE &&
              settings.no_animation);
}
END_TEST

START_TEST(two_windows_keep_each_others_settings)
{
    struct app *first = player_start(), *second = player_start();
    ck_assert_contains(player_read(first, "menu new;choose 2"), "2. Letters: 3");
    player_run(second, "set theme light");
    player_run(first, "choose 2");
    struct settings stored = {0};
    settings_file_load(&stored, rig_out());
    ck_assert(stored.theme == THEME_LIGHT && stored.request.letters == 4);
    app_free(first);
    app_free(second);
}
END_TEST

START_TEST(a_setting_that_cannot_be_written_holds_for_the_run)
{
    struct app *app = player_start();
    setenv("XDG_CONFIG_HOME", scratch_file("a file", "", 0), 1);
    player_run(app, "set letters 3");
    ck_assert_contains(buffer_text(&app->reply.notices), "only until you leave");
    player_run(app, "new");
    ck_assert_uint_eq(strlen(app_game(app)->puzzle.start), 3);
    app_free(app);
}
END_TEST

START_TEST(a_damaged_save_is_a_row_that_can_be_put_away)
{
    struct app *app = player_in_game("step cord");
    scratch_file("wordladder/games/x.game", "rubbish\n", 8);
    ck_assert_contains(player_read(app, "menu continue"), "2. A damaged save: cannot be opened");
    ck_assert_ptr_null(strstr(player_read(app, "putaway x.game;y"), "damaged"));
    char *moved = folders_join(app->profile.folder, "put-away/x.game");
    ck_assert_int_eq(access(moved, F_OK), 0);
    ck_assert_uint_eq(player_record().played, 1);
    free(moved);
    app_free(app);
}
END_TEST

START_TEST(putting_a_game_away_does_not_hide_its_hints)
{
    struct app *app = player_in_game("hint;putaway;y");
    ck_assert_ptr_null(app_game(app));
    ck_assert_contains(player_read(app, "menu continue"), "1. Back to Home");
    ck_assert_contains(player_run(app, "play cold warm;step cord;step card;step ward;step warm"),
                       "help in an earlier try");
    app_free(app);
}
END_TEST

START_TEST(a_past_game_opens_in_review)
{
    struct app *app = player_in_game("step cord;step card;step ward;step warm;play cat dog");
    ck_assert_contains(player_read(app, "menu record;choose 2"), "Step 4, WARM");
    app_free(app);
}
END_TEST

START_TEST(the_lessons_leave_no_record)
{
    struct app *app = player_start();
    ck_assert_contains(player_read(app, "menu;choose"), "Type COT");
    ck_assert_contains(
        player_read(
            app,
            "step cot;undo;hint;step cot;step cog;step dog;next;step silk;flip;step silt;join"),
        "You are ready");
    ck_assert_contains(player_read(app, "next;choose"), "Today:");
    ck_assert_uint_eq(player_record().played, 0);
    app_free(app);
}
END_TEST

START_TEST(an_app_without_a_game_answers_every_command)
{
    commands_complete("", rig_out());
    char *names = memory_copy_text(rig_text());
    for (char *rest = names, *name; *(name = strsep(&rest, " "));) {
        struct app *app = player_start();
        player_run(app, "menu");
        ck_assert_msg(*player_read(app, name) || app->done || strcmp(name, "back") == 0,
                      ":%s says nothing", name);
        app_free(app);
    }
    free(names);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_setting_is_written_and_the_rest_of_the_file_kept, edits);
    tcase_add_test(tests, settings_are_read_in_any_case_and_with_any_space);
    tcase_add_test(tests, two_windows_keep_each_others_settings);
    tcase_add_test(tests, a_setting_that_cannot_be_written_holds_for_the_run);
    tcase_add_test(tests, a_damaged_save_is_a_row_that_can_be_put_away);
    tcase_add_test(tests, putting_a_game_away_does_not_hide_its_hints);
    tcase_add_test(tests, a_past_game_opens_in_review);
    tcase_add_test(tests, the_lessons_leave_no_record);
    tcase_add_test(tests, an_app_without_a_game_answers_every_command);
}
