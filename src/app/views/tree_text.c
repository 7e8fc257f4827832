#include "config.h"

#include "app/views/tree_text.h"

#include "app/views/race_text.h"
#include "base/number.h"
#include "diagram/tree_chart.h"
#include "puzzle/explain.h"

enum { PARENTS_NAMED = 40, LONG_CAPTION = 60 };

void tree_text_caption(const tree_browser *browser, int width, buffer *out)
{
    const struct tree *tree = browser->tree;
    if (browser->race || browser->is_zoomed_out || browser->coming) {
        if (tree_browser_is_busy(browser))
            buffer_add(out, _("searching…"));
        else if (browser->race)
            buffer_printf(out, _("turn %s"),
                          GROUPED(NUMBER_MIN(browser->race_turn, browser->race->turns)));
        else
            race_text_flood(browser, out);
        return;
    }
    if (browser->meeting) {
        buffer_printf(out, _("round %zu of %zu"), browser->cones.rounds,
                      browser->meeting->turns.count);
        return;
    }
    if (browser->taken > 0) {
        uint32_t layer = trace_taken(&browser->trace, browser->taken - 1)->layer;
        buffer_add(out, COUNTED("%s word taken", "%s words taken", browser->taken));
        buffer_add(out, " · ");
        /* TRANSLATORS: Which word of its layer is in hand, as in "3 of 12 in layer 2". */
        buffer_printf(out, _("%s of %s in layer %u"),
                      GROUPED(browser->taken - layers_start(tree->layers, layer)),
                      GROUPED(layers_size(tree->layers, layer)), layer);
        return;
    }
    if (tree->depth == 0)
        return;
    bool is_part = tree->first_layer > 0 || tree->last_layer < tree->depth;
    buffer_printf(out, is_part ? _("layers %u–%u of %u") : _("layers %u–%u"), tree->first_layer,
                  tree->last_layer, tree->depth);
    uint32_t in_sight = tree_chart_words_in_sight(tree);
    uint32_t size = layers_size(tree->layers, tree->last_layer);
    if (tree->only_marked || width < LONG_CAPTION || in_sight < size)
        buffer_add(out, " · ");
    if (tree->only_marked)
        buffer_add(out, width < LONG_CAPTION ? _("only *") : _("shortest ladders only"));
    else if (width < LONG_CAPTION)
        buffer_printf(out, _("%u of %s"), in_sight, GROUPED(size));
    else if (in_sight < size)
        buffer_printf(out,
                      tree->last_layer == tree->depth ? _("showing %u of the %s new words")
                                                      : _("showing %u of the %s words"),
                      in_sight, GROUPED(size));
    if (!browser->shows_rare && width >= LONG_CAPTION)
        buffer_printf(out, " · %s", _("everyday words"));
}

static void describe_both_ends(tree_browser *browser, buffer *out)
{
    const struct board *board = browser->board;
    uint32_t from_start = meeting_visited(browser->meeting, FROM_START, browser->cones.rounds);
    uint32_t from_goal = meeting_visited(browser->meeting, FROM_GOAL, browser->cones.rounds);
    buffer_printf(out,
                  PLURAL("Visited %s word from %s and %s from %s",
                         "Visited %s words from %s and %s from %s", from_start),
                  GROUPED(from_start), board_name(board, tree_root(browser->tree)).text,
                  GROUPED(from_goal), board_name(board, browser->goal).text);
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
        buffer names = {0};
        explain_words(browser->board, (word_span){parents.words, kept}, PARENTS_NAMED,
                      EXPLAIN_COMMAS, &names);
        buffer_add(out, " · ");
        buffer_printf(out, _("from %s"), names.bytes);
        buffer_free(&names);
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
    buffer_add(out, " · ");
    if (!ladders) {
        buffer_printf(out, _("no way to %s"), board_name(board, browser->goal).text);
        return;
    }
    rung_id rung = ladders_rung_of(ladders, word);
    uint32_t layer = layers_reach(browser->tree->layers, word);
    uint32_t steps = rung != RUNG_NONE ? ladders_steps(ladders) - layer
                                       : search_steps(board->search, word, browser->goal);
    buffer_printf(out, "%s · ",
                  steps == 0 ? _("the goal") : COUNTED("%s step to go", "%s steps to go", steps));
    if (ladders_count(ladders) == 1)
        buffer_add(out, rung == RUNG_NONE ? _("off the one shortest ladder")
                                          : _("on the one shortest ladder"));
    else
        buffer_printf(out, _("on %s of %s ladders"),
                      GROUPED(rung == RUNG_NONE ? 0 : ladders_count_through(ladders, rung)),
                      GROUPED(ladders_count(ladders)));
}

static void describe_turn(const tree_browser *browser, buffer *out)
{
    const struct board *board = browser->board;
    trace_chart turn = tree_browser_turn(browser);
    word_run again = {0};
    trace_chart_neighbours(&turn, FATE_ANOTHER_PARENT, &again);
    text_word taken = board_name(board, trace_taken(turn.trace, turn.turn)->word);
    if (trace_taken(turn.trace, turn.turn)->word != tree_selected(browser->tree)) {
        buffer_add(out, _("A word that is kept from you is taken from the queue."));
    } else if (again.count > 0) {
        const layer_node *nodes = layers_nodes(turn.trace->layers);
        const layer_node *first = &nodes[layers_node_of(turn.trace->layers, *again.words)];
        buffer_printf(out, _("%s gets another parent: %s reached it first, but %s is as near."),
                      board_name(board, first->word).text,
                      board_name(board, nodes[first->parent].word).text, taken.text);
    } else {
        buffer_printf(
            out, _("%s is taken from the front of the queue, and its new words join the back."),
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
                   _("Keeping both parents is what finds all the shortest ladders, not just one."));
    free(again.words);
}

void tree_text_describe(tree_browser *browser, buffer *out)
{
    if (browser->is_zoomed_out && !browser->meeting && flood_is_ready(browser->flood) &&
        browser->picked == WORD_NONE) {
        buffer_printf(out,
                      PLURAL("The dot is %s word. Each ring is a step further from %s.",
                             "The dots are %s words. Each ring is a step further from %s.",
                             browser->flood->words.count),
                      GROUPED(browser->flood->words.count),
                      board_name(browser->board, browser->flood->start).text);
        return;
    }
    if (browser->is_zoomed_out && browser->picked != WORD_NONE && flood_is_ready(browser->flood) &&
        browser->flood->indexes[browser->picked]) {
        race_text_picked(browser, out);
        return;
    }
    if (browser->meeting) {
        describe_both_ends(browser, out);
        return;
    }
    if (browser->taken > 0) {
        describe_turn(browser, out);
        return;
    }
    word_id word = tree_selected(browser->tree);
    buffer_printf(out, _("%s  layer %s"), board_name(browser->board, word).text,
                  number_grouped(layers_reach(browser->tree->layers, word)).text);
    describe_parents(browser, word, out);
    describe_prospects(browser, word, out);
}

static void conclude_both_ends(tree_browser *browser, buffer *out)
{
    const struct meeting *meeting = browser->meeting;
    if (!meeting->met) {
        buffer_add(out, _("One end has run out of words, so they never meet."));
        return;
    }
    /* The words where they meet are counted once. */
    const struct layers *far = meeting->sides[FROM_GOAL];
    uint32_t together = layers_count(meeting->sides[FROM_START]);
    for (node_id node = 0; node < layers_count(far); node++)
        together +=
            layers_node_of(meeting->sides[FROM_START], layers_nodes(far)[node].word) == NODE_NONE;
    buffer_printf(out, _("They meet after %s words in all; one end alone needs %s."),
                  GROUPED(together), GROUPED(browser->visited_alone));
    if (together >= browser->visited_alone)
        buffer_sentence(out, _("Here the layers hardly grow, so there was little to save."));
}

void tree_text_conclude(tree_browser *browser, bool has_signs, buffer *out)
{
    struct tree *tree = browser->tree;
    const struct board *board = browser->board;
    if (browser->race)
        return;
    if (browser->taken > 0 && !browser->is_zoomed_out)
        explain_turn(browser, out);
    if (!tree_browser_has_arrived(browser))
        return;
    if (browser->meeting) {
        conclude_both_ends(browser, out);
    } else if (tree->marked) {
        buffer_printf(out, _("%s is in layer %u."), board_name(board, browser->goal).text,
                      ladders_steps(tree_browser_ladders(browser)));
        if (has_signs && !browser->is_zoomed_out)
            buffer_sentence(out, _("* marks the shortest ladders."));
    } else {
        uint32_t size = layers_start(tree->layers, tree->depth + 1);
        buffer_printf(out,
                      browser->shows_rare
                          ? PLURAL("That is the whole island: %s word.",
                                   "That is the whole island: %s words.", size)
                          : PLURAL("Everyday words reach no further: %s word.",
                                   "Everyday words reach no further: %s words.", size),
                      GROUPED(size));
        if (browser->goal != WORD_NONE && !browser->secret)
            buffer_sentence(out, _("There is no ladder to %s."),
                            board_name(board, browser->goal).text);
    }
}
