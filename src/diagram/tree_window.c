#include "config.h"

#include "diagram/tree_window.h"

#include "base/number.h"

enum {
    MARK_WIDTH = 1,
    JOINT_WIDTH = 4,   /* " ─┬─" */
    LEAST_PITCH = 12,  /* for a heading such as "1,032 words" */
    MOST_SPREAD = 20,  /* the pitch that a wide window spreads short words to */
    SPREAD_LAYERS = 8, /* that it must still have room for */
    LAST_EXTRA = 6,    /* for "  goal" */
    EDGE_WIDTH = 1,    /* for "…" */
};

int tree_least_pitch(const tree *view)
{
    return number_clamp(view->width / SPREAD_LAYERS, LEAST_PITCH, MOST_SPREAD);
}

int tree_pitch(const tree *view, uint32_t layer)
{
    const layer_width *width = &view->widths[layer];
    return NUMBER_MAX(MARK_WIDTH + width->word + width->count + JOINT_WIDTH,
                      tree_least_pitch(view));
}

/* The columns that a layer takes when it is the last in sight. */
static int end_width(const tree *view, uint32_t layer)
{
    return NUMBER_MAX(MARK_WIDTH + view->widths[layer].word + LAST_EXTRA,
                      tree_least_pitch(view) - 1) +
           EDGE_WIDTH;
}

static uint32_t first_layer_with(const tree *view, uint32_t last)
{
    uint32_t first = last;
    for (int used = end_width(view, last); first > 0; first--) {
        used += tree_pitch(view, first - 1);
        if (used > view->width)
            break;
    }
    return first;
}

/* Higher for a better word to move to; 0 for one that may not be. */
static uint64_t appeal(const tree *view, node_id node)
{
    const fold_node *state = &view->nodes[node];
    bool marked = state->flags & NODE_MARKED, shown = state->flags & NODE_SHOWN;
    if ((state->flags & NODE_SECRET) || (view->only_marked && !marked))
        return 0;
    if (!marked && !shown &&
        dictionary_is_flagged(graph_dictionary(view->steps), tree_node(view, node)->word))
        return 1;
    uint64_t rank = 4U * marked + 2U * (marked && !(state->flags & NODE_JOINS)) + shown;
    return rank << 33 | (shown ? UINT32_MAX - state->row : state->descendants + 2);
}

/* False when none of these nodes may be selected. */
static bool select_best(tree *view, node_id first, node_id end)
{
    node_id best = first;
    for (node_id node = first; node < end; node++)
        if (appeal(view, node) > appeal(view, best))
            best = node;
    if (first == end || appeal(view, best) == 0)
        return false;
    tree_select(view, best);
    return true;
}

/* When growth leaves the selection behind, it moves out along a branch, or else to another. */
static void bring_selection_to(tree *view, uint32_t layer)
{
    while (tree_selected_layer(view) < layer) {
        const layer_node *parent = tree_node(view, view->selected);
        if (((view->nodes[view->selected].flags & NODE_JOINS) ||
             !select_best(view, parent->first_child, parent->first_child + parent->child_count)) &&
            !select_best(view, layers_start(view->search, layer),
                         layers_start(view->search, layer + 1)))
            return;
    }
}

static void choose_layers(tree *view)
{
    uint32_t wanted = view->wanted_layer;
    uint32_t first = NUMBER_MAX(view->first_layer, first_layer_with(view, wanted));
    first = NUMBER_MIN(NUMBER_MIN(first, wanted), first_layer_with(view, view->depth));
    if (wanted > tree_selected_layer(view) + 1 ||
        !(view->nodes[view->selected].flags & NODE_OPENED))
        bring_selection_to(view, first);
    view->wanted_layer = wanted;
    first = NUMBER_MIN(first, tree_selected_layer(view));
    first = NUMBER_MAX(first, first_layer_with(view, tree_selected_layer(view)));
    uint32_t last = NUMBER_MAX(first, tree_selected_layer(view));
    while (last < view->depth && first_layer_with(view, last + 1) <= first)
        last++;
    view->stale = view->stale || first != view->first_layer || last != view->last_layer;
    view->first_layer = first;
    view->last_layer = last;
}

void tree_fit(tree *view, int width, int rows)
{
    rows = NUMBER_MAX(rows, 1);
    view->stale = view->stale || rows != view->rows;
    view->width = width;
    view->rows = rows;
    choose_layers(view);
    if (view->stale) {
        fold_request request = {view->search,     graph_dictionary(view->steps),
                                view->nodes,      view->first_layer,
                                view->last_layer, (uint32_t)rows,
                                view->selected,   view->only_marked};
        view->total_rows = fold_tree(&request, &view->shown);
        view->stale = false;
    }
    const fold_node *state = &view->nodes[view->selected];
    int row = (int)state->row;
    /* An opened word's children are brought into sight with it, as far as they fit. */
    int last = state->flags & NODE_OPENED ? row + NUMBER_MIN((int)state->rows, rows) - 1 : row;
    int top = number_clamp((int)view->top, last - rows + 1, row);
    view->top = (uint32_t)number_clamp(top, 0, (int)view->total_rows - rows);
}

/* The word shown on a row that is nearest to a layer. */
static node_id nearest_on_row(const tree *view, uint32_t row, uint32_t layer)
{
    node_id best = NODE_NONE;
    for (size_t i = 0; i < view->shown.count; i++) {
        node_id node = view->shown.words[i];
        if (view->nodes[node].row == row &&
            (best == NODE_NONE || tree_node(view, node)->layer <= layer))
            best = node;
    }
    return best;
}

void tree_move_rows(tree *view, int rows)
{
    if (view->stale)
        return;
    int from = (int)view->nodes[view->selected].row;
    int to = number_clamp(from + rows, 0, (int)view->total_rows - 1);
    /* Stay in the layer if it has a word that way: the nearest at or past the row, else the last
     * before it. */
    node_id best = NODE_NONE;
    for (size_t i = 0; i < view->shown.count; i++) {
        node_id node = view->shown.words[rows > 0 ? i : view->shown.count - 1 - i];
        int row = (int)view->nodes[node].row;
        if (tree_node(view, node)->layer != tree_selected_layer(view) ||
            (row - from) * (long)rows <= 0)
            continue;
        best = node;
        if ((row - to) * (long)rows >= 0)
            break;
    }
    if (best == NODE_NONE && to != from)
        best = nearest_on_row(view, (uint32_t)to, tree_selected_layer(view));
    if (best != NODE_NONE)
        tree_select(view, best);
}

void tree_move_to_parent(tree *view)
{
    if (view->selected != 0)
        tree_select(view, tree_node(view, view->selected)->parent);
}

void tree_move_to_child(tree *view)
{
    const layer_node *parent = tree_node(view, view->selected);
    if (parent->layer < view->depth)
        select_best(view, parent->first_child, parent->first_child + parent->child_count);
}

void tree_move_home(tree *view)
{
    tree_select(view, 0);
}

void tree_move_to_end(tree *view)
{
    view->wanted_layer = view->depth;
    tree_fit(view, view->width, view->rows);
    tree_select(view, nearest_on_row(view, view->total_rows - 1, view->depth));
}
