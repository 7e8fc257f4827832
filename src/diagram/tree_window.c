#include "config.h"

#include "diagram/tree_window.h"

#include "base/number.h"
#include "solver/steps/graph.h"

enum {
    MARK_WIDTH = 1,
    JOINT_WIDTH = 4,   /* room for " ─┬─" */
    LEAST_PITCH = 12,  /* room for a heading such as "1,032 words" */
    MOST_SPREAD = 20,  /* the pitch that a wide window spreads short words to */
    SPREAD_LAYERS = 8, /* words are spread only as far as leaves room for this many layers */
    GOAL_GAP = 2,      /* between a word and the label "goal" */
    EDGE_WIDTH = 1,    /* room for "…" */
    STACK_JOINT = 3,   /* room for " ─┐" */
    LANE_WIDTH = 2,
};

int tree_least_pitch(const struct tree *tree)
{
    return number_clamp(tree->width / SPREAD_LAYERS, LEAST_PITCH, MOST_SPREAD);
}

int tree_lane(const struct tree *tree, uint32_t layer)
{
    return tree->pending != NODE_NONE && layer == tree->depth ? LANE_WIDTH : 0;
}

int tree_pitch(const struct tree *tree, uint32_t layer)
{
    const layer_width *width = &tree->widths[layer];
    return NUMBER_MAX(MARK_WIDTH + width->word + width->count + JOINT_WIDTH +
                          tree_lane(tree, layer + 1),
                      tree_least_pitch(tree));
}

/* The columns that a layer takes when it is the last in sight. */
static int end_width(const struct tree *tree, uint32_t layer)
{
    return NUMBER_MAX(MARK_WIDTH + tree->widths[layer].word + GOAL_GAP + text_width(_("goal")),
                      tree_least_pitch(tree) - 1) +
           EDGE_WIDTH;
}

int tree_stack_width(const struct tree *tree)
{
    int widest = 0;
    for (uint32_t layer = 0; layer <= tree->depth; layer++)
        widest = NUMBER_MAX(widest, tree->widths[layer].word);
    int width = MARK_WIDTH + widest + STACK_JOINT;
    return tree->depth > 0 &&
                   width + tree_pitch(tree, tree->depth - 1) + end_width(tree, tree->depth) <=
                       tree->width
               ? width
               : 0;
}

static uint32_t first_layer_with(const struct tree *tree, uint32_t last)
{
    uint32_t first = last;
    for (int used = end_width(tree, last), stack = tree_stack_width(tree); first > 0; first--) {
        used += tree_pitch(tree, first - 1);
        if (used + (first > 1 ? stack : 0) > tree->width)
            break;
    }
    return first;
}

/* Higher for a better word to move to; 0 for one that may not be. */
static uint64_t appeal(const struct tree *tree, node_id node)
{
    const fold_node *state = &tree->nodes[node];
    bool marked = state->flags & NODE_MARKED, shown = state->flags & NODE_SHOWN;
    if ((state->flags & NODE_SECRET) || (tree->only_marked && !marked))
        return 0;

    uint64_t rank = 4U * marked + 2U * (marked && !(state->flags & NODE_JOINS)) + shown;
    return rank << 33 | (shown ? UINT32_MAX - state->row : state->descendants + 2);
}

/* False when none of these nodes may be selected. */
static bool select_best(struct tree *tree, node_id first, node_id end)
{
    node_id best = first;
    for (node_id node = first; node < end; node++)
        if (appeal(tree, node) > appeal(tree, best))
            best = node;
    if (first == end || appeal(tree, best) == 0)
        return false;
    tree_select(tree, best);
    return true;
}

/* When growth leaves the selection behind, it moves out along a branch, or else to another. */
static void bring_selection_to(struct tree *tree, uint32_t layer)
{
    while (tree_selected_layer(tree) < layer) {
        const layer_node *parent = tree_node(tree, tree->selected);
        if (((tree->nodes[tree->selected].flags & NODE_JOINS) ||
             !select_best(tree, parent->first_child, parent->first_child + parent->child_count)) &&
            !select_best(tree, layers_start(tree->layers, layer),
                         layers_start(tree->layers, layer + 1)))
            return;
    }
}

void tree_choose_layers(struct tree *tree, int width)
{
    tree->width = width;
    uint32_t wanted = tree->wanted_layer;
    uint32_t first = NUMBER_MAX(tree->first_layer, first_layer_with(tree, wanted));
    first = NUMBER_MIN(NUMBER_MIN(first, wanted), first_layer_with(tree, tree->depth));
    if (tree->pending == NODE_NONE && (wanted > tree_selected_layer(tree) + 1 ||
                                       !(tree->nodes[tree->selected].flags & NODE_OPENED)))
        bring_selection_to(tree, first);
    tree->wanted_layer = wanted;
    first = NUMBER_MIN(first, tree_selected_layer(tree));
    first = NUMBER_MAX(first, first_layer_with(tree, tree_selected_layer(tree)));
    uint32_t last = NUMBER_MAX(first, tree_selected_layer(tree));
    while (last < tree->depth && first_layer_with(tree, last + 1) <= first)
        last++;
    tree->stale = tree->stale || first != tree->first_layer || last != tree->last_layer;
    tree->first_layer = first;
    tree->last_layer = last;
}

/* The new words of the word in hand must be in sight, and then those that it reaches a second time,
 * as far as the rows go. */
static void flag_the_turn(struct tree *tree, bool is_needed)
{
    const layer_node *taken = tree_node(tree, tree->selected);
    uint32_t rows = tree->pending == NODE_NONE ? 0 : (uint32_t)tree->rows;
    uint32_t children =
        NUMBER_MIN(taken->child_count, rows - NUMBER_MIN(rows / 3, (uint32_t)tree->second.count));
    uint32_t others =
        NUMBER_MIN((uint32_t)tree->second.count, rows - NUMBER_MAX(children, rows > 0));
    for (uint32_t i = 0; i < children + others; i++) {
        uint8_t *flags =
            &tree->nodes[i < children ? taken->first_child + i : tree->second.words[i - children]]
                 .flags;
        *flags = (uint8_t)(is_needed ? *flags | NODE_NEEDED : *flags & ~NODE_NEEDED);
    }
}

void tree_fit(struct tree *tree, int width, int rows)
{
    rows = NUMBER_MAX(rows, 1);
    tree->stale = tree->stale || rows != tree->rows;
    tree->rows = rows;
    tree_choose_layers(tree, width);
    if (tree->stale) {
        fold_request request = {tree->layers,     graph_dictionary(tree->graph),
                                tree->nodes,      tree->first_layer,
                                tree->last_layer, (uint32_t)rows,
                                tree->selected,   tree->pending,
                                tree->only_marked};
        flag_the_turn(tree, true);
        tree->total_rows = fold_tree(&request, &tree->shown);
        flag_the_turn(tree, false);
        tree->stale = false;
    }
    const fold_node *state = &tree->nodes[tree->selected];
    int row = (int)state->row;
    /* An opened word's children are brought into sight with it, as far as they fit. */
    int last = state->flags & NODE_OPENED ? row + NUMBER_MIN((int)state->rows, rows) - 1 : row;
    int top = number_clamp((int)tree->top, last - rows + 1, row);
    tree->top = (uint32_t)number_clamp(top, 0, (int)tree->total_rows - rows);
}

/* The word shown on a row that is nearest to a layer. */
static node_id nearest_on_row(const struct tree *tree, uint32_t row, uint32_t layer)
{
    node_id best = NODE_NONE;
    for (size_t i = 0; i < tree->shown.count; i++) {
        node_id node = tree->shown.words[i];
        if (tree->nodes[node].row == row &&
            (best == NODE_NONE || tree_node(tree, node)->layer <= layer))
            best = node;
    }
    return best;
}

void tree_move_rows(struct tree *tree, int rows)
{
    if (tree->stale)
        return;
    int from = (int)tree->nodes[tree->selected].row;
    int to = number_clamp(from + rows, 0, (int)tree->total_rows - 1);
    /* Stay in the layer if it has a word that way: the nearest at or past the row, else the last
     * before it. */
    node_id best = NODE_NONE;
    for (size_t i = 0; i < tree->shown.count; i++) {
        node_id node = tree->shown.words[rows > 0 ? i : tree->shown.count - 1 - i];
        int row = (int)tree->nodes[node].row;
        if (tree_node(tree, node)->layer != tree_selected_layer(tree) ||
            (row - from) * (long)rows <= 0)
            continue;
        best = node;
        if ((row - to) * (long)rows >= 0)
            break;
    }
    if (best == NODE_NONE && to != from)
        best = nearest_on_row(tree, (uint32_t)to, tree_selected_layer(tree));
    if (best != NODE_NONE)
        tree_select(tree, best);
}

void tree_move_to_parent(struct tree *tree)
{
    if (tree->selected != 0)
        tree_select(tree, tree_node(tree, tree->selected)->parent);
}

void tree_move_to_child(struct tree *tree)
{
    const layer_node *parent = tree_node(tree, tree->selected);
    if (parent->layer < tree->depth)
        select_best(tree, parent->first_child, parent->first_child + parent->child_count);
}

void tree_move_home(struct tree *tree)
{
    tree_select(tree, 0);
}

void tree_move_to_end(struct tree *tree)
{
    tree->wanted_layer = tree->depth;
    tree_fit(tree, tree->width, tree->rows);
    tree_select(tree, nearest_on_row(tree, tree->total_rows - 1, tree->depth));
}
