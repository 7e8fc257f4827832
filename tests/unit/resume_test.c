/* Saved games come back whole: those of the first release, and those whose list or folder changed.
 */
#include "config.h"

#include "app/resume.h"
#include "game/ladder/climb.h"
#include "player.h"
#include "puzzle/puzzle.h"
#include "store/archive.h"
#include "store/folders.h"
#include "support.h"

#include <stdio.h>
#include <unistd.h>

#define RELEASED SOURCE_DIR "/tests/saves/format-1"

START_TEST(the_first_releases_folder_gives_the_same_record)
{
    app_free(player_start());
    player_copy_saves("format-1");
    struct record record = player_record();
    const uint32_t figures[] = {record.played,        record.solved,      record.at_par,
                                record.without_hints, record.best_streak, record.over_par[0]};
    ck_assert_mem_eq(figures, ((uint32_t[]){9, 4, 4, 3, 1, 4}), sizeof figures);
}
END_TEST

static const struct {
    const char *start, *goal, *options, *commands, *reply;
} released_games[] = {
    {"rose", "loud", "", "step lore;step lord;step loud", "LOUD: on the map already"},
    {"love", "hate", "", "redo", "On to HIVE"},
    {"love", "hate", "", "flip", "At LAVE"},
    {"cat", "heart", "", "redo;step heart", "Solved in 4 steps"},
    {"cold", "warm", "dict=" RELEASED "/ladder-words.txt avoid=card,worm",
     "redo;step ward;step warm", "Solved in 4 steps"},
};

START_TEST(the_first_releases_games_resume_with_their_history)
{
    struct app *app = player_start_with(released_games[_i].options);
    player_copy_saves("format-1");
    if (*released_games[_i].options) {
        ck_assert(resume_latest(app, true));
    } else {
        archive_listing games = {0};
        archive_list_puzzle(app->profile.folder,
                            puzzle_identify_pair(released_games[_i].start, released_games[_i].goal),
                            NULL, &games);
        ck_assert(resume_file(app, games.entries[0].path));
        archive_listing_free(&games);
    }
    ck_assert_str_eq(app_game(app)->puzzle.start, released_games[_i].start);
    ck_assert_str_eq(buffer_text(&app->reply.troubles), "");
    ck_assert_contains(player_run(app, released_games[_i].commands), released_games[_i].reply);
    app_free(app);
}
END_TEST

/* A game of format 2 by the end of its file's name, some commands, and part of the last reply. */
static const char *const second_format[][3] = {
    {"9e6be127ad7bf731", "step cord;step card", "help on 1 rung!\n1 star"},
    {"523c253bad6d54b1", "undo;redo", "On to TÜR"},
    {"fcedfa12aa8917b4", "play", "Winter 100% 1 · Wrap up: CAT → DOG\nRung 1 is COT."},
    {"6fb9a47aac1df4c0", "review", "the halves met"},
};

START_TEST(games_of_format_2_resume)
{
    struct app *app = player_start();
    player_copy_saves("format-2");
    archive_listing games = {0};
    archive_list(app->profile.folder, ARCHIVE_UNFINISHED, second_format[_i][0], &games);
    archive_list(app->profile.folder, ARCHIVE_FINISHED, second_format[_i][0], &games);
    ck_assert(games.count == 1 && resume_file(app, games.entries[0].path));
    ck_assert_contains(player_read(app, second_format[_i][1]), second_format[_i][2]);
    archive_listing_free(&games);
    app_free(app);
}
END_TEST

static const char *const third_format[][3] = {
    {"38d0c789e603305c", "where", "MOVE"},
    {"6fb9a47aac1df4c0", "where", "4 of 5 words"},
    {"3cbadb0466f39d89", "step dot;step dog", "friend"},
};

START_TEST(games_of_format_3_resume)
{
    struct app *app = player_start();
    player_copy_saves("format-3");
    struct record record = player_record();
    ck_assert(record.played == 3 && record.solved == 2 && record.at_par == 2);
    archive_listing games = {0};
    archive_list(app->profile.folder, ARCHIVE_UNFINISHED, third_format[_i][0], &games);
    ck_assert(games.count == 1 && resume_file(app, games.entries[0].path));
    ck_assert_str_eq(buffer_text(&app->reply.troubles), "");
    ck_assert_contains(player_read(app, third_format[_i][1]), third_format[_i][2]);
    archive_listing_free(&games);
    app_free(app);
}
END_TEST

/* What follows the heading of a game that was saved before the built-in list was corrected. */
static const char *const old_words[][3] = {
    {"ends star stow\nstep stor\n", "step stow", "Solved in 2 steps"},
    {"ends olpe olds\nstep olde\n", "undo;redo", "On to OLDE"},
    {"ends olpe olds\n", "hint", "2 steps to go"},
    {"rule words everyday\nends gibes jibed\nstep gibed\n", "step jibed", "Solved in 2 steps"},
    {"ends cold warm\nstep cord\nstep card\nstep ward\nstep warm\nresult solved 4 5 2026-12-25 2\n",
     "share", "4 steps, par 5"},
};

START_TEST(a_game_saved_on_the_old_words_resumes_with_its_par)
{
    buffer text = {0};
    buffer_printf(&text, "wordladder game 1\nbegan 2026-12-25 1\n%s", old_words[_i][0]);
    struct app *app = player_start();
    ck_assert(resume_file(app, scratch_file("old.game", text.bytes, text.size)));
    ck_assert_contains(player_read(app, old_words[_i][1]), old_words[_i][2]);
    buffer_free(&text);
    app_free(app);
}
END_TEST

static struct app *start_on_list(const char *name, const char *words)
{
    char option[4096];
    snprintf(option, sizeof option, "dict=%s", scratch_file(name, words, strlen(words)));
    return player_start_with(option);
}

static void leave_after(struct app *app, const char *lines)
{
    player_run(app, lines);
    app_free(app);
}

START_TEST(a_game_on_a_word_that_has_gone_resumes_every_time)
{
    leave_after(start_on_list("list", "cold\nwold\nword\nward\nwarm\ncord\n"),
                "play cold warm;step wold");
    app_free(start_on_list("list", "cold\nword\nward\nwarm\ncord\n"));
    for (int run = 0; run < 3; run++) {
        struct app *app = player_start();
        ck_assert(resume_latest(app, false));
        ck_assert_int_eq(app->reply.troubles.size > 0, run == 0);
        ck_assert_contains(player_run(app, "undo;redo"), "On to WOLD");
        app_free(app);
    }
}
END_TEST

START_TEST(a_renamed_list_is_known_by_its_words)
{
    static const char words[] = "cold\ncord\ncard\n";
    leave_after(start_on_list("old", words), "play cold card;step cord");
    ck_assert_int_eq(unlink(scratch_file("old", "", 0)), 0);
    for (int run = 0; run < 2; run++) {
        struct app *app = run ? player_start() : start_on_list("new", words);
        ck_assert(resume_latest(app, run == 0));
        ck_assert_uint_eq(climb_steps(app_game(app)), 1);
        ck_assert_str_eq(buffer_text(&app->reply.troubles), "");
        app_free(app);
    }
}
END_TEST

START_TEST(stranded_games_share_one_notice)
{
    leave_after(start_on_list("list", "cold\ncord\ncard\n"),
                "play cold card;step cord;play card cold;step cord;play cord cold;hint");
    ck_assert_int_eq(unlink(scratch_file("list", "", 0)), 0);
    struct app *app = player_start();
    ck_assert(!resume_latest(app, false));
    ck_assert_str_eq(buffer_text(&app->reply.troubles),
                     "3 saved games cannot be resumed. Continue, in Home, has them.");
    app_free(app);
}
END_TEST

START_TEST(the_next_puzzle_keeps_a_resumed_games_list)
{
    leave_after(player_start_with("words=large"), "play cold warm;step cord");
    struct app *app = player_start();
    ck_assert(resume_latest(app, false));
    player_run(app, "new");
    ck_assert_int_eq(app_board(app)->rules.size, LIST_LARGE);
    app_free(app);
}
END_TEST

START_TEST(a_game_whose_folder_is_deleted_is_saved_again)
{
    struct app *app = player_in_game("step cord");
    char *elsewhere = folders_join(scratch_folder(), "elsewhere");
    ck_assert_int_eq(rename(app->profile.folder, elsewhere), 0);
    free(elsewhere);
    leave_after(app, "step card;step ward;step warm");
    ck_assert_uint_eq(player_record().at_par, 1);
}
END_TEST

START_TEST(a_shared_result_is_of_the_puzzle_as_it_was_set)
{
    struct app *app = start_on_list("list.txt", "cold\ncord\ncard\n");
    const char *shared = player_read(app, "play cold card;flip;step cord;step cold;share");
    ck_assert_contains(shared, "COLD → CARD");
    ck_assert_contains(shared, "wordladder play cold card --dict list.txt");
    ck_assert_str_eq(rules_shown_value("dict", "/dev/fd/63"), "FILE");
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, games_of_format_2_resume, second_format);
    add_table_test(tests, games_of_format_3_resume, third_format);
    add_table_test(tests, a_game_saved_on_the_old_words_resumes_with_its_par, old_words);
    tcase_add_test(tests, the_first_releases_folder_gives_the_same_record);
    add_table_test(tests, the_first_releases_games_resume_with_their_history, released_games);
    tcase_add_test(tests, a_game_on_a_word_that_has_gone_resumes_every_time);
    tcase_add_test(tests, a_renamed_list_is_known_by_its_words);
    tcase_add_test(tests, stranded_games_share_one_notice);
    tcase_add_test(tests, the_next_puzzle_keeps_a_resumed_games_list);
    tcase_add_test(tests, a_game_whose_folder_is_deleted_is_saved_again);
    tcase_add_test(tests, a_shared_result_is_of_the_puzzle_as_it_was_set);
}
