/* The commands that tell the player something, and change nothing. */
#include "config.h"

#include "app/app.h"
#include "app/commands/commands.h"
#include "app/contest.h"
#include "app/reply.h"
#include "base/memory.h"
#include "game/ladder/climb.h"
#include "meanings/meanings.h"
#include "puzzle/board.h"
#include "record/record_text.h"

enum { SENSES_SHOWN = 6 };

static const char *word_in_view(struct app *app)
{
    const struct board *board = app_board(app);
    if (app->views.current == VIEW_TREE)
        return board_text(board, tree_browser_word(app_tree(app)));
    return board_text(board, app_has_view(app, VIEW_REVIEW) ? climb_current(app->profile.game)
                                                            : board->start);
}

/* The word that was given, which may be NULL, or else the one that the player is looking at. */
static bool read_word_in_view(struct app *app, const char *text, word_form *word)
{
    failure why;
    failure_write(&why, _("That is for a game, or for :explore START GOAL."));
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
        reply_refuse(&app->reply,
                     meanings.is_english
                         ? _("There is no definition of %s.")
                         : _("There is no definition of %s: only English words have one."),
                     name.text);
}

static void run_share(struct app *app, char **arguments)
{
    (void)arguments;
    if (contest_share(app, SHARE_IN_WORDS, &app->reply.text))
        reply_as(&app->reply, REPLY_SHARE);
    else
        reply_refuse(&app->reply, _("There is no result to share until the game ends."));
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
    commands_show_record(app, _("Your record\n"),
                         app->is_spoken ? record_describe_in_sentences : record_describe_by_class);
}

static void run_help(struct app *app, char **arguments)
{
    (void)arguments;
    commands_describe(app, false, reply_as(&app->reply, REPLY_HELP));
}

static void run_commands(struct app *app, char **arguments)
{
    (void)arguments;
    buffer_add(reply_as(&app->reply, REPLY_COMMANDS),
               _("Commands: type : and then one of these\n"));
    commands_describe(app, true, &app->reply.text);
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
    buffer letters = {0};
    for (size_t i = 0; i < word.length; i++)
        buffer_printf(&letters, "%s%s", i ? ", " : "",
                      dictionary_upper(words, word_letter(&word, i).text).text);
    /* TRANSLATORS: A word, and its letters one by one. */
    reply_say(&app->reply, _("%s is %s."), dictionary_upper(words, word.text).text, letters.bytes);
    buffer_free(&letters);
}

static void run_where(struct app *app, char **arguments)
{
    (void)arguments;
    app_say(app, app_game(app)->phase == PHASE_PLAYING ? TOPIC_WHERE : TOPIC_OVER,
            reply_as(&app->reply, REPLY_NEWS));
}

static const command commands[] = {
    {"define", "[WORD]", N_("what a word means"), 0, 1, NEEDS_NOTHING, run_define, NULL},
    {"spell", "[WORD]", N_("a word, letter by letter"), 0, 1, NEEDS_NOTHING, run_spell, NULL},
    {"where", "", N_("where you are in the game"), 0, 0, NEEDS_ANY_GAME, run_where, NULL},
    {"share", "", N_("your result, with no spoiler"), 0, 0, NEEDS_NOTHING, run_share, NULL},
    {"stats", "", N_("your record"), 0, 0, NEEDS_NOTHING, run_stats, NULL},
    {"help", "", N_("the rule and the keys"), 0, 1, NEEDS_NOTHING, run_help, NULL},
    {"commands", "", N_("every command"), 0, 0, NEEDS_NOTHING, run_commands, NULL},
    {"quit", "", N_("leave; the game is saved"), 0, 0, NEEDS_NOTHING, run_quit, NULL},
};

const command_group telling_commands = {N_("Other commands"), commands, ARRAY_LENGTH(commands)};
