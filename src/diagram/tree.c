#include "config.h"

#include "diagram/tree.h"

#include "base/number.h"

static void measure_layer(tree *view, uint32_t layer)
{
    const dictionary *words = graph_dictionary(view->steps);
    int widest = 0;
    uint32_t most_siblings = 0;
    for (node_id node = layers_start(view->search, layer);
         node < layers_start(view->search, layer + 1); node++) {
        int width = dictionary_width(words, tree_node(view, node)->word);
        widest = NUMBER_MAX(widest, width);
        if (layer > 0)
            most_siblings = NUMBER_MAX(most_siblings,
                                       tree_node(view, tree_node(view, node)->parent)->child_count);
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
    view->node_count = layers_count(view->search);
    MEMORY_RESERVE(view->nodes, view->node_capacity, view->node_count);
    for (size_t node = known; node < view->node_count; node++) {
        const layer_node *place = tree_node(view, (node_id)node);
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
    return tree_node(view, 0)->word;
}

word_id tree_selected(const tree *view)
{
    return tree_node(view, view->selected)->word;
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
    while (tree_selected_layer(view) > depth)
        view->selected = tree_node(view, view->selected)->parent;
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
        view->nodes[tree_node(view, node)->parent].descendants += view->nodes[node].descendants + 1;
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
            view->nodes[tree_node(view, node)->parent].flags &= (uint8_t)~NODE_JOINS;
    }
    view->marked = view->stale = true;
}

void tree_select(tree *view, node_id node)
{
    view->selected = node;
    view->wanted_layer = tree_selected_layer(view);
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
        view->selected = tree_node(view, view->selected)->parent;
    set_depth(view, tree_node(view, layers_node_of(view->search, view->goal))->layer);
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
    tree_select(view, node);
    return TREE_FOUND;
}

bool tree_toggle(tree *view)
{
    uint32_t layer = tree_selected_layer(view);
    if (layer == view->depth && tree_is_whole(view))
        return false;
    if (tree_node(view, view->selected)->child_count == 0)
        return false;
    if (layer == view->depth)
        tree_grow(view, 1);
    view->nodes[view->selected].flags ^= NODE_OPENED;
    view->wanted_layer = layer + 1;
    view->only_marked = false;
    view->stale = true;
    return true;
}
