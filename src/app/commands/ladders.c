/* The commands of the Ladders and Review views. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/consent.h"
#include "app/reply.h"
#include "app/views/ladder_text.h"
#include "base/number.h"
#include "base/random.h"
#include "game/ladder/climb.h"
#include "game/secrets.h"
#include "puzzle/board.h"

#include <strings.h>

/* Shows the Ladders view, and returns its ladders if it has any. If not, the view says why. */
static ladder_browser *show_ladders(struct app *app)
{
    app_show(app, VIEW_LADDERS);
    if (app_ladders_are_secret(app) || secrets_cost_of_answer(app_game(app)) == COST_STAR)
        consent_to_answer(app);
    return app_ladders(app);
}

static void run_solutions(struct app *app, char **arguments)
{
    (void)arguments;
    show_ladders(app);
}

static void show_ladders_as(struct app *app, bool as_list)
{
    ladder_browser *browser = show_ladders(app);
    if (browser && browser->as_list != as_list)
        ladder_browser_turn(browser);
    app->reply.shows_map = !as_list;
}

static void run_map(struct app *app, char **arguments)
{
    (void)arguments;
    show_ladders_as(app, false);
}

static void run_list(struct app *app, char **arguments)
{
    (void)arguments;
    show_ladders_as(app, true);
}

static void run_ladder(struct app *app, char **arguments)
{
    ladder_browser *browser = show_ladders(app);
    if (!browser)
        return;
    uint64_t count = ladder_browser_count(browser);
    char *digits = arguments[0];
    for (char *comma; (comma = strchr(digits, ','));)
        memmove(comma, comma + 1, strlen(comma));
    uint64_t number;
    random_source source = random_from_clock();
    if (strcasecmp(digits, "random") == 0)
        ladder_browser_select(browser, random_below(&source, count));
    else if (number_parse(digits, 1, count, &number))
        ladder_browser_select(browser, number - 1);
    else
        reply_refuse(&app->reply, _("The ladders are numbered 1 to %s."),
                     number_grouped(count).text);
}

/* The same, when they can be narrowed without telling a hunter where to look. */
static ladder_browser *ladders_to_narrow(struct app *app)
{
    return show_ladders(app) && consent_to_answer(app) ? app_ladders(app) : NULL;
}

static void filter(struct app *app, const char *text, bool through)
{
    ladder_browser *browser = ladders_to_narrow(app);
    word_id word =
        browser ? commands_word_named(app, text, ladder_browser_selected_word(browser)) : WORD_NONE;
    if (word != WORD_NONE && !ladder_browser_filter(browser, word, through))
        reply_refuse(&app->reply,
                     through ? _("None of these ladders goes through %s.")
                             : _("Every one of these ladders needs %s."),
                     board_name(browser->board, word).text);
}

static void run_through(struct app *app, char **arguments)
{
    filter(app, arguments[0], true);
}

static void run_avoid(struct app *app, char **arguments)
{
    filter(app, arguments[0], false);
}

static void run_everyday(struct app *app, char **arguments)
{
    (void)arguments;
    ladder_browser *browser = ladders_to_narrow(app);
    if (browser && !ladder_browser_keep_everyday(browser))
        reply_refuse(&app->reply, _("Every one of these ladders needs a rare word."));
}

static void run_all(struct app *app, char **arguments)
{
    (void)arguments;
    ladder_browser *browser = show_ladders(app);
    if (browser)
        ladder_browser_show_all(browser);
}

static void run_from(struct app *app, char **arguments)
{
    const ladder_browser *browser = ladders_to_narrow(app);
    if (!browser)
        return;
    const struct board *board = browser->board;
    word_id here = climb_current(app->profile.game);
    bool from_start =
        arguments[0] ? strcasecmp(arguments[0], "start") == 0 : browser->from != board->start;
    if (arguments[0] && !from_start && strcasecmp(arguments[0], "here") != 0)
        reply_refuse(&app->reply, _("Type it as :from start or :from here"));
    else if (!from_start && (here == board->goal || here == board->start))
        reply_refuse(&app->reply,
                     here == board->goal ? _("You are at the goal.") : _("You are at the start."));
    else if (from_start)
        app_show_ladders(app, board->start, board->goal);
    else
        app_show_ladders(app, here, climb_target(app->profile.game));
}

static void run_needs(struct app *app, char **arguments)
{
    (void)arguments;
    ladder_browser *browser = ladders_to_narrow(app);
    if (!browser)
        return;
    app->reply.shows_view = false;
    if (ladder_browser_count(browser) == 1)
        reply_say(&app->reply, _("There is one ladder, and it needs all its words."));
    else
        ladder_text_needs(browser, SIZE_MAX - 1, reply_as(&app->reply, REPLY_NEWS));
}

static void run_review(struct app *app, char **arguments)
{
    (void)arguments;
    if (secrets_cost_of_answer(app_game(app)) == COST_STAR)
        consent_pay_for_answer(app);
    app_show(app, VIEW_REVIEW);
}

static const command commands[] = {
    {"solutions", "", N_("every shortest ladder"), 0, 0, NEEDS_BOARD, run_solutions, NULL},
    {"map", "", N_("the same as a map, with each word once"), 0, 0, NEEDS_BOARD, run_map, NULL},
    {"list", "", N_("the same as a list"), 0, 0, NEEDS_BOARD, run_list, NULL},
    {"ladder", "N|random", N_("go to a ladder"), 1, 1, NEEDS_BOARD, run_ladder, "random"},
    {"through", "[WORD]", N_("keep the ladders through a word"), 0, 1, NEEDS_BOARD, run_through,
     NULL},
    {"avoid", "[WORD]", N_("keep the ladders without a word"), 0, 1, NEEDS_BOARD, run_avoid, NULL},
    {"everyday", "", N_("keep the ladders of everyday words"), 0, 0, NEEDS_BOARD, run_everyday,
     NULL},
    {"all", "", N_("bring every ladder back"), 0, 0, NEEDS_BOARD, run_all, NULL},
    {"from", "[start|here]", N_("ladders from the start or your word"), 0, 1, NEEDS_GAME, run_from,
     "start here"},
    {"needs", "", N_("the words that every ladder needs"), 0, 0, NEEDS_BOARD, run_needs, NULL},
    {"review", "", N_("after a game, what each step gained"), 0, 0, NEEDS_GAME, run_review, NULL},
};

const command_group ladder_commands = {N_("Commands for the ladders"), commands,
                                       ARRAY_LENGTH(commands)};
