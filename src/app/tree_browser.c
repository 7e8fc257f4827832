#include "config.h"

#include "app/tree_browser.h"

#include "base/number.h"
#include "puzzle/explain.h"

enum { PARENTS_NAMED = 40, LONG_CAPTION = 60 };

static tree *plant(const tree_browser *browser, word_id root, word_span own)
{
    const board *puzzle = browser->puzzle;
    return tree_new(puzzle->steps, root, puzzle->goal_barred ? WORD_NONE : puzzle->goal,
                    browser->secret, own);
}

static const ladders *shortest_ladders(const tree_browser *browser)
{
    return board_ladders(browser->puzzle, tree_root(browser->growth));
}

static void mark_when_due(tree_browser *browser)
{
    if (!browser->growth->marked && tree_shows_goal(browser->growth))
        tree_mark(browser->growth, shortest_ladders(browser));
}

tree_browser *tree_browser_new(board *puzzle, word_id root, bool secret, word_span own)
{
    tree_browser *browser = memory_new(1, sizeof *browser);
    browser->puzzle = puzzle;
    browser->secret = secret;
    browser->growth = plant(browser, root, own);
    mark_when_due(browser);
    return browser;
}

void tree_browser_free(tree_browser *browser)
{
    if (!browser)
        return;
    meeting_free(browser->both);
    tree_free(browser->growth);
    free(browser);
}

void tree_browser_reroot(tree_browser *browser, word_id root)
{
    tree *old = browser->growth;
    tree_browser_show_both_ends(browser, false);
    browser->growth = plant(browser, root, word_run_span(&old->own));
    tree_free(old);
    mark_when_due(browser);
}

/* Shows that many rounds, with the layer that grew last in the middle. */
static void show_rounds(tree_browser *browser, size_t rounds)
{
    const meeting *both = browser->both;
    size_t side = rounds ? both->turns.words[rounds - 1] : FROM_START;
    uint32_t depth = meeting_depth(both, side, rounds);
    browser->cones.rounds = rounds;
    browser->cones.focus = side == FROM_START ? depth : meeting_chart_columns(both) - 1 - depth;
}

void tree_browser_grow(tree_browser *browser, uint32_t count)
{
    if (browser->both) {
        show_rounds(browser, NUMBER_MIN(browser->cones.rounds + count, browser->both->turns.count));
    } else {
        tree_grow(browser->growth, count);
        mark_when_due(browser);
    }
}

void tree_browser_shrink(tree_browser *browser)
{
    if (!browser->both)
        tree_shrink(browser->growth);
    else if (browser->cones.rounds > 0)
        show_rounds(browser, browser->cones.rounds - 1);
}

void tree_browser_rewind(tree_browser *browser)
{
    if (browser->both)
        show_rounds(browser, 0);
    else
        tree_browser_reroot(browser, tree_root(browser->growth));
}

bool tree_browser_has_arrived(tree_browser *browser)
{
    if (browser->both)
        return browser->cones.rounds == browser->both->turns.count;
    return browser->growth->marked || tree_is_whole(browser->growth);
}

tree_finding tree_browser_find(tree_browser *browser, word_id word)
{
    tree_browser_show_both_ends(browser, false);
    tree_finding found = tree_find(browser->growth, word);
    mark_when_due(browser);
    return found;
}

bool tree_browser_open(tree_browser *browser)
{
    bool opened = tree_toggle(browser->growth);
    mark_when_due(browser);
    return opened;
}

void tree_browser_show_both_ends(tree_browser *browser, bool both)
{
    meeting_free(browser->both);
    browser->both = NULL;
    if (!both)
        return;
    const board *puzzle = browser->puzzle;
    browser->both = meeting_new(puzzle->steps, tree_root(browser->growth), puzzle->goal);
    const layers *alone = browser->growth->search;
    uint32_t steps = (uint32_t)browser->both->turns.count;
    browser->visited_alone =
        steps <= layers_depth(alone)
            ? layers_start(alone, steps + 1)
            : search_count_within(puzzle->finder, tree_root(browser->growth), steps);
    browser->cones = meeting_chart_of(browser->both, puzzle->steps);
    show_rounds(browser, browser->both->turns.count);
}

void tree_browser_move_focus(tree_browser *browser, int columns)
{
    int last = (int)meeting_chart_columns(browser->both) - 1;
    browser->cones.focus = (uint32_t)number_clamp((int)browser->cones.focus + columns, 0, last);
}

void tree_browser_draw(tree_browser *browser, int width, int height, picture *drawn)
{
    if (browser->both) {
        browser->cones.set = shortest_ladders(browser);
        meeting_chart_draw(&browser->cones, width, height, drawn);
    } else {
        const ladders *set = browser->growth->marked ? shortest_ladders(browser) : NULL;
        tree_chart_draw(browser->growth, set, width, height, drawn);
    }
}

void tree_browser_caption(const tree_browser *browser, int width, buffer *out)
{
    const tree *growth = browser->growth;
    if (browser->both) {
        const meeting_chart *cones = &browser->cones;
        uint32_t columns = meeting_chart_columns(browser->both);
        buffer_printf(out, "round %zu of %zu", cones->rounds, browser->both->turns.count);
        if (cones->last_column - cones->first_column + 1 < columns)
            buffer_printf(out, " · layers %u–%u of %u", cones->first_column, cones->last_column,
                          columns - 1);
        return;
    }
    if (growth->depth == 0)
        return;
    buffer_printf(out, "layers %u–%u", growth->first_layer, growth->last_layer);
    if (growth->first_layer > 0 || growth->last_layer < growth->depth)
        buffer_printf(out, " of %u", growth->depth);
    uint32_t in_sight = tree_chart_words_in_sight(growth);
    uint32_t size = layers_size(growth->search, growth->last_layer);
    if (growth->only_marked)
        buffer_add(out, width < LONG_CAPTION ? " · only *" : " · shortest ladders only");
    else if (width < LONG_CAPTION)
        buffer_printf(out, " · %u of %s", in_sight, number_grouped(size).text);
    else if (in_sight < size)
        buffer_printf(
            out, " · showing %u of the %s", in_sight,
            number_of(size, growth->last_layer == growth->depth ? "new word" : "word").text);
}

static void describe_both_ends(tree_browser *browser, buffer *out)
{
    const board *puzzle = browser->puzzle;
    uint32_t from_start = meeting_visited(browser->both, FROM_START, browser->cones.rounds);
    uint32_t from_goal = meeting_visited(browser->both, FROM_GOAL, browser->cones.rounds);
    buffer_printf(out, "Visited %s from %s", number_of(from_start, "word").text,
                  board_name(puzzle, tree_root(browser->growth)).text);
    buffer_printf(out, " and %s from %s", number_grouped(from_goal).text,
                  board_name(puzzle, puzzle->goal).text);
}

static void describe_parents(tree_browser *browser, word_id word, buffer *out)
{
    word_run parents = {0};
    layers_parents(browser->growth->search, word, &parents);
    size_t kept = 0;
    for (size_t i = 0; i < parents.count; i++) {
        node_id node = layers_node_of(browser->growth->search, parents.words[i]);
        if (!(browser->growth->nodes[node].flags & NODE_SECRET))
            parents.words[kept++] = parents.words[i];
    }
    if (kept > 0) {
        buffer_add(out, " · from ");
        explain_words(browser->puzzle, (word_span){parents.words, kept}, PARENTS_NAMED, ", ", out);
    }
    free(parents.words);
}

static void describe_prospects(tree_browser *browser, word_id word, buffer *out)
{
    board *puzzle = browser->puzzle;
    if (browser->secret || puzzle->goal == WORD_NONE)
        return;
    const ladders *set = shortest_ladders(browser);
    if (!set) {
        buffer_printf(out, " · no way to %s", board_name(puzzle, puzzle->goal).text);
        return;
    }
    rung_id rung = ladders_rung_of(set, word);
    uint32_t layer = layers_reach(browser->growth->search, word);
    uint32_t steps = rung != RUNG_NONE ? ladders_steps(set) - layer
                                       : search_steps(puzzle->finder, word, puzzle->goal);
    if (steps == 0)
        buffer_add(out, " · the goal");
    else
        buffer_printf(out, " · %s to go", number_of(steps, "step").text);
    if (ladders_count(set) == 1)
        buffer_printf(out, " · %s the one shortest ladder", rung == RUNG_NONE ? "off" : "on");
    else
        buffer_printf(out, " · on %s of %s",
                      number_grouped(rung == RUNG_NONE ? 0 : ladders_count_through(set, rung)).text,
                      number_of(ladders_count(set), "ladder").text);
}

void tree_browser_describe(tree_browser *browser, buffer *out)
{
    if (browser->both) {
        describe_both_ends(browser, out);
        return;
    }
    word_id word = tree_selected(browser->growth);
    buffer_printf(out, "%s  layer %s", board_name(browser->puzzle, word).text,
                  number_grouped(layers_reach(browser->growth->search, word)).text);
    describe_parents(browser, word, out);
    describe_prospects(browser, word, out);
}

static void conclude_both_ends(tree_browser *browser, buffer *out)
{
    const meeting *both = browser->both;
    if (!both->met) {
        buffer_add(out, "One end has run out of words, so they never meet.");
        return;
    }
    uint32_t together = meeting_visited(both, FROM_START, both->turns.count) +
                        meeting_visited(both, FROM_GOAL, both->turns.count);
    buffer_printf(out, "They meet after %s visits in all; one end alone needs %s.",
                  number_grouped(together).text, number_grouped(browser->visited_alone).text);
}

void tree_browser_conclude(tree_browser *browser, buffer *out)
{
    tree *growth = browser->growth;
    const board *puzzle = browser->puzzle;
    if (!tree_browser_has_arrived(browser))
        return;
    if (browser->both) {
        conclude_both_ends(browser, out);
    } else if (growth->marked) {
        buffer_printf(out, "%s is in layer %u. * marks the shortest ladders.",
                      board_name(puzzle, puzzle->goal).text,
                      ladders_steps(shortest_ladders(browser)));
    } else {
        buffer_printf(out, "That is the whole island: %s",
                      number_of(layers_start(growth->search, growth->depth + 1), "word").text);
        if (puzzle->goal != WORD_NONE && !browser->secret)
            buffer_printf(out, ", and no ladder to %s", board_name(puzzle, puzzle->goal).text);
        buffer_add(out, ".");
    }
}
