#include "config.h"

#include "app/views/tree_browser.h"

#include "base/clock.h"
#include "base/number.h"
#include "puzzle/board.h"

static struct tree *plant(const tree_browser *browser, word_id root, word_span own, bool in_order)
{
    const struct board *board = browser->board;
    return tree_new(board->graph, root, board->goal_barred ? WORD_NONE : browser->goal,
                    browser->secret, (layers_style){in_order, !browser->shows_rare, .path = own});
}

const struct ladders *tree_browser_ladders(const tree_browser *browser)
{
    return board_ladders_between(browser->board, tree_root(browser->tree), browser->goal);
}

static void mark_when_due(tree_browser *browser)
{
    if (!browser->tree->marked && tree_shows_goal(browser->tree))
        tree_mark(browser->tree, tree_browser_ladders(browser));
}

tree_browser *tree_browser_new(struct board *board, word_id root, word_id goal, bool secret,
                               word_span own)
{
    tree_browser *browser = memory_new(1, sizeof *browser);
    browser->board = board;
    browser->goal = goal;
    browser->secret = secret;
    browser->picked = WORD_NONE;
    browser->shows_rare = !secret || !board->words->table->has_sizes;
    browser->tree = plant(browser, root, own, false);
    mark_when_due(browser);
    return browser;
}

void tree_browser_free(tree_browser *browser)
{
    if (!browser)
        return;
    meeting_free(browser->meeting);
    meeting_free(browser->coming);
    flood_free(browser->flood);
    race_free(browser->race);
    tree_free(browser->tree);
    free(browser);
}

/* The flood is laid out afresh only when it would differ. */
static void keep_flood_true(tree_browser *browser)
{
    const struct flood *flood = browser->flood;
    word_id root = tree_root(browser->tree),
            goal = browser->secret || browser->board->goal_barred ? WORD_NONE : browser->goal;
    if (flood && flood->start == root && flood->goal == goal &&
        flood->is_everyday == !browser->shows_rare)
        return;
    flood_free(browser->flood);
    browser->flood = browser->is_zoomed_out || browser->race
                         ? flood_new(browser->board->graph, root, goal, !browser->shows_rare)
                         : NULL;
    browser->picked = WORD_NONE;
}

static void drop_other_searches(tree_browser *browser)
{
    meeting_free(browser->meeting);
    meeting_free(browser->coming);
    race_free(browser->race);
    browser->meeting = browser->coming = NULL;
    browser->race = NULL;
}

static void replant(tree_browser *browser, word_id root, bool in_order)
{
    struct tree *old = browser->tree;
    drop_other_searches(browser);
    browser->taken = 0;
    browser->tree = plant(browser, root, word_run_span(&old->own), in_order);
    tree_free(old);
    keep_flood_true(browser);
}

void tree_browser_reroot(tree_browser *browser, word_id root)
{
    replant(browser, root, false);
    mark_when_due(browser);
}

static void regrow(tree_browser *browser)
{
    uint32_t depth = browser->tree->depth;
    tree_browser_reroot(browser, tree_root(browser->tree));
    tree_grow(browser->tree, depth);
    mark_when_due(browser);
}

/* Going word by word ends with the layer that was being filled. True if it was under way. */
static bool finish_layer(tree_browser *browser)
{
    bool was_taking = browser->taken > 0;
    if (was_taking)
        regrow(browser);
    return was_taking;
}

/* The layers that are showing count as done, so the first word taken is one of the newest. */
static uint32_t begin_taking(tree_browser *browser)
{
    uint32_t depth = browser->meeting ? 0 : browser->tree->depth;
    replant(browser, tree_root(browser->tree), true);
    struct tree *tree = browser->tree;
    browser->trace = (struct trace){tree->graph, tree->layers, tree->goal};
    uint32_t done = 0;
    while (trace_reaches(&browser->trace, done) &&
           trace_taken(&browser->trace, done)->layer < depth)
        done++;
    return done;
}

bool tree_browser_take(tree_browser *browser, int count)
{
    if (browser->race) {
        bool can = count > 0 ? !tree_browser_has_arrived(browser) : browser->race_turn > 0;
        browser->race_turn = (uint32_t)NUMBER_MAX(
            (int64_t)NUMBER_MIN(browser->race_turn, browser->race->turns) + count, 0);
        return can;
    }
    if (browser->taken == 0 && !browser->meeting &&
        (count > 0 ? tree_browser_has_arrived(browser) : browser->tree->depth == 0))
        return false;
    int64_t wanted = (int64_t)(browser->taken > 0 ? browser->taken : begin_taking(browser)) + count;
    if (wanted <= 0) {
        tree_browser_reroot(browser, tree_root(browser->tree));
    } else if (trace_reaches(&browser->trace, (uint32_t)wanted - 1)) {
        browser->taken = (uint32_t)wanted;
        tree_wind(browser->tree, &browser->trace, browser->taken - 1);
    } else {
        tree_grow(browser->tree, layers_depth(browser->tree->layers) - browser->tree->depth);
        regrow(browser);
    }
    return true;
}

trace_chart tree_browser_turn(const tree_browser *browser)
{
    return (trace_chart){&browser->trace, browser->taken - 1,
                         browser->secret ? browser->goal : WORD_NONE};
}

/* Whether the search has reached a word, and may name it. */
static bool may_name(const tree_browser *browser, word_id word)
{
    const struct tree *tree = browser->tree;
    node_id node = layers_node_of(tree->layers, word);
    return node < NUMBER_MIN(tree->pending, layers_start(tree->layers, tree->depth + 1)) &&
           !(tree->nodes[node].flags & NODE_SECRET);
}

word_id tree_browser_word(const tree_browser *browser)
{
    return browser->is_zoomed_out && browser->picked != WORD_NONE &&
                   (!browser->secret || may_name(browser, browser->picked))
               ? browser->picked
               : tree_selected(browser->tree);
}

void tree_browser_turn_rare(tree_browser *browser)
{
    browser->shows_rare = !browser->shows_rare;
    regrow(browser);
}

void tree_browser_uncover(tree_browser *browser)
{
    browser->secret = false;
    tree_uncover(browser->tree);
    if (!browser->shows_rare)
        tree_browser_turn_rare(browser);
    finish_layer(browser);
    mark_when_due(browser);
    keep_flood_true(browser);
}

/* Shows that many rounds, with the layer that grew last in the middle. */
static void show_rounds(tree_browser *browser, size_t rounds)
{
    const struct meeting *meeting = browser->meeting;
    size_t side = rounds ? meeting->turns.words[rounds - 1] : FROM_START;
    uint32_t depth = meeting_depth(meeting, side, rounds);
    browser->depths[side] = depth;
    browser->depths[!side] = (uint32_t)rounds - depth;
    browser->cones.rounds = rounds;
    browser->cones.focus = side == FROM_START ? depth : meeting_map_columns(meeting) - 1 - depth;
}

void tree_browser_grow(tree_browser *browser, uint32_t count)
{
    if (browser->race) {
        browser->race_turn = UINT32_MAX;
    } else if (browser->meeting) {
        show_rounds(browser,
                    NUMBER_MIN(browser->cones.rounds + count, browser->meeting->turns.count));
    } else {
        count -= count > 0 && finish_layer(browser);
        tree_grow(browser->tree, count);
        mark_when_due(browser);
    }
}

void tree_browser_shrink(tree_browser *browser)
{
    finish_layer(browser);
    if (browser->race)
        browser->race_turn = 0;
    else if (!browser->meeting)
        tree_shrink(browser->tree);
    else if (browser->cones.rounds > 0)
        show_rounds(browser, browser->cones.rounds - 1);
}

void tree_browser_rewind(tree_browser *browser)
{
    if (browser->race)
        browser->race_turn = 0;
    else if (browser->meeting)
        show_rounds(browser, 0);
    else
        tree_browser_reroot(browser, tree_root(browser->tree));
}

bool tree_browser_has_arrived(tree_browser *browser)
{
    if (browser->race)
        return race_is_over_by(browser->race, browser->race_turn);
    if (browser->meeting)
        return browser->cones.rounds == browser->meeting->turns.count;
    return browser->taken == 0 && (browser->tree->marked || tree_is_whole(browser->tree));
}

tree_finding tree_browser_find(tree_browser *browser, word_id word)
{
    tree_browser_show_both_ends(browser, false);
    tree_finding found = tree_find(browser->tree, word);
    if (found == TREE_ELSEWHERE && !browser->shows_rare) {
        tree_browser_turn_rare(browser);
        found = tree_find(browser->tree, word);
    }
    mark_when_due(browser);
    return found;
}

bool tree_browser_open(tree_browser *browser)
{
    finish_layer(browser);
    bool opened = tree_toggle(browser->tree);
    mark_when_due(browser);
    return opened;
}

/* The count goes on from whichever search from the root has got further. */
static uint32_t count_alone(const tree_browser *browser)
{
    const struct layers *alone = browser->tree->layers, *half = browser->meeting->sides[FROM_START];
    uint32_t steps = (uint32_t)browser->meeting->turns.count;
    if (steps <= layers_depth(alone))
        return layers_start(alone, steps + 1);
    if (layers_depth(half) > layers_depth(alone))
        alone = half;
    word_run reached = {0};
    for (node_id node = 0; node < layers_count(alone); node++)
        word_run_add(&reached, layers_nodes(alone)[node].word);
    uint32_t count =
        search_count_within(browser->board->search, word_run_span(&reached),
                            layers_start(alone, layers_depth(alone)), steps - layers_depth(alone));
    free(reached.words);
    return count;
}

void tree_browser_show_both_ends(tree_browser *browser, bool both)
{
    finish_layer(browser);
    drop_other_searches(browser);
    if (both)
        browser->coming =
            meeting_new(browser->board->graph, tree_root(browser->tree), browser->goal);
}

void tree_browser_zoom(tree_browser *browser, bool out)
{
    word_id word = tree_browser_word(browser);
    bool was_picked = browser->is_zoomed_out && word == browser->picked;
    if (browser->race)
        drop_other_searches(browser);
    browser->is_zoomed_out = out;
    browser->picked = WORD_NONE;
    keep_flood_true(browser);
    if (was_picked && !out)
        tree_browser_find(browser, word);
}

void tree_browser_show_race(tree_browser *browser, bool racing)
{
    tree_browser_show_both_ends(browser, false);
    if (racing)
        browser->race = race_new(browser->board->graph, tree_root(browser->tree), browser->goal);
    browser->race_turn = 0;
    keep_flood_true(browser);
}

bool tree_browser_is_busy(const tree_browser *browser)
{
    const struct race *race = browser->race;
    return browser->coming ||
           ((race || browser->is_zoomed_out) && !flood_is_ready(browser->flood)) ||
           (race && !race->is_over && race->turns < browser->race_turn);
}

void tree_browser_work(tree_browser *browser, uint64_t milliseconds)
{
    enum { TURNS_AT_ONCE = 64 };
    for (uint64_t end = clock_steady() + milliseconds;
         tree_browser_is_busy(browser) && (!milliseconds || clock_steady() < end);) {
        if (browser->coming && !browser->coming->is_over) {
            meeting_run_round(browser->coming);
        } else if (browser->coming) {
            browser->meeting = browser->coming;
            browser->coming = NULL;
            browser->visited_alone = count_alone(browser);
            browser->cones =
                (meeting_map){.meeting = browser->meeting, .words = browser->board->words};
            show_rounds(browser, browser->meeting->turns.count);
        } else if (!flood_work(browser->flood)) {
            race_run(browser->race,
                     NUMBER_MIN(browser->race_turn, browser->race->turns + TURNS_AT_ONCE));
        }
    }
}

void tree_browser_move_focus(tree_browser *browser, int columns)
{
    int last = (int)meeting_map_columns(browser->meeting) - 1;
    browser->cones.focus = (uint32_t)number_clamp((int)browser->cones.focus + columns, 0, last);
}
