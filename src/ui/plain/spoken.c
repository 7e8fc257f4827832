#include "config.h"

#include "ui/plain/spoken.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzle/explain.h"
#include "text/span.h"

#include <stdio.h>
#include <string.h>

enum { WORDS_NAMED = 12, LAYERS_TOLD = 20, RUNGS_TOLD = 60 };

/* "LEAD: A, B and C." on a line of its own. Empties the words, and says nothing if there are none.
 */
static void tell_words(const struct board *board, const char *lead, word_run *words, buffer *out)
{
    if (words->count == 0)
        return;
    buffer_printf(out, "%s: ", lead);
    explain_words(board, word_run_span(words), WORDS_NAMED, " and ", out);
    buffer_add(out, ".\n");
    words->count = 0;
}

static void gather_nodes(const struct tree *tree, node_id first, node_id end, bool only_marked,
                         word_run *words)
{
    for (node_id node = first; node < end; node++)
        if (!(tree->nodes[node].flags & NODE_SECRET) &&
            (!only_marked || (tree->nodes[node].flags & NODE_MARKED)))
            word_run_add(words, tree_node(tree, node)->word);
}

static void describe_layers(const tree_browser *browser, word_run *words, buffer *out)
{
    const struct tree *tree = browser->tree;
    buffer_printf(out, "The search starts from %s.\n",
                  board_name(browser->board, tree_root(tree)).text);
    for (uint32_t layer = tree->depth > LAYERS_TOLD ? tree->depth - LAYERS_TOLD + 1 : 1;
         layer <= tree->depth; layer++) {
        node_id first = layers_start(tree->layers, layer),
                end = layers_start(tree->layers, layer + 1);
        char lead[160];
        snprintf(lead, sizeof lead, "Layer %u has %s%s", layer, number_of(end - first, "word").text,
                 tree->marked ? ". On a shortest ladder" : "");
        gather_nodes(tree, first, end, tree->marked, words);
        if (words->count == 0)
            buffer_printf(out, "Layer %u has %s.\n", layer, number_of(end - first, "word").text);
        tell_words(browser->board, lead, words, out);
    }
    const layer_node *selected = tree_node(tree, tree->selected);
    if (selected->layer > 0 && selected->layer < tree->depth)
        gather_nodes(tree, selected->first_child, selected->first_child + selected->child_count,
                     false, words);
    tell_words(browser->board, "The selected word leads to", words, out);
}

static void describe_turn(const tree_browser *browser, word_run *words, buffer *out)
{
    static const char *const leads[FATE_COUNT] = {[FATE_NEW] = "New",
                                                  [FATE_ANOTHER_PARENT] = "Given another parent",
                                                  [FATE_PASSED] = "Passed over"};
    trace_chart turn = tree_browser_turn(browser);
    buffer_printf(out, "%s is in hand.\n",
                  board_name(browser->board, tree_browser_word(browser)).text);
    for (fate which = 0; which < FATE_COUNT; which++) {
        trace_chart_neighbours(&turn, which, words);
        tell_words(browser->board, leads[which], words, out);
    }
    trace_queue(turn.trace, turn.turn, WORDS_NAMED / 2, words);
    if (word_span_has(word_run_span(words), turn.hidden))
        words->count = 0;
    tell_words(browser->board, "Next in the queue", words, out);
}

static void describe_meeting(const tree_browser *browser, word_run *words, buffer *out)
{
    const struct meeting *meeting = browser->meeting;
    size_t rounds = browser->cones.rounds;
    for (size_t round = rounds > LAYERS_TOLD ? rounds - LAYERS_TOLD + 1 : 1; round <= rounds;
         round++) {
        size_t side = meeting->turns.words[round - 1];
        const struct layers *layers = meeting->sides[side];
        buffer_printf(
            out, "In round %zu, the search from %s finds %s.\n", round,
            board_name(browser->board, layers_nodes(layers)->word).text,
            number_of(layers_size(layers, meeting_depth(meeting, side, round)), "word").text);
    }
    const struct layers *near = meeting->sides[FROM_START];
    for (node_id node = 0; rounds == meeting->turns.count && node < layers_count(near); node++)
        if (layers_node_of(meeting->sides[FROM_GOAL], layers_nodes(near)[node].word) != NODE_NONE)
            word_run_add(words, layers_nodes(near)[node].word);
    tell_words(browser->board, "Both reach", words, out);
}

void spoken_describe_tree(tree_browser *browser, buffer *out)
{
    word_run words = {0};
    if (browser->meeting)
        describe_meeting(browser, &words, out);
    else if (browser->taken > 0)
        describe_turn(browser, &words, out);
    else
        describe_layers(browser, &words, out);
    free(words.words);
}

void spoken_describe_map(ladder_browser *browser, buffer *out)
{
    const struct ladders *ladders = ladder_browser_ladders(browser);
    rung_id goal = ladders_layer_start(ladders, ladders_steps(ladders));
    word_run words = {0};
    for (rung_id rung = 0; rung < NUMBER_MIN(goal, RUNGS_TOLD); rung++) {
        rung_span next = ladders_next(ladders, rung);
        words.count = 0;
        for (size_t i = 0; i < next.count; i++)
            word_run_add(&words, ladders_word(ladders, next.rungs[i]));
        if (rung == ladders_layer_start(ladders, ladders_layer_of(ladders, rung)))
            buffer_printf(out, "%sStep %u.", rung ? "\n" : "", ladders_layer_of(ladders, rung) + 1);
        buffer_printf(out, " %s leads to ",
                      board_name(browser->board, ladders_word(ladders, rung)).text);
        explain_words(browser->board, word_run_span(&words), WORDS_NAMED, " or ", out);
        buffer_add(out, ".");
    }
    if (goal > RUNGS_TOLD)
        buffer_printf(out, "\nThere are %s. :through WORD narrows them.",
                      number_of(goal - RUNGS_TOLD, "more word").text);
    free(words.words);
}

/* The first that matches is taken, so a longer sign comes before its beginning. */
void spoken_add(buffer *out, const char *text)
{
    static const char *const signs[][2] = {
        {" → ", " to "},    {" · ", ", "},       {"★★★", "3 stars"},
        {"★★☆", "2 stars"}, {"★☆☆", "1 star"},   {"☆☆☆", "no stars"},
        {"★", "stars"},     {"✗", "not solved"}, {": …", ": begun"},
        {"…", "..."},       {"–", " to "},       {" * marks the shortest ladders.", ""},
        {"___", "blank"},   {"_", "blank"},
    };
    for (span rest = span_of_text(text); !span_is_empty(rest);) {
        size_t i = 0;
        while (i < ARRAY_LENGTH(signs) && !span_take(&rest, signs[i][0]))
            i++;
        if (i < ARRAY_LENGTH(signs)) {
            buffer_add(out, signs[i][1]);
        } else if (span_starts(rest, "·")) {
            while (span_take(&rest, "·"))
                continue;
            buffer_add(out, "blank");
        } else {
            buffer_add_bytes(out, rest.start++, 1);
        }
    }
}
