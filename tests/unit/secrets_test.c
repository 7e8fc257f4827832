/* Nothing gives a puzzle away without asking, and the record knows when something has. */
#include "config.h"

#include "app/app.h"
#include "app/commands/commands.h"
#include "app/reply.h"
#include "app/views/result.h"
#include "base/random.h"
#include "game/share.h"
#include "player.h"
#include "puzzle/puzzle.h"
#include "support.h"
#include "ui/plain/plain_views.h"

static const char *const harmless[] = {
    "tree 9",       "find warm", "open warm", "only",   "meet",           "solutions", "ladder 1",
    "through word", "needs",     "from here", "review", "root ward;grow", "root warm", "reveal no"};

START_TEST(no_view_command_gives_the_answer_away_unasked)
{
    struct app *app = player_in_game(harmless[_i]);
    ck_assert_ptr_null(app_ladders(app));
    ck_assert(!app_tree(app)->tree->marked);
    ck_assert_ptr_null(app_tree(app)->meeting);
    ck_assert_uint_ne(tree_root(app_tree(app)->tree), app_board(app)->goal);
    ck_assert_uint_eq(app_game(app)->result.help.revealed_at, 0);
    app_free(app);
}
END_TEST

/* Each is asked about first, and then shows this in plain mode. */
static const char *const requests[][2] = {
    {"through word", "through WORD"},
    {"ladder 5", "\n5. cold"},
    {"root warm", "WARM  layer 0"},
    {"meet", "They meet"},
    {"root bold;find warm", "WARM  layer 4"},
    {"explore cold warm", "COLD  layer 0"},
    {"explore bold;root cold", "COLD  layer 0"},
    {"explore bold;find warm", "WARM  layer 4"},
    {"explore bold;goal warm", "4 steps to go"},
    {"step cord;play cat dog;explore warm", "WARM  layer 0"},
    {"step cord;play bold heat;root cold", "COLD  layer 0"},
};

START_TEST(yes_carries_out_the_request_and_is_counted)
{
    struct app *app = player_in_game(requests[_i][0]);
    ck_assert_contains(player_read(app, "y"), requests[_i][1]);

    ck_assert_contains(player_run(app, "play cold warm;step cord;step card;step ward;step warm"),
                       "does not count");
    ck_assert_uint_eq(player_record().solved, 0);
    app_free(app);
}
END_TEST

START_TEST(no_costs_nothing)
{
    struct app *app = player_in_game(requests[_i][0]);
    ck_assert_contains(player_run(app, "n;play cold warm;step cord;step card;step ward;step warm"),
                       "no hints");
    ck_assert_uint_eq(player_record().without_hints, 1);
    app_free(app);
}
END_TEST

START_TEST(help_in_an_earlier_try_is_on_the_screen_as_in_the_record)
{
    struct app *app = player_in_game("hint;play warm cold;step ward;step card;step cord;step cold");
    ck_assert_contains(buffer_text(&app->reply.text), "help in an earlier try");
    ck_assert_uint_eq(player_record().solved, 1);
    ck_assert_uint_eq(player_record().without_hints, 0);
    app_free(app);
}
END_TEST

/* Whether a word is on a shortest ladder from COLD to WARM, and is none that the test has played.
 */
static bool is_secret_word(const struct board *board, word_id word)
{
    return strstr("wold word card corm ward worm", board_text(board, word)) &&
           dictionary_length(board->words, word) == 4;
}

static bool shows_the_way(const struct board *board, const struct ladders *ladders)
{
    int ends = 0, secrets = 0;
    rung_id count = ladders ? ladders_layer_start(ladders, ladders_steps(ladders) + 1) : 0;
    for (rung_id rung = 0; rung < count; rung++) {
        const char *text = board_text(board, ladders_word(ladders, rung));
        ends += strcmp(text, "warm") == 0;
        ends += strcmp(text, "cold") == 0 || strcmp(text, "cord") == 0;
        secrets += is_secret_word(board, ladders_word(ladders, rung));
    }
    return ends >= 2 && secrets > 0 &&
           ladders_rung_of(ladders, id_of(board->words, "warm")) != RUNG_NONE;
}

/* Judged from what the views hold, not from game/secrets.h. */
static bool has_told_a_word(struct app *app)
{
    struct board *board = app_board(app);
    if (app->reply.kind == REPLY_QUESTION)
        return false;
    if (app->reply.kind == REPLY_HINT && strstr(buffer_text(&app->reply.text), "Try "))
        return strcmp(app_game(app)->puzzle.start, "cold") == 0;
    if (app->views.current == VIEW_LADDERS && app_ladders(app))
        return shows_the_way(
            board, board_ladders_between(board, app_ladders(app)->from, app_ladders(app)->to));
    if (app->views.current != VIEW_TREE)
        return false;

    const tree_browser *browser = app_tree(app);
    word_id root = tree_root(browser->tree);
    return ((browser->tree->marked || browser->meeting) &&
            shows_the_way(board, board_ladders_between(board, root, browser->goal))) ||
           shows_the_way(board, board_ladders_between(board, root, tree_selected(browser->tree)));
}

static void run_at_random(struct app *app, random_source *source)
{
    static const char *const lines[] = {
        "explore W", "explore W W", "goal W", "root W", "find W",        "open W", "through W",
        "root W",    "find W",      "grow 4", "only",   "meet",          "flip",   "solutions",
        "from",      "hint",        "play",   "needs",  "resume 1",      "new",    "play cat dog",
        "ladder 2",  "animate",     "tree 5", "all",    "play bold heat"};
    static const char *const words[] = {"cold", "warm", "cord", "bold", "harm", "word", "heat"};
    buffer line = {0};
    for (const char *at = lines[random_below(source, ARRAY_LENGTH(lines))]; *at; at++)
        *at == 'W' ? buffer_add(&line, words[random_below(source, ARRAY_LENGTH(words))])
                   : buffer_add_bytes(&line, at, 1);
    commands_run(app, buffer_text(&line));
    if (app->reply.kind == REPLY_QUESTION && random_below(source, 4) == 0)
        commands_answer(app, true);
    buffer_free(&line);
}

enum { WALKS = 60, MOST_COMMANDS = 4000 };

/* Each walk goes on until a word is told, which it must come to. Every other starts parked. */
START_TEST(a_word_is_never_told_off_the_record)
{
    random_source source = {(uint64_t)_i};
    struct app *app = player_start_with("seed=secrets letters=3");
    player_run(app, _i % 2 ? "play cold warm;step cord;play cat dog" : "play cold warm;step cord");
    int commands = 0;
    do
        run_at_random(app, &source);
    while (!has_told_a_word(app) && ++commands < MOST_COMMANDS);
    ck_assert_int_lt(commands, MOST_COMMANDS);

    attempt standing = record_standing(app_record(app), puzzle_identify_pair("cold", "warm"));
    ck_assert_msg(standing.result.help.taken_at, "after :%s", buffer_text(&app->reply.command));
    app_free(app);
}
END_TEST

/* How the game stands, and the words of the shortest ladders that the player has not met there. */
static const char *const hidden[][2] = {
    {"step cord;step core;step care;step ware;step warm", "wold word card corm ward worm"},
    {"step cord;step core;step care;step ware;step warm;retry;step cord",
     "wold word card corm ward worm"},
    {"step cord;step card;step ward;step warm;hunt;step worm", "wold word corm"},
};

static void add_all_that_shows(struct app *app, buffer *out)
{
    picture drawn = {0};
    const struct game *game = app_game(app);
    if (game->phase != PHASE_PLAYING)
        result_draw_map(app, 100, 30, &drawn, out);
    else if (game->kind->draw)
        game->kind->draw(game, app_seat(app), 100, 30, &drawn);
    picture_add_lines(&drawn, out);
    picture_free(&drawn);
    if (game_is_decided(game))
        share_describe(game, SHARE_IN_WORDS, out);
    /* Tab goes round the views, and must give nothing away. */
    for (view_id view = VIEW_PLAY; view < VIEW_MENU; view++) {
        buffer text = {0};
        app_show(app, view);
        app->reply.shows_map = true;
        plain_describe(app, &text);
        buffer_add(buffer_new_line(out), buffer_text(&text));
        buffer_free(&text);
    }
}

START_TEST(a_win_over_par_a_retry_and_a_hunt_show_no_other_word)
{
    struct app *app = player_in_game(hidden[_i][0]);
    buffer shown = {0};
    add_all_that_shows(app, &shown);
    ck_assert_contains(shown.bytes, "CORD");
    for (const char *word = hidden[_i][1]; word < hidden[_i][1] + strlen(hidden[_i][1]);
         word += 5) {
        char name[5] = {0};
        memcpy(name, word, 4);
        ck_assert_msg(!strstr(shown.bytes, text_upper(name).text), "%s is in %s", name,
                      shown.bytes);
        ck_assert_msg(strcmp(name, "word") == 0 || !strstr(shown.bytes, name), "%s is in %s", name,
                      shown.bytes);
    }
    buffer_free(&shown);
    app_free(app);
}
END_TEST

void add_tests(TCase *tests)
{
    add_table_test(tests, no_view_command_gives_the_answer_away_unasked, harmless);
    add_table_test(tests, yes_carries_out_the_request_and_is_counted, requests);
    add_table_test(tests, no_costs_nothing, requests);
    tcase_add_test(tests, help_in_an_earlier_try_is_on_the_screen_as_in_the_record);
    add_table_test(tests, a_win_over_par_a_retry_and_a_hunt_show_no_other_word, hidden);
    tcase_add_loop_test(tests, a_word_is_never_told_off_the_record, 0, WALKS);
}
