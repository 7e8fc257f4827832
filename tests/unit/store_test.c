#include "config.h"

#include "rig.h"
#include "support.h"

#include "base/digest.h"
#include "base/random.h"
#include "game/kinds.h"
#include "game/ladder/climb.h"
#include "solver/steps/graph.h"
#include "store/archive.h"
#include "store/replay.h"
#include "store/save.h"
#include "store/settings.h"
#include "store/settings_file.h"
#include "words/builtin.h"

#include <signal.h>
#include <sys/resource.h>

#define HEADING "wordladder game 1\nbegan 2026-12-25 1\nends cold warm\n"

static void add_whole(buffer *out, const struct game *game)
{
    transcript_add_heading(out, &game->puzzle, (moment){1, 0}, 0);
    for (size_t i = 0; i < game->event_count; i++)
        transcript_add_game_event(out, game, i);
}

START_TEST(any_game_comes_back_as_it_was)
{
    random_source source = {(uint64_t)_i};
    struct game *game = rig_game(NULL, (move_set)_i % 4, "cat", "dog");
    for (int i = 0; i < 200; i++) {
        word_span near = graph_neighbours(game->board->graph, climb_current(game));
        uint64_t which = random_below(&source, 13);
        event what = {which < 10   ? &climb_events[which]
                      : which < 12 ? &common_events[which - 10]
                                   : kinds_event_named("hunt"),
                      near.words[random_below(&source, near.count)],
                      .number = (uint32_t)random_below(&source, 5)};
        if (what.kind != EVENT_GIVE_UP || i > 150)
            game_apply(game, what);
    }
    buffer text = {0};
    add_whole(&text, game);
    struct transcript transcript;
    failure why;
    ck_assert(transcript_parse(text.bytes, text.size, &transcript, &why));
    struct game *again = replay(&transcript, game->board->words->table, &why);
    add_whole(rig_out(), again);
    ck_assert(strcmp(rig_text(), text.bytes) == 0);
    ck_assert_uint_eq(climb_current(again), climb_current(game));
    ck_assert_uint_eq(again->helped_steps, game->helped_steps);
    game_free(again);
    transcript_free(&transcript);
    buffer_free(&text);
}
END_TEST

START_TEST(format_1_opens_whole)
{
    struct transcript transcript;
    failure why;
    word_table *table = builtin_table();
    ck_assert(archive_read(SOURCE_DIR "/tests/saves/format-1-unfinished.game", &transcript, &why));
    struct game *game = replay(&transcript, table, &why);
    ck_assert_uint_eq(game->event_count, 15);
    ck_assert_str_eq(board_name(game->board, climb_current(game)).text, "WORD");
    ck_assert_uint_eq(game->helped_steps, 1);
    avoided *left_out = game->board->rules.avoid;
    ck_assert(!avoided_has(left_out, "cold") && avoided_has(left_out, "card") &&
              avoided_has(left_out, "wold"));
    ck_assert(rig_apply(game, EVENT_REDO));
    game_free(game);
    transcript_free(&transcript);

    ck_assert(archive_read(SOURCE_DIR "/tests/saves/format-1-finished.game", &transcript, &why));
    game = replay(&transcript, table, &why);
    ck_assert_int_eq(game->phase, PHASE_GAVE_UP);
    ck_assert_uint_eq(game->puzzle.number, 1);
    ck_assert_uint_eq(transcript.summary.result.steps, 5);
    game_free(game);
    transcript_free(&transcript);
    word_table_free(table);
}
END_TEST

START_TEST(the_digest_of_a_list_never_changes)
{
    word_table *table = table_of("warm cold café");
    ck_assert_uint_eq(word_table_digest(table), digest_bytes(DIGEST_START, "café\0cold\0warm", 16));
    word_table_free(table);
}
END_TEST

static const char *const damaged[][2] = {
    {"", "is damaged"},
    {"wordladder game 4\nanything\n", "newer version"},
    {"wordladder game 1\nends cold warm\n", "line 2"},
    {HEADING "step c0rd\n", "line 4"},
    {HEADING "step cord\njump\n", "line 5"},
    {HEADING "step cord\nstep warm\n", "line 5"},
    {HEADING "undo\n", "line 4"},
    {HEADING "result solved 4 4 2026-12-25 2\n", "no ending"},
};

START_TEST(damage_is_named)
{
    word_table *table = builtin_table();
    struct transcript transcript;
    failure why;
    ck_assert(!transcript_parse(damaged[_i][0], strlen(damaged[_i][0]), &transcript, &why) ||
              !replay(&transcript, table, &why));
    ck_assert_contains(why.message, damaged[_i][1]);
    transcript_free(&transcript);
    word_table_free(table);
}
END_TEST

START_TEST(a_word_dropped_from_the_list_stays_legal_where_it_was_played)
{
    static const char text[] = HEADING "step cxld\nstep cold\n";
    word_table *table = builtin_table();
    struct transcript transcript;
    failure why;
    ck_assert(transcript_parse(text, strlen(text), &transcript, &why));
    struct game *game = replay(&transcript, table, &why);
    ck_assert_uint_eq(climb_steps(game), 2);
    game_free(game);
    transcript_free(&transcript);
    word_table_free(table);
}
END_TEST

static size_t saved_events(void)
{
    archive_listing games = {0};
    archive_list(scratch_folder(), ARCHIVE_UNFINISHED, "", &games);
    ck_assert_uint_eq(games.count, 1);
    struct transcript transcript;
    failure why;
    ck_assert(archive_read(games.entries[0].path, &transcript, &why));
    ck_assert(!transcript.cut_short);
    size_t count = transcript.event_count;
    transcript_free(&transcript);
    archive_listing_free(&games);
    return count;
}

START_TEST(a_failed_write_leaves_no_half_line_and_is_made_up_later)
{
    struct game *game = rig_game(NULL, 0, "cold", "warm");
    struct save *save = save_new(scratch_folder(), 0);
    failure why;
    ck_assert(save_update(save, game, &why));
    transcript_add_heading(rig_out(), &game->puzzle, moment_now(), 0);
    rig_steps(game, "cord card");

    /* Check writes to a file of its own, so nothing is asserted while the limit holds. */
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(rig_text()) + 4, usual.rlim_max});
    bool saved = save_update(save, game, &why);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(!saved);
    ck_assert_uint_eq(saved_events(), 0);

    ck_assert(save_update(save, game, &why));
    ck_assert_uint_eq(saved_events(), 2);
    save_close(save);
}
END_TEST

START_TEST(settings_are_read_and_bad_lines_named)
{
    char text[] = "# mine\r\nwords = large\n\nLetters=5  # long\nletters = many\ncolour = red\n"
                  "show-par = yes\ntheme = \"light\"\nhard\n";
    struct settings settings = {0};
    settings_file_parse(&settings, span_of_text(text), "config", rig_out());
    ck_assert_str_eq(rig_text(),
                     "Skipped line 5 of config: letters is a number from 1 to 64, not 'many'.\n"
                     "Skipped line 6 of config: unknown option 'colour'.\n"
                     "Skipped line 9 of config: expected 'option = value'.");
    ck_assert_int_eq(settings.rules.size, LIST_LARGE);
    ck_assert_uint_eq(settings.request.letters, 5);
    ck_assert_int_eq(settings.theme, THEME_LIGHT);
    ck_assert(settings.show_par);
    settings_free(&settings);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_game_comes_back_as_it_was, 0, 20);
    tcase_add_test(tests, format_1_opens_whole);
    tcase_add_test(tests, the_digest_of_a_list_never_changes);
    add_table_test(tests, damage_is_named, damaged);
    tcase_add_test(tests, a_word_dropped_from_the_list_stays_legal_where_it_was_played);
    tcase_add_test(tests, a_failed_write_leaves_no_half_line_and_is_made_up_later);
    tcase_add_test(tests, settings_are_read_and_bad_lines_named);
}
