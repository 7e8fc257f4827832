#include "config.h"

#include "app/views/tree_text.h"

#include "base/number.h"
#include "diagram/tree_chart.h"
#include "puzzle/explain.h"

enum { PARENTS_NAMED = 40, LONG_CAPTION = 60 };

void tree_text_caption(const tree_browser *browser, int width, buffer *out)
{
    const struct tree *tree = browser->tree;
    if (browser->meeting) {
        buffer_printf(out, "round %zu of %zu", browser->cones.rounds,
                      browser->meeting->turns.count);
        return;
    }
    if (browser->taken > 0) {
        buffer_printf(out, "%s taken", number_of(browser->taken, "word").text);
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
    if (!browser->shows_rare && width >= LONG_CAPTION)
        buffer_add(out, " · everyday words");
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
    const struct ladders *ladders =
        board_ladders_between(board, tree_root(browser->tree), browser->goal);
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

static void describe_turn(const tree_browser *browser, buffer *out)
{
    const struct board *board = browser->board;
    trace_chart turn = tree_browser_turn(browser);
    word_run again = {0};
    trace_chart_neighbours(&turn, FATE_ANOTHER_PARENT, &again);
    text_word taken = board_name(board, trace_taken(turn.trace, turn.turn)->word);
    if (again.count > 0) {
        const layer_node *nodes = layers_nodes(turn.trace->layers);
        const layer_node *first = &nodes[layers_node_of(turn.trace->layers, *again.words)];
        buffer_printf(out, "%s gets another parent: %s reached it first, but %s is as near.",
                      board_name(board, first->word).text,
                      board_name(board, nodes[first->parent].word).text, taken.text);
    } else {
        buffer_printf(out,
                      "%s is taken from the front of the queue, and its new words join the back.",
                      taken.text);
    }
    free(again.words);
}

/* The first time that a word is given another parent, the reason is worth a sentence. */
static void explain_turn(const tree_browser *browser, buffer *out)
{
    trace_chart turn = tree_browser_turn(browser);
    word_run again = {0};
    trace_chart_neighbours(&turn, FATE_ANOTHER_PARENT, &again);
    bool is_first = again.count > 0;
    while (is_first && turn.turn-- > 0) {
        trace_chart_neighbours(&turn, FATE_ANOTHER_PARENT, &again);
        is_first = again.count == 0;
    }
    if (is_first)
        buffer_add(out,
                   "Keeping both parents is what finds all the shortest ladders, not just one.");
    free(again.words);
}

void tree_text_describe(tree_browser *browser, buffer *out)
{
    if (browser->meeting) {
        describe_both_ends(browser, out);
        return;
    }
    if (browser->taken > 0) {
        describe_turn(browser, out);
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

void tree_text_conclude(tree_browser *browser, buffer *out)
{
    struct tree *tree = browser->tree;
    const struct board *board = browser->board;
    if (browser->taken > 0)
        explain_turn(browser, out);
    if (!tree_browser_has_arrived(browser))
        return;
    if (browser->meeting) {
        conclude_both_ends(browser, out);
    } else if (tree->marked) {
        buffer_printf(out, "%s is in layer %u. * marks the shortest ladders.",
                      board_name(board, browser->goal).text,
                      ladders_steps(tree_browser_ladders(browser)));
    } else {
        buffer_printf(out,
                      browser->shows_rare ? "That is the whole island: %s"
                                          : "Everyday words reach no further: %s",
                      number_of(layers_start(tree->layers, tree->depth + 1), "word").text);
        if (browser->goal != WORD_NONE && !browser->secret)
            buffer_printf(out, ", and no ladder to %s", board_name(board, browser->goal).text);
        buffer_add(out, ".");
    }
}
