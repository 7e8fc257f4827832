#include "config.h"

#include "diagram/tree.h"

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

static const layer_node *node_at(const tree *view, node_id node)
{
    return &layers_nodes(view->search)[node];
}

static void measure_layer(tree *view, uint32_t layer)
{
    const dictionary *words = graph_dictionary(view->steps);
    int widest = 0;
    uint32_t most_siblings = 0;
    for (node_id node = layers_start(view->search, layer);
         node < layers_start(view->search, layer + 1); node++) {
        int width = dictionary_width(words, node_at(view, node)->word);
        widest = NUMBER_MAX(widest, width);
        if (layer > 0)
            most_siblings =
                NUMBER_MAX(most_siblings, node_at(view, node_at(view, node)->parent)->child_count);
    }
    MEMORY_RESERVE(view->widths, view->width_capacity, (size_t)layer + 1);
    view->widths[layer] = (layer_width){.word = widest};
    if (layer > 0)
        view->widths[layer - 1].count = 2 + (int)strlen(number_grouped(most_siblings).text);
}

/* Catches up with the words that the search has reached since the last call. */
static void take_in_new_words(tree *view)
{
    size_t known = view->node_count;
    view->node_count = layers_start(view->search, layers_depth(view->search) + 1);
    MEMORY_RESERVE(view->nodes, view->node_capacity, view->node_count);
    for (size_t node = known; node < view->node_count; node++) {
        const layer_node *place = node_at(view, (node_id)node);
        bool secret = node > 0 && ((view->goal_is_secret && place->word == view->goal) ||
                                   (view->nodes[place->parent].flags & NODE_SECRET));
        view->nodes[node] = (fold_node){.flags = secret ? NODE_SECRET : 0};
    }
    for (size_t i = 0; i < view->own.count; i++) {
        node_id node = layers_node_of(view->search, view->own.words[i]);
        if (node != NODE_NONE)
            view->nodes[node].flags |= NODE_OWN;
    }
    for (; view->width_count <= layers_depth(view->search); view->width_count++)
        measure_layer(view, (uint32_t)view->width_count);
}

tree *tree_new(graph *steps, word_id root, word_id goal, bool goal_is_secret, word_span own)
{
    tree *view = memory_new(1, sizeof *view);
    view->steps = steps;
    view->search = layers_new(steps, root);
    view->goal = goal;
    view->goal_is_secret = goal_is_secret;
    view->stale = true;
    for (size_t i = 0; i < own.count; i++)
        word_run_add(&view->own, own.words[i]);
    take_in_new_words(view);
    return view;
}

void tree_free(tree *view)
{
    if (!view)
        return;
    layers_free(view->search);
    free(view->nodes);
    free(view->widths);
    free(view->own.words);
    free(view->shown.words);
    free(view);
}

word_id tree_root(const tree *view)
{
    return node_at(view, 0)->word;
}

word_id tree_selected(const tree *view)
{
    return node_at(view, view->selected)->word;
}

static uint32_t selected_layer(const tree *view)
{
    return node_at(view, view->selected)->layer;
}

bool tree_shows_goal(const tree *view)
{
    return !view->goal_is_secret &&
           layers_node_of(view->search, view->goal) < layers_start(view->search, view->depth + 1);
}

static void set_depth(tree *view, uint32_t depth)
{
    view->depth = view->wanted_layer = depth;
    view->stale = true;
    while (selected_layer(view) > depth)
        view->selected = node_at(view, view->selected)->parent;
    if (view->marked && !tree_shows_goal(view))
        view->marked = view->only_marked = false;
    unsigned lost = view->marked ? 0 : NODE_MARKED | NODE_JOINS;
    node_id newest = layers_start(view->search, depth);
    node_id end = layers_start(view->search, depth + 1);
    for (node_id node = 0; node < view->node_count; node++) {
        view->nodes[node].descendants = 0;
        view->nodes[node].flags &= (uint8_t) ~(lost | (node >= newest ? NODE_OPENED : 0));
    }
    for (node_id node = end; node-- > 1;)
        view->nodes[node_at(view, node)->parent].descendants += view->nodes[node].descendants + 1;
}

bool tree_is_whole(tree *view)
{
    if (view->depth < layers_depth(view->search))
        return false;
    bool grew = layers_grow(view->search);
    take_in_new_words(view);
    return !grew;
}

void tree_grow(tree *view, uint32_t count)
{
    while (layers_depth(view->search) < view->depth + count && layers_grow(view->search))
        continue;
    take_in_new_words(view);
    set_depth(view, NUMBER_MIN(view->depth + count, layers_depth(view->search)));
}

void tree_shrink(tree *view)
{
    if (view->depth > 0)
        set_depth(view, view->depth - 1);
}

void tree_mark(tree *view, const ladders *set)
{
    /* Any word one layer nearer the root than a marked word, and next to it, is marked too. So a
     * marked word's parent is, and the marks hang together. */
    rung_id goal = ladders_layer_start(set, ladders_steps(set));
    for (rung_id rung = 0; rung <= goal; rung++) {
        node_id node = layers_node_of(view->search, ladders_word(set, rung));
        view->nodes[node].flags |= rung == goal ? NODE_MARKED : NODE_MARKED | NODE_JOINS;
        if (node > 0)
            view->nodes[node_at(view, node)->parent].flags &= (uint8_t)~NODE_JOINS;
    }
    view->marked = view->stale = true;
}

static void select_node(tree *view, node_id node)
{
    view->selected = node;
    view->wanted_layer = selected_layer(view);
    view->only_marked = view->only_marked && (view->nodes[node].flags & NODE_MARKED);
    view->stale = view->stale || !(view->nodes[node].flags & NODE_SHOWN);
}

void tree_show_only_marked(tree *view, bool only)
{
    view->only_marked = only && view->marked;
    view->stale = true;
    if (!view->only_marked)
        return;
    while (!(view->nodes[view->selected].flags & NODE_MARKED))
        view->selected = node_at(view, view->selected)->parent;
    set_depth(view, node_at(view, layers_node_of(view->search, view->goal))->layer);
}

tree_finding tree_find(tree *view, word_id word)
{
    uint32_t layer = layers_reach(view->search, word);
    take_in_new_words(view);
    if (layer == STEPS_NONE)
        return TREE_ELSEWHERE;
    node_id node = layers_node_of(view->search, word);
    if (view->nodes[node].flags & NODE_SECRET)
        return TREE_SECRET;
    if (layer > view->depth)
        set_depth(view, layer);
    select_node(view, node);
    return TREE_FOUND;
}

bool tree_toggle(tree *view)
{
    uint32_t layer = selected_layer(view);
    if (layer == view->depth && tree_is_whole(view))
        return false;
    if (node_at(view, view->selected)->child_count == 0)
        return false;
    if (layer == view->depth)
        tree_grow(view, 1);
    view->nodes[view->selected].flags ^= NODE_OPENED;
    view->wanted_layer = layer + 1;
    view->only_marked = false;
    view->stale = true;
    return true;
}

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
        dictionary_is_flagged(graph_dictionary(view->steps), node_at(view, node)->word))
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
    select_node(view, best);
    return true;
}

/* When growth leaves the selection behind, it moves out along a branch, or else to another. */
static void bring_selection_to(tree *view, uint32_t layer)
{
    while (selected_layer(view) < layer) {
        const layer_node *parent = node_at(view, view->selected);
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
    if (wanted > selected_layer(view) + 1 || !(view->nodes[view->selected].flags & NODE_OPENED))
        bring_selection_to(view, first);
    view->wanted_layer = wanted;
    first = NUMBER_MIN(first, selected_layer(view));
    first = NUMBER_MAX(first, first_layer_with(view, selected_layer(view)));
    uint32_t last = NUMBER_MAX(first, selected_layer(view));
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
            (best == NODE_NONE || node_at(view, node)->layer <= layer))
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
        if (node_at(view, node)->layer != selected_layer(view) || (row - from) * (long)rows <= 0)
            continue;
        best = node;
        if ((row - to) * (long)rows >= 0)
            break;
    }
    if (best == NODE_NONE && to != from)
        best = nearest_on_row(view, (uint32_t)to, selected_layer(view));
    if (best != NODE_NONE)
        select_node(view, best);
}

void tree_move_to_parent(tree *view)
{
    if (view->selected != 0)
        select_node(view, node_at(view, view->selected)->parent);
}

void tree_move_to_child(tree *view)
{
    const layer_node *parent = node_at(view, view->selected);
    if (parent->layer < view->depth)
        select_best(view, parent->first_child, parent->first_child + parent->child_count);
}

void tree_move_home(tree *view)
{
    select_node(view, 0);
}

void tree_move_to_end(tree *view)
{
    view->wanted_layer = view->depth;
    tree_fit(view, view->width, view->rows);
    select_node(view, nearest_on_row(view, view->total_rows - 1, view->depth));
}
