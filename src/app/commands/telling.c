/* The commands that tell the player something, and change nothing. */
#include "config.h"

#include "app/app.h"
#include "app/commands/commands.h"
#include "app/reply.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/clued/clued.h"
#include "meanings/meanings.h"
#include "puzzle/board.h"
#include "record/record_text.h"

enum { SENSES_SHOWN = 6 };

static const char *word_in_view(struct app *app)
{
    const struct board *board = app_board(app);
    if (app->views.current == VIEW_TREE)
        return board_text(board, tree_browser_word(app_tree(app)));
    return board_text(board, app_game(app) ? game_current(app->profile.game) : board->start);
}

/* The word that was given, which may be NULL, or else the one that the player is looking at. */
static bool read_word_in_view(struct app *app, const char *text, word_form *word)
{
    failure why = {"That is for a game, or for :explore START GOAL."};
    bool good = app_board(app) &&
                dictionary_read(app_board(app)->words, text ? text : word_in_view(app), word, &why);
    if (!good)
        reply_refuse(&app->reply, "%s", why.message);
    return good;
}

static void run_define(struct app *app, char **arguments)
{
    word_form word;
    if (!read_word_in_view(app, arguments[0], &word))
        return;
    struct meanings meanings = app_meanings(app);
    text_word name = dictionary_upper(app_board(app)->words, word.text);
    buffer_printf(reply_as(&app->reply, REPLY_PAGE), "%s\n", name.text);
    if (meanings_describe(&meanings, word.text, SENSES_SHOWN, &app->reply.text))
        return;
    if (meanings.is_english && !meanings.wordnet)
        reply_refuse(&app->reply, "%s", app->library.no_wordnet.message);
    else
        reply_refuse(&app->reply, "There is no definition of %s%s.", name.text,
                     meanings.is_english ? "" : ": only English words have one");
}

static void run_share(struct app *app, char **arguments)
{
    (void)arguments;
    if (game_is_decided(app->profile.game))
        reply_as(&app->reply, REPLY_SHARE);
    else
        reply_refuse(&app->reply, "There is no result to share until the game ends.");
}

void commands_show_record(struct app *app, const char *heading,
                          void (*describe)(const struct record *record, buffer *out))
{
    buffer_add(reply_as(&app->reply, REPLY_PAGE), heading);
    describe(app_audited_record(app), &app->reply.text);
    buffer_add(&app->reply.notices, buffer_text(&app->profile.ledger.problems));
}

static void run_stats(struct app *app, char **arguments)
{
    (void)arguments;
    commands_show_record(app, "Your record\n",
                         app->is_spoken ? record_describe_in_sentences : record_describe_by_class);
}

static void run_help(struct app *app, char **arguments)
{
    (void)arguments;
    commands_describe(reply_as(&app->reply, REPLY_HELP));
}

static void run_commands(struct app *app, char **arguments)
{
    (void)arguments;
    buffer_add(reply_as(&app->reply, REPLY_COMMANDS), "Commands: type : and then one of these\n");
    commands_describe(&app->reply.text);
}

static void run_quit(struct app *app, char **arguments)
{
    (void)arguments;
    app->done = true;
}

static void run_spell(struct app *app, char **arguments)
{
    word_form word;
    if (!read_word_in_view(app, arguments[0], &word))
        return;
    const dictionary *words = app_board(app)->words;
    reply_say(&app->reply, "%s is ", dictionary_upper(words, word.text).text);
    for (size_t i = 0; i < word.length; i++)
        buffer_printf(&app->reply.text, "%s%s",
                      dictionary_upper(words, word_letter(&word, i).text).text,
                      i + 1 < word.length ? ", " : ".");
}

static void run_where(struct app *app, char **arguments)
{
    (void)arguments;
    const struct game *game = app_game(app);
    if (game->phase != PHASE_PLAYING) {
        reply_say(&app->reply, "This game is over. :next begins another.");
    } else if (game->fills) {
        filling_describe_progress(game, reply_as(&app->reply, REPLY_NEWS));
        buffer_add(&app->reply.text, ". ");
        filling_describe(game, app->views.rung, &app->reply.text);
    } else {
        reply_say(&app->reply, "At %s, after %s.", board_name(game->board, game_current(game)).text,
                  number_of(game_steps(game), "step").text);
        reply_say(&app->reply, "Reach %s.", board_name(game->board, game_target(game)).text);
    }
}

static const command commands[] = {
    {"define", "[WORD]", "what a word means", 0, 1, NEEDS_NOTHING, run_define, NULL},
    {"spell", "[WORD]", "a word, letter by letter", 0, 1, NEEDS_NOTHING, run_spell, NULL},
    {"where", "", "where you are in the game", 0, 0, NEEDS_ANY_GAME, run_where, NULL},
    {"share", "", "your result, with no spoiler", 0, 0, NEEDS_ANY_GAME, run_share, NULL},
    {"stats", "", "your record", 0, 0, NEEDS_NOTHING, run_stats, NULL},
    {"help", "", "the rule and the keys", 0, 1, NEEDS_NOTHING, run_help, NULL},
    {"commands", "", "every command", 0, 0, NEEDS_NOTHING, run_commands, NULL},
    {"quit", "", "leave; the game is saved", 0, 0, NEEDS_NOTHING, run_quit, NULL},
};

const command_group telling_commands = {"Other commands", commands, ARRAY_LENGTH(commands)};
