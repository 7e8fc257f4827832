#include "config.h"

#include "app/tree_browser.h"

#include "base/number.h"
#include "puzzle/explain.h"

enum { PARENTS_NAMED = 40, LONG_CAPTION = 60 };

static struct tree *plant(const tree_browser *browser, word_id root, word_span own)
{
    const struct board *board = browser->board;
    return tree_new(board->graph, root, board->goal_barred ? WORD_NONE : browser->goal,
                    browser->secret, own);
}

static const struct ladders *shortest_ladders(const tree_browser *browser)
{
    return board_ladders_between(browser->board, tree_root(browser->tree), browser->goal);
}

static void mark_when_due(tree_browser *browser)
{
    if (!browser->tree->marked && tree_shows_goal(browser->tree))
        tree_mark(browser->tree, shortest_ladders(browser));
}

tree_browser *tree_browser_new(struct board *board, word_id root, word_id goal, bool secret,
                               word_span own)
{
    tree_browser *browser = memory_new(1, sizeof *browser);
    browser->board = board;
    browser->goal = goal;
    browser->secret = secret;
    browser->tree = plant(browser, root, own);
    mark_when_due(browser);
    return browser;
}

void tree_browser_free(tree_browser *browser)
{
    if (!browser)
        return;
    meeting_free(browser->meeting);
    tree_free(browser->tree);
    free(browser);
}

void tree_browser_reroot(tree_browser *browser, word_id root)
{
    struct tree *old = browser->tree;
    tree_browser_show_both_ends(browser, false);
    browser->tree = plant(browser, root, word_run_span(&old->own));
    tree_free(old);
    mark_when_due(browser);
}

void tree_browser_uncover(tree_browser *browser)
{
    uint32_t depth = browser->tree->depth;
    browser->secret = false;
    tree_browser_reroot(browser, tree_root(browser->tree));
    tree_browser_grow(browser, depth);
}

/* Shows that many rounds, with the layer that grew last in the middle. */
static void show_rounds(tree_browser *browser, size_t rounds)
{
    const struct meeting *meeting = browser->meeting;
    size_t side = rounds ? meeting->turns.words[rounds - 1] : FROM_START;
    uint32_t depth = meeting_depth(meeting, side, rounds);
    browser->cones.rounds = rounds;
    browser->cones.focus = side == FROM_START ? depth : meeting_chart_columns(meeting) - 1 - depth;
}

void tree_browser_grow(tree_browser *browser, uint32_t count)
{
    if (browser->meeting) {
        show_rounds(browser,
                    NUMBER_MIN(browser->cones.rounds + count, browser->meeting->turns.count));
    } else {
        tree_grow(browser->tree, count);
        mark_when_due(browser);
    }
}

void tree_browser_shrink(tree_browser *browser)
{
    if (!browser->meeting)
        tree_shrink(browser->tree);
    else if (browser->cones.rounds > 0)
        show_rounds(browser, browser->cones.rounds - 1);
}

void tree_browser_rewind(tree_browser *browser)
{
    if (browser->meeting)
        show_rounds(browser, 0);
    else
        tree_browser_reroot(browser, tree_root(browser->tree));
}

bool tree_browser_has_arrived(tree_browser *browser)
{
    if (browser->meeting)
        return browser->cones.rounds == browser->meeting->turns.count;
    return browser->tree->marked || tree_is_whole(browser->tree);
}

tree_finding tree_browser_find(tree_browser *browser, word_id word)
{
    tree_browser_show_both_ends(browser, false);
    tree_finding found = tree_find(browser->tree, word);
    mark_when_due(browser);
    return found;
}

bool tree_browser_open(tree_browser *browser)
{
    bool opened = tree_toggle(browser->tree);
    mark_when_due(browser);
    return opened;
}

void tree_browser_show_both_ends(tree_browser *browser, bool both)
{
    meeting_free(browser->meeting);
    browser->meeting = NULL;
    if (!both)
        return;
    const struct board *board = browser->board;
    browser->meeting = meeting_new(board->graph, tree_root(browser->tree), browser->goal);
    const struct layers *alone = browser->tree->layers;
    uint32_t steps = (uint32_t)browser->meeting->turns.count;
    browser->visited_alone =
        steps <= layers_depth(alone)
            ? layers_start(alone, steps + 1)
            : search_count_within(board->search, tree_root(browser->tree), steps);
    browser->cones = meeting_chart_of(browser->meeting, board->graph);
    show_rounds(browser, browser->meeting->turns.count);
}

void tree_browser_move_focus(tree_browser *browser, int columns)
{
    int last = (int)meeting_chart_columns(browser->meeting) - 1;
    browser->cones.focus = (uint32_t)number_clamp((int)browser->cones.focus + columns, 0, last);
}

void tree_browser_draw(tree_browser *browser, int width, int height, picture *drawn)
{
    if (browser->meeting) {
        browser->cones.ladders = shortest_ladders(browser);
        meeting_chart_draw(&browser->cones, width, height, drawn);
    } else {
        const struct ladders *ladders = browser->tree->marked ? shortest_ladders(browser) : NULL;
        tree_chart_draw(browser->tree, ladders, width, height, drawn);
    }
}

void tree_browser_caption(const tree_browser *browser, int width, buffer *out)
{
    const struct tree *tree = browser->tree;
    if (browser->meeting) {
        const meeting_chart *cones = &browser->cones;
        uint32_t columns = meeting_chart_columns(browser->meeting);
        buffer_printf(out, "round %zu of %zu", cones->rounds, browser->meeting->turns.count);
        if (cones->last_column - cones->first_column + 1 < columns)
            buffer_printf(out, " · layers %u–%u of %u", cones->first_column, cones->last_column,
                          columns - 1);
        return;
    }
    if (tree->depth == 0)
        return;
    buffer_printf(out, "layers %u–%u", tree->first_layer, tree->last_layer);
    if (tree->first_layer > 0 || tree->last_layer < tree->depth)
        buffer_printf(out, " of %u", tree->depth);
    uint32_t in_sight = tree_chart_words_in_sight(tree);
    uint32_t size = layers_size(tree->layers, tree->last_layer);
    if (tree->only_marked)
        buffer_add(out, width < LONG_CAPTION ? " · only *" : " · shortest ladders only");
    else if (width < LONG_CAPTION)
        buffer_printf(out, " · %u of %s", in_sight, number_grouped(size).text);
    else if (in_sight < size)
        buffer_printf(out, " · showing %u of the %s", in_sight,
                      number_of(size, tree->last_layer == tree->depth ? "new word" : "word").text);
}

static void describe_both_ends(tree_browser *browser, buffer *out)
{
    const struct board *board = browser->board;
    uint32_t from_start = meeting_visited(browser->meeting, FROM_START, browser->cones.rounds);
    uint32_t from_goal = meeting_visited(browser->meeting, FROM_GOAL, browser->cones.rounds);
    buffer_printf(out, "Visited %s from %s", number_of(from_start, "word").text,
                  board_name(board, tree_root(browser->tree)).text);
    buffer_printf(out, " and %s from %s", number_grouped(from_goal).text,
                  board_name(board, browser->goal).text);
}

static void describe_parents(tree_browser *browser, word_id word, buffer *out)
{
    word_run parents = {0};
    layers_parents(browser->tree->layers, word, &parents);
    size_t kept = 0;
    for (size_t i = 0; i < parents.count; i++) {
        node_id node = layers_node_of(browser->tree->layers, parents.words[i]);
        if (!(browser->tree->nodes[node].flags & NODE_SECRET))
            parents.words[kept++] = parents.words[i];
    }
    if (kept > 0) {
        buffer_add(out, " · from ");
        explain_words(browser->board, (word_span){parents.words, kept}, PARENTS_NAMED, ", ", out);
    }
    free(parents.words);
}

static void describe_prospects(tree_browser *browser, word_id word, buffer *out)
{
    struct board *board = browser->board;
    if (browser->secret || browser->goal == WORD_NONE)
        return;
    const struct ladders *ladders = shortest_ladders(browser);
    if (!ladders) {
        buffer_printf(out, " · no way to %s", board_name(board, browser->goal).text);
        return;
    }
    rung_id rung = ladders_rung_of(ladders, word);
    uint32_t layer = layers_reach(browser->tree->layers, word);
    uint32_t steps = rung != RUNG_NONE ? ladders_steps(ladders) - layer
                                       : search_steps(board->search, word, browser->goal);
    if (steps == 0)
        buffer_add(out, " · the goal");
    else
        buffer_printf(out, " · %s to go", number_of(steps, "step").text);
    if (ladders_count(ladders) == 1)
        buffer_printf(out, " · %s the one shortest ladder", rung == RUNG_NONE ? "off" : "on");
    else
        buffer_printf(
            out, " · on %s of %s",
            number_grouped(rung == RUNG_NONE ? 0 : ladders_count_through(ladders, rung)).text,
            number_of(ladders_count(ladders), "ladder").text);
}

void tree_browser_describe(tree_browser *browser, buffer *out)
{
    if (browser->meeting) {
        describe_both_ends(browser, out);
        return;
    }
    word_id word = tree_selected(browser->tree);
    buffer_printf(out, "%s  layer %s", board_name(browser->board, word).text,
                  number_grouped(layers_reach(browser->tree->layers, word)).text);
    describe_parents(browser, word, out);
    describe_prospects(browser, word, out);
}

static void conclude_both_ends(tree_browser *browser, buffer *out)
{
    const struct meeting *meeting = browser->meeting;
    if (!meeting->met) {
        buffer_add(out, "One end has run out of words, so they never meet.");
        return;
    }
    uint32_t together = meeting_visited(meeting, FROM_START, meeting->turns.count) +
                        meeting_visited(meeting, FROM_GOAL, meeting->turns.count);
    buffer_printf(out, "They meet after %s visits in all; one end alone needs %s.",
                  number_grouped(together).text, number_grouped(browser->visited_alone).text);
}

void tree_browser_conclude(tree_browser *browser, buffer *out)
{
    struct tree *tree = browser->tree;
    const struct board *board = browser->board;
    if (!tree_browser_has_arrived(browser))
        return;
    if (browser->meeting) {
        conclude_both_ends(browser, out);
    } else if (tree->marked) {
        buffer_printf(out, "%s is in layer %u. * marks the shortest ladders.",
                      board_name(board, browser->goal).text,
                      ladders_steps(shortest_ladders(browser)));
    } else {
        buffer_printf(out, "That is the whole island: %s",
                      number_of(layers_start(tree->layers, tree->depth + 1), "word").text);
        if (browser->goal != WORD_NONE && !browser->secret)
            buffer_printf(out, ", and no ladder to %s", board_name(board, browser->goal).text);
        buffer_add(out, ".");
    }
}
