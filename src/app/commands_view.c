/* The commands of the Tree, Ladders and Review views. */
#include "config.h"

#include "app/commands.h"

#include "app/consent.h"
#include "base/random.h"
#include "puzzle/explain.h"

#include <strings.h>

/* The word that an argument names, or `otherwise` when there is none. Refuses an unknown one. */
static word_id word_named(struct app *app, const char *text, word_id otherwise)
{
    if (!text)
        return otherwise;
    word_form word;
    failure why;
    if (!word_read(text, &word, &why)) {
        reply_refuse(&app->reply, "%s", why.message);
        return WORD_NONE;
    }
    const dictionary *words = app_board(app)->words;
    word_id found = dictionary_find(words, &word);
    if (found == WORD_NONE) {
        reply_refuse(&app->reply, "%s is ", text_upper(word.text).text);
        dictionary_explain_absence(words, &word, &app->reply.text);
    }
    return found;
}

static tree_browser *show_tree(struct app *app)
{
    app_show(app, VIEW_TREE);
    return app_tree(app);
}

static void run_grow(struct app *app, char **arguments)
{
    uint64_t count = 1;
    if (arguments[0] && !number_parse(arguments[0], 1, INT16_MAX, &count)) {
        reply_refuse(&app->reply, "'%.20s' is not a number of layers.", arguments[0]);
        return;
    }
    tree_browser *browser = show_tree(app);
    consent_pay_for_growing(app);
    tree_browser_grow(browser, (uint32_t)count);
}

static void run_tree(struct app *app, char **arguments)
{
    tree_browser *browser = show_tree(app);
    if (!arguments[0])
        return;
    tree_browser_reroot(browser, tree_root(browser->tree));
    if (strcmp(arguments[0], "0") != 0)
        run_grow(app, arguments);
}

/* One beat of the animation, which starts again from the root if the search has arrived. */
static void run_animate(struct app *app, char **arguments)
{
    tree_browser *browser = show_tree(app);
    if (tree_browser_has_arrived(browser))
        tree_browser_rewind(browser);
    else
        run_grow(app, arguments);
}

static void run_shrink(struct app *app, char **arguments)
{
    (void)arguments;
    tree_browser_shrink(show_tree(app));
}

static bool find(struct app *app, const char *text)
{
    tree_browser *browser = show_tree(app);
    word_id root = tree_root(browser->tree);
    word_id word = word_named(app, text, tree_selected(browser->tree));
    if (word == WORD_NONE || (word == browser->goal && !consent_to_answer(app)) ||
        (text && !consent_to_search(app, browser->board, root, word)))
        return false;
    if (word != root)
        consent_pay_for_growing(app);

    tree_finding found = tree_browser_find(browser, word);
    if (found == TREE_SECRET && consent_to_answer(app))
        found = tree_browser_find(browser, word);
    if (found == TREE_ELSEWHERE)
        reply_refuse(&app->reply, "%s is on another island: no ladder leads to it from %s.",
                     board_name(browser->board, word).text, board_name(browser->board, root).text);
    return found == TREE_FOUND;
}

static void run_find(struct app *app, char **arguments)
{
    find(app, arguments[0]);
}

static void run_open(struct app *app, char **arguments)
{
    if (!find(app, arguments[0]))
        return;
    consent_pay_for_growing(app);
    if (!tree_browser_open(app->views.tree))
        reply_say(&app->reply, "%s leads to no new word.",
                  board_name(app_board(app), tree_selected(app->views.tree->tree)).text);
}

static void run_root(struct app *app, char **arguments)
{
    tree_browser *browser = show_tree(app);
    word_id word = word_named(app, arguments[0], tree_selected(browser->tree));
    if (word != WORD_NONE && (word != browser->goal || consent_to_answer(app)) &&
        consent_to_search(app, browser->board, word, browser->secret ? WORD_NONE : browser->goal))
        tree_browser_reroot(browser, word);
}

/* The tree, if it has a goal and may show the way there. */
static tree_browser *tree_with_goal(struct app *app)
{
    tree_browser *browser = show_tree(app);
    if (browser->goal == WORD_NONE)
        reply_refuse(&app->reply, "That needs a goal. Give one with :goal WORD.");
    else if (browser->board->goal_barred)
        explain_no_ladder(browser->board, reply_as(&app->reply, REPLY_REFUSAL));
    else if (consent_to_answer(app))
        return browser;
    return NULL;
}

static void run_only(struct app *app, char **arguments)
{
    (void)arguments;
    tree_browser *browser = tree_with_goal(app);
    if (!browser)
        return;
    bool only = browser->meeting || !browser->tree->only_marked;
    tree_browser_show_both_ends(browser, false);
    if (!browser->tree->marked)
        tree_browser_find(browser, browser->goal);
    if (browser->tree->marked)
        tree_show_only_marked(browser->tree, only);
    else
        reply_refuse(&app->reply, "There is no ladder to keep.");
}

static void run_meet(struct app *app, char **arguments)
{
    (void)arguments;
    tree_browser *browser = tree_with_goal(app);
    if (browser)
        tree_browser_show_both_ends(browser, !browser->meeting);
}

static void run_reveal(struct app *app, char **arguments)
{
    const char *then = arguments[0] ? arguments[0] : "yes";
    bool only = strcasecmp(then, "only") == 0, meet = strcasecmp(then, "meet") == 0;
    if (!only && !meet && strcasecmp(then, "yes") != 0) {
        reply_refuse(&app->reply, "Nothing was revealed. :reveal alone gives the answer away.");
        return;
    }
    app_apply(app, (event){.kind = EVENT_REVEAL});
    if (only)
        run_only(app, arguments);
    else if (meet)
        run_meet(app, arguments);
    else if (app->views.current == VIEW_TREE)
        tree_browser_find(show_tree(app), app_tree(app)->goal);
    else
        app_show(app, VIEW_LADDERS);
}

/* Shows the Ladders view, and returns its ladders if it has any. If not, the view says why. */
static ladder_browser *show_ladders(struct app *app)
{
    app_show(app, VIEW_LADDERS);
    if (app_ladders_are_secret(app))
        app->reply.shown_by_view = !consent_to_answer(app);
    return app_ladders(app);
}

static void run_solutions(struct app *app, char **arguments)
{
    (void)arguments;
    show_ladders(app);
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
        reply_refuse(&app->reply, "The ladders are numbered 1 to %s.", number_grouped(count).text);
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
        browser ? word_named(app, text, ladder_browser_selected_word(browser)) : WORD_NONE;
    if (word != WORD_NONE && !ladder_browser_filter(browser, word, through))
        reply_refuse(&app->reply,
                     through ? "None of these ladders goes through %s."
                             : "Every one of these ladders needs %s.",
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

static void run_all(struct app *app, char **arguments)
{
    (void)arguments;
    const ladder_browser *browser = show_ladders(app);
    if (browser)
        app_show_ladders(app, browser->from, browser->to);
}

static void run_from(struct app *app, char **arguments)
{
    const ladder_browser *browser = ladders_to_narrow(app);
    if (!browser)
        return;
    const struct board *board = browser->board;
    word_id here = game_current(app->hand.game);
    bool from_start =
        arguments[0] ? strcasecmp(arguments[0], "start") == 0 : browser->from != board->start;
    if (arguments[0] && !from_start && strcasecmp(arguments[0], "here") != 0)
        reply_refuse(&app->reply, "Type it as :from start or :from here");
    else if (!from_start && (here == board->goal || here == board->start))
        reply_refuse(&app->reply, "You are at the %s.", here == board->goal ? "goal" : "start");
    else if (from_start)
        app_show_ladders(app, board->start, board->goal);
    else
        app_show_ladders(app, here, game_target(app->hand.game));
}

static void run_needs(struct app *app, char **arguments)
{
    (void)arguments;
    ladder_browser *browser = ladders_to_narrow(app);
    if (!browser)
        return;
    app->reply.shows_view = false;
    if (ladder_browser_count(browser) == 1)
        reply_say(&app->reply, "There is one ladder, and it needs all its words.");
    else
        ladder_browser_needs(browser, SIZE_MAX - 1, reply_as(&app->reply, REPLY_NEWS));
}

static void run_review(struct app *app, char **arguments)
{
    (void)arguments;
    app_show(app, VIEW_REVIEW);
}

static const command commands[] = {
    {"tree", "[N]", "the search, grown to layer N", 0, 1, NEEDS_BOARD, run_tree, NULL},
    {"grow", "[N]", "one more layer, or N", 0, 1, NEEDS_BOARD, run_grow, NULL},
    {"animate", "", "the next frame of the search", 0, 0, NEEDS_BOARD, run_animate, NULL},
    {"shrink", "", "one layer fewer", 0, 0, NEEDS_BOARD, run_shrink, NULL},
    {"find", "WORD", "grow the tree as far as a word, and select it", 1, 1, NEEDS_BOARD, run_find,
     NULL},
    {"open", "[WORD]", "show all of a word's children, or fold them", 0, 1, NEEDS_BOARD, run_open,
     NULL},
    {"root", "[WORD]", "search from another word", 0, 1, NEEDS_BOARD, run_root, NULL},
    {"only", "", "only the words on shortest ladders, or all again", 0, 0, NEEDS_BOARD, run_only,
     NULL},
    {"meet", "", "the search from both ends, or from one again", 0, 0, NEEDS_BOARD, run_meet, NULL},
    {"solutions", "", "every shortest ladder", 0, 0, NEEDS_BOARD, run_solutions, NULL},
    {"ladder", "N|random", "go to a ladder", 1, 1, NEEDS_BOARD, run_ladder, "random"},
    {"through", "[WORD]", "keep the ladders through a word", 0, 1, NEEDS_BOARD, run_through, NULL},
    {"avoid", "[WORD]", "keep the ladders without a word", 0, 1, NEEDS_BOARD, run_avoid, NULL},
    {"all", "", "bring every ladder back", 0, 0, NEEDS_BOARD, run_all, NULL},
    {"from", "[start|here]", "ladders from the start or your word", 0, 1, NEEDS_GAME, run_from,
     "start here"},
    {"needs", "", "the words that every ladder needs", 0, 0, NEEDS_BOARD, run_needs, NULL},
    {"reveal", "", "give the answer away, without asking", 0, 1, NEEDS_GAME, run_reveal, NULL},
    {"review", "", "after a game, what each step gained", 0, 0, NEEDS_GAME, run_review, NULL},
};

const command_group view_commands = {"Commands for the views", commands, ARRAY_LENGTH(commands)};
