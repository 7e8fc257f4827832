/* Packs, and the clued ladders that they and the dealer set. */
#include "config.h"

#include "app/app.h"
#include "app/commands/commands.h"
#include "game/clued/clued.h"
#include "meanings/clues.h"
#include "player.h"
#include "puzzle/generator/pair_set.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/pack.h"
#include "referee.h"
#include "rig.h"
#include "support.h"

#include <unistd.h>

#define WINTER                                                                                     \
    "title = Winter\navoid = snot\n\ncold warm\n\n[Wrap up]\ncold\ncord  thick "                   \
    "string\ncard\nward  a 100% quiet room\nwarm\n"

/* Each puzzle's words and clues, and then the faults. */
static const char *read_pack(const char *text)
{
    struct pack pack;
    buffer note = {0};
    failure why;
    ck_assert(pack_parse(&pack, "p", span_of_text(text), &note, &why));
    pack_check(&pack, rig_board(NULL, MOVES_CHANGE_ONLY, "cold", NULL));
    buffer *out = rig_out();
    struct board *board = rig_board(NULL, MOVES_CHANGE_ONLY, "cold", NULL);
    for (size_t number = 1; number <= pack.count && pack.faults.size == 0; number++) {
        struct puzzle puzzle = pack_puzzle(&pack, number);
        ck_assert(puzzle_set_board(&puzzle, board, &why));
        pack_write_puzzle(&puzzle, pack.title, out);
        puzzle_free(&puzzle);
    }
    buffer_add(out, buffer_text(&pack.faults));
    pack_free(&pack);
    buffer_free(&note);
    return rig_text();
}

static const char *const saved_forms[] = {
    WINTER,
    "My winter ladders\n\n" WINTER,
    "TITLE=Winter\r\n\r\nCOLD\tWARM\r\n[Wrap up]\r\nCOLD\r\nCORD\tthick string\r\nCARD\r\nWARD\ta "
    "100% quiet room\r\nWARM",
    "> title = \"Winter\"\n>\n> 1. Cold → Warm\n>\n> [ Wrap up ]\n> cold\n> cord: thick string\n> "
    "card\n> ward - a 100% quiet room\n> warm\n",
    "# Mine\ntitle = Winter,\n,\ncold,warm\n,\n[Wrap up],\ncold,\ncord,thick string\n# "
    "easy\ncard,\nward,\"a 100% quiet room\"\nwarm,\n",
    "title = Winter\ncold => warm  # par 4\n[Wrap up]\n1. cold\n2. cord = thick string\n3. "
    "card\n4. ward a 100% quiet room\n5. warm\n",
    "sep=;\n\"title = Winter\";\"\"\n\"cold\";\"warm\"\n\"\";\"\"\n\"[Wrap "
    "up]\";\"\"\n\"cold\";\"\"\n"
    "\"cord\";\"thick string\"\n\"card\";\"\"\n\"ward\";\"a 100% quiet room\"\n\"warm\";\"\"\n",
};

START_TEST(a_pack_reads_the_same_however_it_was_saved)
{
    ck_assert_str_eq(read_pack(saved_forms[_i]),
                     "cold warm  # Winter\n[Wrap up]\ncold\ncord  thick string\ncard\nward  a 100% "
                     "quiet room\nwarm\n\n");
}
END_TEST

START_TEST(a_spreadsheets_quotes_are_taken_off_and_a_writers_are_kept)
{
    ck_assert_str_eq(read_pack("\"[Hot, cold]\",\ncold,\ncord,\"a \"\"rope\"\"\"\n"
                               "card \"ace\" or \"king\"\nward,\n"),
                     "[Hot, cold]\ncold\ncord  a \"rope\"\ncard  \"ace\" or \"king\"\nward\n\n");
}
END_TEST

static const char *const faults[][2] = {
    {"cold warm\ncold\n", "p, line 2: expected two words"},
    {"Avoid: snot, poo\ntitle = A\ncold warm\n", "p, line 1: expected two words"},
    {"Cold\nCord\ntitle = A\ncold warm\n", "p, line 2: expected two words"},
    {"title = A\ncold warmer\n", "p, line 2: COLD has 4 letters and WARMER has 6"},
    {"title = A\ncold w4rm\n", "p, line 2: 'w4rm' is not a word"},
    {"title = A\n\ncold cold\n", "p, line 3: the start and the goal are the same"},
    {"theme = dark\ncold warm\n", "p, line 1: a pack sets only its title and rules"},
    {"output = x\ncold warm\n", "p, line 1: a pack sets only its title and rules"},
    {"dict = /dev/zero\ncold warm\n", "p, line 1: there is no file"},
    {"dict = -\ncold warm\n", "p, line 1: there is no file"},
    {"dict =\ncold warm\n", "p, line 1: dict needs the name of a file"},
    {"moves = fly\ncold warm\n", "p, line 1: moves is"},
    {"cold warm\ntitle = A\n", "p, line 2: options must come before"},
    {"[A]\ncold\n\ncord\n", "p, line 1: a clued ladder has 3 to 40 words"},
    {"[A]\ncold\ncord\nward\nwarm\n", "p, line 4: WARD is not one step from CORD"},
    {"[A]\ncold\ncord\ncold\nbold\n", "p, line 4: COLD is on this ladder twice"},
};

START_TEST(a_bad_line_is_named_with_its_cause)
{
    ck_assert_contains(read_pack(faults[_i][0]), faults[_i][1]);
}
END_TEST

static void assert_clued(const struct puzzle *puzzle, const dictionary *words)
{
    ck_assert(puzzle->rung_count >= 6 && puzzle->rung_count <= 10);
    for (size_t i = 1; i + 1 < puzzle->rung_count; i++)
        ck_assert_msg(dictionary_is_fair(words, id_of(words, puzzle->rungs[i].word)) &&
                          clues_find(puzzle->rungs[i].word),
                      "%s", puzzle->rungs[i].word);
}

static void assert_fair_and_clued(struct board *board, referee *judge)
{
    referee_assert_fair(judge, board->start, board->goal, board_par(board));
    const struct ladders *everyday = board_everyday_ladders(board, board->start, board->goal);
    for (rung_id rung = 0; rung <= ladders_layer_start(everyday, ladders_steps(everyday)); rung++) {
        const char *word =
            dictionary_text(ladders_dictionary(everyday), ladders_word(everyday, rung));
        ck_assert_msg(clues_find(word), "%s has no clue", word);
    }
}

/* Carroll's puzzles are as he set them. */
START_TEST(every_built_in_pack_is_fair)
{
    struct board *board = rig_board(NULL, MOVES_CHANGE_ONLY, "cold", NULL);
    referee *judge = referee_new(board->words);
    pair_set pairs = {0};
    size_t clued = 0;
    for (size_t i = 0; pack_builtin_name(i) && !*pack_builtin_language(i); i++) {
        struct pack pack;
        failure why;
        ck_assert(pack_load(&pack, pack_builtin_name(i), NULL, rig_out(), &why));
        ck_assert_msg(pack_check(&pack, board), "%s", buffer_text(&pack.faults));
        for (size_t number = 1; number <= pack.count && !pack.is_classics; number++) {
            struct puzzle puzzle = pack_puzzle(&pack, number);
            puzzle_set_board(&puzzle, board, &why);
            clued += puzzle_is_clued(&puzzle);
            if (puzzle_is_clued(&puzzle)) {
                assert_clued(&puzzle, board->words);
            } else {
                assert_fair_and_clued(board, judge);
                ck_assert_msg(pair_set_add(&pairs, board->start, board->goal), "%s %s again",
                              puzzle.start, puzzle.goal);
                ck_assert(strcmp(pack.name, "narrow") != 0 ||
                          ladders_count(board_ladders(board)) == 1);
            }
            puzzle_free(&puzzle);
        }
        pack_free(&pack);
    }
    ck_assert_uint_ge(pairs.count, 300);
    ck_assert_uint_ge(clued, 30);
    pair_set_free(&pairs);
    referee_free(judge);
}
END_TEST

static struct app *in_winter(const char *number)
{
    buffer line = {0};
    buffer_printf(&line, "pack %s %s", scratch_file("winter.txt", WINTER, strlen(WINTER)), number);
    struct app *app = player_start();
    commands_run(app, line.bytes);
    buffer_free(&line);
    return app;
}

/* Commands in the clued ladder, and part of what plain mode prints for the last. */
static const char *const turns[][2] = {
    {"play", "Winter 2 · Wrap up: COLD → WARM\nRung 1: thick string\nRung 2: "},
    {"step ward", "WARD is rung 3.\nRung 1"},
    {"step bold", "a word that fits, but"},
    {"step fish", "not one step from COLD"},
    {"step cxld", "not in the dictionary"},
    {"step colder", "needs 4 letters"},
    {"step cord;step cord", "on the ladder already"},
    {"hint", "(_ _ R _)"},
    {"hint;hint", "(_ O R _)"},
    {"hint;hint;hint;hint;hint", "That is every letter"},
    {"rung 3", "100% quiet"},
    {"rung 4", "no blank rung"},
    {"solutions", "fixed rungs"},
    {"play cold warm;clued cold warm", "gives away your game COLD → WARM"},
    {"play cold warm;clued cold warm;y", "Solve the clues"},
    {"explore cold warm", "gives away your game"},
    {"step card;step ward;step cord",
     "Solved in 4 steps. Every rung is filled, with no hints!\n3 stars"},
    {"step bold;hint;step card;step ward;step cord", "help on 1 rung!\n1 star"},
    {"step card;giveup;y", "Gave up, with 1 of 3 filled. cold → cord"},
    {"step card;step ward;step cord;share", "--pack winter.txt -n 2"},
};

START_TEST(a_clued_ladder_is_filled_in_any_order)
{
    struct app *app = in_winter("2");
    ck_assert_contains(player_read(app, turns[_i][0]), turns[_i][1]);
    app_free(app);
}
END_TEST

START_TEST(a_game_outlives_its_pack)
{
    struct app *app = in_winter("2");
    player_run(app, "step card;rung 3;hint");
    app_free(app);
    ck_assert_int_eq(unlink(scratch_file("winter.txt", "", 0)), 0);
    app = player_start();
    ck_assert_contains(player_read(app, "resume 1;play"),
                       "Rung 2 is CARD.\nRung 3: a 100% quiet room (W _ _ _)");
    ck_assert_contains(player_read(app, "step cord;step ward"), "help on 1 rung");
    ck_assert_contains(player_run(app, "next"), "newly dealt");
    app_free(app);
    struct record record = player_record();
    ck_assert(record.solved == 1 && record.clued.solved == 1 && record.at_par == 0 &&
              record.without_hints == 0);
}
END_TEST

START_TEST(a_pack_goes_on_from_its_first_unsolved_puzzle)
{
    struct app *app = in_winter("");
    player_run(app, "step cord");
    app_free(app);
    app = in_winter("");
    ck_assert_contains(player_run(app, "step card;step ward;step warm"), "Solved in 4 steps");
    app_free(app);
    app = in_winter("");
    ck_assert(app_game(app)->kind == &clued_kind);
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, a_pack_reads_the_same_however_it_was_saved, saved_forms);
    tcase_add_test(tests, a_spreadsheets_quotes_are_taken_off_and_a_writers_are_kept);
    add_table_test(tests, a_bad_line_is_named_with_its_cause, faults);
    tcase_add_test(tests, every_built_in_pack_is_fair);
    add_table_test(tests, a_clued_ladder_is_filled_in_any_order, turns);
    tcase_add_test(tests, a_game_outlives_its_pack);
    tcase_add_test(tests, a_pack_goes_on_from_its_first_unsolved_puzzle);
}
