#include "config.h"

#include "app/views/tree_picture.h"

#include "app/views/tree_browser.h"
#include "base/number.h"
#include "diagram/flood/race_chart.h"
#include "diagram/strip.h"
#include "diagram/tree_chart.h"
#include "diagram/tree_window.h"

enum { LEAST_TREE_ROWS = 5, ROOMY_HEIGHT = 30 };

/* A short window is all tree. */
static void draw_turn(tree_browser *browser, int width, int height, picture *drawn)
{
    trace_chart turn = tree_browser_turn(browser);
    int panel = height > 2 * LEAST_TREE_ROWS ? trace_chart_rows(&turn, height >= ROOMY_HEIGHT) : 0;
    tree_chart_draw(browser->tree, NULL, width, height - panel - (panel > 0), drawn);
    if (panel > 0)
        trace_chart_draw(&turn, height - panel, width, panel, drawn);
}

/* A shortest ladder through the selected word if it is on one, or else the way to that word. */
static void add_selected_ladder(const tree_browser *browser, word_run *out)
{
    const struct tree *tree = browser->tree;
    const struct ladders *ladders = tree->marked ? tree_browser_ladders(browser) : NULL;
    rung_id rung = ladders ? ladders_rung_of(ladders, tree_selected(tree)) : RUNG_NONE;
    out->count =
        (size_t)(rung == RUNG_NONE ? tree_selected_layer(tree) : ladders_steps(ladders)) + 1;
    MEMORY_RESERVE(out->words, out->capacity, out->count);
    if (rung == RUNG_NONE) {
        for (node_id node = tree->selected; node != NODE_NONE; node = tree_node(tree, node)->parent)
            out->words[tree_node(tree, node)->layer] = tree_node(tree, node)->word;
        return;
    }
    ladders_nth(ladders, 0, out->words);
    ladders_thread(ladders, rung, out->words);
    for (size_t i = 0; i < out->count; i++)
        out->words[i] = ladders_word(ladders, out->words[i]);
}

static strip strip_to_show(tree_browser *browser, int width, word_run *ladder)
{
    struct tree *tree = browser->tree;
    if (browser->secret && tree->depth > 0 && !tree_holds_path(tree))
        return strip_of(browser->board->words, word_run_span(&tree->own), width, ROLE_OWN);
    if ((tree->first_layer > 0 && (tree->marked || !tree_stack_width(tree))) ||
        (tree->marked &&
         tree->last_layer < tree_node(tree, layers_node_of(tree->layers, tree->goal))->layer))
        add_selected_ladder(browser, ladder);
    return strip_of(browser->board->words, word_run_span(ladder), width,
                    tree->marked ? ROLE_MARKED : ROLE_PLAIN);
}

/* A ladder that the layers in sight do not hold whole is written out beneath them. */
static void draw_tree(tree_browser *browser, int width, int height, picture *drawn)
{
    struct tree *tree = browser->tree;
    const struct ladders *ladders = tree->marked ? tree_browser_ladders(browser) : NULL;
    tree_choose_layers(tree, width);
    word_run ladder = {0};
    strip line = strip_to_show(browser, width, &ladder);
    line.left = 1;
    int rows =
        line.ladder.count ? number_clamp(strip_height(&line), 0, height - LEAST_TREE_ROWS) : 0;
    bool has_spacer = rows > 0 && height - rows > 2 * LEAST_TREE_ROWS;
    tree_chart_draw(tree, ladders, width, height - rows - has_spacer, drawn);
    if (rows > 0)
        strip_draw(&line, height - rows, rows, drawn);
    free(ladder.words);
}

static dot_kind dot_in(const struct layers *layers, word_id word, node_id taken, node_id reached)
{
    node_id node = layers_node_of(layers, word);
    return node < taken ? DOT_TAKEN : node < reached ? DOT_WAITING : DOT_UNREACHED;
}

static dot_kind dot_at_depth(const struct layers *layers, word_id word, uint32_t depth)
{
    return dot_in(layers, word, layers_start(layers, depth), layers_start(layers, depth + 1));
}

dot_kind tree_picture_dot(const void *context, word_id word)
{
    const tree_browser *browser = context;
    const struct tree *tree = browser->tree;
    if (browser->meeting) {
        dot_kind near =
            dot_at_depth(browser->meeting->sides[FROM_START], word, browser->depths[FROM_START]);
        dot_kind far =
            dot_at_depth(browser->meeting->sides[FROM_GOAL], word, browser->depths[FROM_GOAL]);
        return near || !far ? near : far + 1;
    }
    dot_kind kind = browser->taken > 0 ? dot_in(tree->layers, word, browser->taken, tree->pending)
                                       : dot_at_depth(tree->layers, word, tree->depth);
    return kind && browser->secret &&
                   (tree->nodes[layers_node_of(tree->layers, word)].flags & NODE_SECRET)
               ? DOT_UNREACHED
               : kind;
}

flood_chart tree_picture_flood(const tree_browser *browser, tree_frame frame)
{
    return (flood_chart){browser->flood,
                         0,
                         0,
                         frame.width,
                         frame.height,
                         frame.has_braille,
                         tree_picture_dot,
                         browser,
                         .picked = browser->picked,
                         .names_all = !browser->secret,
                         .hides_picked = browser->picked != tree_browser_word(browser)};
}

static void draw_flood(tree_browser *browser, tree_frame frame, picture *drawn)
{
    flood_chart chart = tree_picture_flood(browser, frame);
    bool has_ladder = browser->meeting ? browser->meeting->met && tree_browser_has_arrived(browser)
                                       : browser->taken == 0 && browser->tree->marked;
    word_run ladder = {0};
    if (has_ladder) {
        word_run_add(&ladder, tree_root(browser->tree));
        ladders_add_first(tree_browser_ladders(browser), &ladder);
    }
    chart.ladder = word_run_span(&ladder);
    flood_chart_draw(&chart, drawn);
    free(ladder.words);
}

void tree_picture_draw(tree_browser *browser, tree_frame frame, picture *drawn)
{
    if ((browser->race || browser->is_zoomed_out) && !flood_is_ready(browser->flood))
        picture_put(drawn, frame.height / 2,
                    NUMBER_MAX(frame.width - text_width(_("Laying out the island…")), 0) / 2,
                    ROLE_QUIET, _("Laying out the island…"));
    else if (browser->race)
        race_chart_draw(&(race_chart){browser->race, browser->flood,
                                      NUMBER_MIN(browser->race_turn, browser->race->turns),
                                      browser->runner, frame.has_braille},
                        frame.width, frame.height, drawn);
    else if (browser->is_zoomed_out)
        draw_flood(browser, frame, drawn);
    else if (browser->meeting)
        meeting_map_draw(&browser->cones, frame.width, frame.height, drawn);
    else if (browser->taken > 0)
        draw_turn(browser, frame.width, frame.height, drawn);
    else
        draw_tree(browser, frame.width, frame.height, drawn);
}
