#include "config.h"

#include "ui/plain/spoken.h"

#include "app/views/race_text.h"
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
    buffer names = {0};
    explain_words(board, word_run_span(words), WORDS_NAMED, EXPLAIN_AND, &names);
    buffer_sentence(out, _("%s: %s."), lead, names.bytes);
    buffer_add(out, "\n");
    buffer_free(&names);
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
    buffer_printf(out, _("The search starts from %s."),
                  board_name(browser->board, tree_root(tree)).text);
    for (uint32_t layer = tree->depth > LAYERS_TOLD ? tree->depth - LAYERS_TOLD + 1 : 1;
         layer <= tree->depth; layer++) {
        node_id first = layers_start(tree->layers, layer),
                end = layers_start(tree->layers, layer + 1);
        buffer_printf(buffer_new_line(out),
                      PLURAL("Layer %u has %s word.", "Layer %u has %s words.", end - first), layer,
                      GROUPED(end - first));
        gather_nodes(tree, first, end, tree->marked, words);
        tell_words(browser->board, tree->marked ? _("On a shortest ladder") : _("They are"), words,
                   out);
    }
    const layer_node *selected = tree_node(tree, tree->selected);
    if (selected->layer > 0 && selected->layer < tree->depth)
        gather_nodes(tree, selected->first_child, selected->first_child + selected->child_count,
                     false, words);
    tell_words(browser->board, _("The selected word leads to"), words, buffer_new_line(out));
}

static void describe_turn(const tree_browser *browser, word_run *words, buffer *out)
{
    static const char *const leads[FATE_COUNT] = {[FATE_NEW] = N_("New"),
                                                  [FATE_ANOTHER_PARENT] =
                                                      N_("Given another parent"),
                                                  [FATE_PASSED] = N_("Passed over")};
    trace_chart turn = tree_browser_turn(browser);
    buffer_printf(out, _("%s is in hand."),
                  board_name(browser->board, tree_browser_word(browser)).text);
    for (fate which = 0; which < FATE_COUNT; which++) {
        trace_chart_neighbours(&turn, which, words);
        tell_words(browser->board, _(leads[which]), words, buffer_new_line(out));
    }
    trace_queue(turn.trace, turn.turn, WORDS_NAMED / 2, words);
    if (word_span_has(word_run_span(words), turn.hidden))
        words->count = 0;
    tell_words(browser->board, _("Next in the queue"), words, out);
}

static void describe_meeting(const tree_browser *browser, word_run *words, buffer *out)
{
    const struct meeting *meeting = browser->meeting;
    size_t rounds = browser->cones.rounds;
    for (size_t round = rounds > LAYERS_TOLD ? rounds - LAYERS_TOLD + 1 : 1; round <= rounds;
         round++) {
        size_t side = meeting->turns.words[round - 1];
        const struct layers *layers = meeting->sides[side];
        uint32_t size = layers_size(layers, meeting_depth(meeting, side, round));
        buffer_printf(buffer_new_line(out),
                      PLURAL("In round %zu, the search from %s finds %s word.",
                             "In round %zu, the search from %s finds %s words.", size),
                      round, board_name(browser->board, layers_nodes(layers)->word).text,
                      GROUPED(size));
    }
    const struct layers *near = meeting->sides[FROM_START];
    for (node_id node = 0; rounds == meeting->turns.count && node < layers_count(near); node++)
        if (layers_node_of(meeting->sides[FROM_GOAL], layers_nodes(near)[node].word) != NODE_NONE)
            word_run_add(words, layers_nodes(near)[node].word);
    tell_words(browser->board, _("Both reach"), words, buffer_new_line(out));
}

static void describe_flood(const tree_browser *browser, buffer *out)
{
    const struct flood *flood = browser->flood;
    buffer sizes = {0};
    for (uint32_t ring = 1; ring < NUMBER_MIN(flood_rings(flood), LAYERS_TOLD); ring++)
        buffer_printf(&sizes, "%s%s", ring > 1 ? "; " : "",
                      GROUPED(flood->starts.words[ring + 1] - flood->starts.words[ring]));
    race_text_flood(browser, out);
    if (sizes.size > 0)
        buffer_printf(buffer_new_line(out), _("The words in each ring, from the inside: %s."),
                      sizes.bytes);
    buffer_free(&sizes);
}

void spoken_describe_tree(tree_browser *browser, buffer *out)
{
    word_run words = {0};
    if (browser->is_zoomed_out)
        describe_flood(browser, out);
    else if (browser->meeting)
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
            buffer_printf(buffer_new_line(out), _("Step %u."), ladders_layer_of(ladders, rung) + 1);
        buffer names = {0};
        explain_words(browser->board, word_run_span(&words), WORDS_NAMED, EXPLAIN_OR, &names);
        buffer_sentence(out, _("%s leads to %s."),
                        board_name(browser->board, ladders_word(ladders, rung)).text, names.bytes);
        buffer_free(&names);
    }
    if (goal > RUNGS_TOLD)
        buffer_add(buffer_new_line(out),
                   COUNTED("There is %s more word. :through WORD narrows them.",
                           "There are %s more words. :through WORD narrows them.",
                           goal - RUNGS_TOLD));
    free(words.words);
}

/* The first that matches is taken, so a longer sign comes before its beginning. */
void spoken_add(buffer *out, const char *text)
{
    static const char *const signs[][2] = {
        /* TRANSLATORS: What a screen reader is given in place of signs: an arrow between two words,
         * a range, stars, a cross, dots for a game that is begun, and a missing letter. */
        {" → ", N_(" to ")},     {"–", N_(" up to ")},   {" · ", ", "},
        {"★★★", N_("3 stars")},  {"★★☆", N_("2 stars")}, {"★☆☆", N_("1 star")},
        {"☆☆☆", N_("no stars")}, {"★", N_("stars")},     {"✗", N_("not solved")},
        {": …", N_(": begun")},  {"…", "..."},           {"___", N_("blank")},
        {"_", N_("blank")},
    };
    for (span rest = span_of_text(text); !span_is_empty(rest);) {
        size_t i = 0;
        while (i < ARRAY_LENGTH(signs) && !span_take(&rest, signs[i][0]))
            i++;
        if (i < ARRAY_LENGTH(signs)) {
            buffer_add(out, _(signs[i][1]));
        } else if (span_starts(rest, "·")) {
            while (span_take(&rest, "·"))
                continue;
            buffer_add(out, _("blank"));
        } else {
            buffer_add_bytes(out, rest.start++, 1);
        }
    }
}
