/* Shares the Tree view's room among its pictures. */
#include "config.h"

#include "app/views/tree_browser.h"
#include "base/number.h"
#include "diagram/strip.h"
#include "diagram/tree_chart.h"
#include "diagram/tree_window.h"

enum { LEAST_TREE_ROWS = 5, ROOMY_HEIGHT = 30 };

static void draw_turn(tree_browser *browser, int width, int height, picture *drawn)
{
    int panel = TRACE_CHART_ROWS + (height >= ROOMY_HEIGHT ? 3 : 1);
    int top = height - panel > LEAST_TREE_ROWS ? height - panel : 0;
    if (top > 0)
        tree_chart_draw(browser->tree, NULL, width, top - 1, drawn);
    trace_chart turn = tree_browser_turn(browser);
    for (size_t i = 0; i < drawn->count; i++)
        drawn->cells[i].selected = drawn->cells[i].word == tree_browser_word(browser) &&
                                   *picture_text(drawn, &drawn->cells[i]) != '+';
    trace_chart_draw(&turn, top, width, height - top, drawn);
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
    if (tree->first_layer > 0 ||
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

void tree_browser_draw(tree_browser *browser, int width, int height, picture *drawn)
{
    if (browser->meeting)
        meeting_map_draw(&browser->cones, width, height, drawn);
    else if (browser->taken > 0)
        draw_turn(browser, width, height, drawn);
    else
        draw_tree(browser, width, height, drawn);
}
