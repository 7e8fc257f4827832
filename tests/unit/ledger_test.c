/* The index is only a copy: whatever happens to it or to the saves, the record is of the saves. */
#include "config.h"

#include "app/app.h"
#include "player.h"
#include "store/folders.h"
#include "support.h"

#include <stdio.h>
#include <unistd.h>

enum { GAMES = 100 };

static const char *write_game(int number, const char *events)
{
    char name[64], text[256];
    snprintf(name, sizeof name, "wordladder/finished/%d.game", number);
    snprintf(text, sizeof text,
             "wordladder game 2\nbegan 2026-12-25 1\nends %c%c%c zzz\n%sresult solved 4 4 "
             "2026-12-25 9\n",
             'a' + number / 676, 'a' + number / 26 % 26, 'a' + number % 26, events);
    return scratch_file(name, text, strlen(text));
}

/* Returns the index's path, for the caller to free. */
static char *index_some_games(void)
{
    app_free(player_start());
    char *path = folders_join(scratch_folder(), "wordladder/finished");
    failure why;
    ck_assert(folders_make(path, &why));
    free(path);
    for (int i = 0; i < GAMES; i++)
        write_game(i, "");
    ck_assert_uint_eq(player_record().without_hints, GAMES);
    path = folders_join(scratch_folder(), "wordladder/index");
    ck_assert_int_eq(access(path, F_OK), 0);
    return path;
}

START_TEST(saves_that_come_go_or_change_are_noticed)
{
    free(index_some_games());
    write_game(GAMES, "");
    ck_assert_uint_eq(player_record().solved, GAMES + 1);
    ck_assert_int_eq(unlink(write_game(3, "")), 0);
    ck_assert_uint_eq(player_record().solved, GAMES);
    write_game(4, "hint 1 5\n");
    ck_assert_uint_eq(player_record().without_hints, GAMES - 1);
    scratch_file("wordladder/finished/5.game.continued", "", 0);
    ck_assert_uint_eq(player_record().solved, GAMES - 1);
}
END_TEST

START_TEST(home_goes_by_names_and_record_by_all)
{
    enum { MANY = 1001 };
    free(index_some_games());
    for (int i = GAMES; i < MANY; i++)
        write_game(i, "");
    ck_assert_uint_eq(player_record().solved, MANY);
    write_game(MANY, "");
    write_game(4, "hint 1 5\n");
    struct app *app = player_start();
    ck_assert(app_record(app)->solved == MANY + 1 && app_record(app)->without_hints == MANY + 1);
    ck_assert_contains(player_read(app, "menu record"), "1,001 wins without hints");
    app_free(app);
}
END_TEST

START_TEST(a_damaged_or_missing_index_loses_nothing)
{
    char *path = index_some_games();
    buffer bytes = {0};
    read_file(path, &bytes);
    for (size_t at = 0; at < bytes.size; at += bytes.size / 7) {
        bytes.bytes[at] ^= 1;
        write_file(path, bytes.bytes, bytes.size);
        ck_assert_uint_eq(player_record().without_hints, GAMES);
        write_file(path, bytes.bytes, at);
        ck_assert_uint_eq(player_record().at_par, GAMES);
        bytes.bytes[at] ^= 1;
    }
    ck_assert_int_eq(unlink(path), 0);
    ck_assert_uint_eq(player_record().solved, GAMES);
    buffer_free(&bytes);
    free(path);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, saves_that_come_go_or_change_are_noticed);
    tcase_add_test(tests, home_goes_by_names_and_record_by_all);
    tcase_add_test(tests, a_damaged_or_missing_index_loses_nothing);
}
