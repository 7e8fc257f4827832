/* The commands of the Tree view. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/reply.h"
#include "base/number.h"
#include "solver/steps/graph.h"

#include "app/consent.h"
#include "puzzle/explain.h"

#include <strings.h>

static tree_browser *show_tree(struct app *app)
{
    app_show(app, VIEW_TREE);
    return app_tree(app);
}

/* Does the slow part of growing to a layer, or as far as a word, while the player may stop it. */
static bool grows_ahead(struct app *app, uint64_t depth, word_id word)
{
    const struct tree *tree = app_tree(app)->tree;
    graph_watch(tree->graph, app->library.watcher);
    while (layers_depth(tree->layers) < depth && layers_node_of(tree->layers, word) == NODE_NONE &&
           layers_grow(tree->layers))
        continue;
    bool finished = graph_unwatch(tree->graph);
    if (!finished)
        reply_refuse(&app->reply, _("Stopped."));
    return finished;
}

static void run_grow(struct app *app, char **arguments)
{
    uint64_t count = 1;
    if (arguments[0] && !number_parse(arguments[0], 1, INT16_MAX, &count)) {
        reply_refuse(&app->reply, _("'%.20s' is not a number of layers."), arguments[0]);
        return;
    }
    tree_browser *browser = show_tree(app);
    if (!browser->meeting && !browser->race && browser->taken == 0 &&
        !grows_ahead(app, browser->tree->depth + count, WORD_NONE))
        return;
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

static void take(struct app *app, const char *text, int direction)
{
    uint64_t count = 1;
    if (text && !number_parse(text, 1, INT32_MAX, &count)) {
        reply_refuse(&app->reply, _("'%.20s' is not a number of words."), text);
        return;
    }
    tree_browser *browser = show_tree(app);
    if (direction > 0)
        consent_pay_for_growing(app);
    if (!tree_browser_take(browser, direction * (int)count))
        reply_refuse(&app->reply, direction > 0 ? _("The search has ended.")
                                                : _("No word has been taken from the queue yet."));
}

static void run_take(struct app *app, char **arguments)
{
    take(app, arguments[0], 1);
}

static void run_putback(struct app *app, char **arguments)
{
    take(app, arguments[0], -1);
}

static void run_rare(struct app *app, char **arguments)
{
    (void)arguments;
    tree_browser *browser = show_tree(app);
    if (browser->secret && browser->board->words->table->has_sizes)
        tree_browser_turn_rare(browser);
    else
        reply_refuse(&app->reply, _("This search has every word already."));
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
    word_id word = commands_word_named(app, text, tree_browser_word(browser));
    if (word == WORD_NONE || (word == browser->goal && !consent_to_answer(app)) ||
        (text && !consent_to_search(app, browser->board, root, word)))
        return false;
    if (browser->taken == 0 && !grows_ahead(app, UINT32_MAX, word))
        return false;
    if (word != root)
        consent_pay_for_growing(app);

    tree_finding found = tree_browser_find(browser, word);
    if (found == TREE_SECRET && consent_to_answer(app))
        found = tree_browser_find(browser, word);
    if (found == TREE_FOUND && browser->is_zoomed_out)
        browser->picked = word;
    if (found == TREE_ELSEWHERE)
        reply_refuse(&app->reply, _("%s is on another island: no ladder leads to it from %s."),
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
        reply_say(&app->reply, _("%s leads to no new word."),
                  board_name(app_board(app), tree_selected(app->views.tree->tree)).text);
}

static void run_root(struct app *app, char **arguments)
{
    tree_browser *browser = show_tree(app);
    word_id word = commands_word_named(app, arguments[0], tree_browser_word(browser));
    if (word != WORD_NONE && (word != browser->goal || consent_to_answer(app)) &&
        consent_to_search(app, browser->board, word, browser->secret ? WORD_NONE : browser->goal))
        tree_browser_reroot(browser, word);
}

/* The tree, if it has a goal and may show the way there. */
static tree_browser *tree_with_goal(struct app *app)
{
    tree_browser *browser = show_tree(app);
    if (browser->goal == WORD_NONE)
        reply_refuse(&app->reply, _("That needs a goal. Give one with :goal WORD."));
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
        reply_refuse(&app->reply, _("There is no ladder to keep."));
}

static void run_meet(struct app *app, char **arguments)
{
    (void)arguments;
    tree_browser *browser = tree_with_goal(app);
    if (browser)
        tree_browser_show_both_ends(browser, !browser->meeting && !browser->coming);
}

static void run_zoom(struct app *app, char **arguments)
{
    (void)arguments;
    tree_browser *browser = show_tree(app);
    word_id word = tree_browser_word(browser);
    /* In an exploration any dot can be picked, and the way to it may be another game's. */
    if (!browser->is_zoomed_out || word != browser->picked ||
        consent_to_search(app, browser->board, tree_root(browser->tree), word))
        tree_browser_zoom(browser, !browser->is_zoomed_out || browser->race);
}

static void run_race(struct app *app, char **arguments)
{
    (void)arguments;
    tree_browser *browser = tree_with_goal(app);
    if (!browser)
        return;
    tree_browser_show_race(browser, !browser->race || !app->views.has_frames);
    app->views.wants_playback = browser->race && app->views.has_frames;
    if (browser->race && !app->views.has_frames)
        tree_browser_grow(browser, 1);
}

static void run_reveal(struct app *app, char **arguments)
{
    (void)arguments;
    consent_pay_for_answer(app);
    if (app->views.current == VIEW_TREE)
        tree_browser_find(show_tree(app), app_tree(app)->goal);
    else
        app_show(app, app->views.current == VIEW_REVIEW ? VIEW_REVIEW : VIEW_LADDERS);
}

static const command commands[] = {
    {"tree", "[N]", N_("the search, grown to layer N"), 0, 1, NEEDS_BOARD, run_tree, NULL},
    {"grow", "[N]", N_("one more layer, or N"), 0, 1, NEEDS_BOARD, run_grow, NULL},
    {"take", "[N]", N_("take a word from the search's queue, or N"), 0, 1, NEEDS_BOARD, run_take,
     NULL},
    {"putback", "[N]", N_("put it back"), 0, 1, NEEDS_BOARD, run_putback, NULL},
    {"rare", "", N_("in a game, search the rare words too, or not"), 0, 0, NEEDS_BOARD, run_rare,
     NULL},
    {"shrink", "", N_("one layer fewer"), 0, 0, NEEDS_BOARD, run_shrink, NULL},
    {"find", "WORD", N_("grow the tree as far as a word, and select it"), 1, 1, NEEDS_BOARD,
     run_find, NULL},
    {"open", "[WORD]", N_("show all of a word's children, or fold them"), 0, 1, NEEDS_BOARD,
     run_open, NULL},
    {"root", "[WORD]", N_("search from another word"), 0, 1, NEEDS_BOARD, run_root, NULL},
    {"only", "", N_("only the words on shortest ladders, or all again"), 0, 0, NEEDS_BOARD,
     run_only, NULL},
    {"meet", "", N_("the search from both ends, or from one again"), 0, 0, NEEDS_BOARD, run_meet,
     NULL},
    {"zoom", "", N_("the whole island, with a dot for each word, or the tree again"), 0, 0,
     NEEDS_BOARD, run_zoom, NULL},
    {"race", "", N_("five kinds of search, side by side"), 0, 0, NEEDS_BOARD, run_race, NULL},
    {"reveal", "", N_("give the answer away, without asking"), 0, 0, NEEDS_GAME, run_reveal, NULL},
};

const command_group tree_commands = {N_("Commands for the Tree"), commands, ARRAY_LENGTH(commands)};
