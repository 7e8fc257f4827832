#include "config.h"

#include "diagram/tree.h"

#include "base/number.h"
#include "solver/steps/graph.h"

static void measure_layer(struct tree *tree, uint32_t layer)
{
    const dictionary *words = graph_dictionary(tree->graph);
    bool are_alike = words->table->letters.count == 0 && words->guest_count == 0 &&
                     !(graph_moves(tree->graph) & MOVES_ADD_DROP);
    int widest = 0;
    uint32_t most_siblings = 0;
    for (node_id node = layers_start(tree->layers, layer);
         node < layers_start(tree->layers, layer + 1); node++) {
        int width =
            are_alike && widest > 0 ? widest : dictionary_width(words, tree_node(tree, node)->word);
        widest = NUMBER_MAX(widest, width);
        if (layer > 0)
            most_siblings = NUMBER_MAX(most_siblings,
                                       tree_node(tree, tree_node(tree, node)->parent)->child_count);
    }
    MEMORY_RESERVE(tree->widths, tree->width_capacity, (size_t)layer + 1);
    tree->widths[layer] = (layer_width){.word = widest};
    if (layer > 0)
        tree->widths[layer - 1].count = 2 + text_width(GROUPED(most_siblings));
}

/* Catches up with the words that the search has reached since the last call. */
static void take_in_new_words(struct tree *tree)
{
    size_t known = tree->node_count;
    tree->node_count = layers_count(tree->layers);
    MEMORY_RESERVE(tree->nodes, tree->node_capacity, tree->node_count);
    for (size_t node = known; node < tree->node_count; node++) {
        const layer_node *place = tree_node(tree, (node_id)node);
        bool secret = node > 0 && ((tree->goal_is_secret && place->word == tree->goal) ||
                                   (tree->nodes[place->parent].flags & NODE_SECRET));
        tree->nodes[node] = (fold_node){.flags = secret ? NODE_SECRET : 0};
    }
    for (size_t i = 0; i < tree->own.count; i++) {
        node_id node = layers_node_of(tree->layers, tree->own.words[i]);
        if (node != NODE_NONE)
            tree->nodes[node].flags |= NODE_OWN;
    }
    for (; tree->width_count <= layers_depth(tree->layers); tree->width_count++)
        measure_layer(tree, (uint32_t)tree->width_count);
}

struct tree *tree_new(struct graph *graph, word_id root, word_id goal, bool goal_is_secret,
                      layers_style style)
{
    struct tree *tree = memory_new(1, sizeof *tree);
    tree->graph = graph;
    word_run_add_all(&tree->own, style.path);
    tree->style = style;
    tree->style.path = word_run_span(&tree->own);
    tree->layers = layers_new_as(graph, root, tree->style);
    tree->goal = goal;
    tree->goal_is_secret = goal_is_secret;
    tree->pending = NODE_NONE;
    tree->stale = true;
    take_in_new_words(tree);
    return tree;
}

void tree_free(struct tree *tree)
{
    if (!tree)
        return;
    layers_free(tree->layers);
    free(tree->nodes);
    free(tree->widths);
    free(tree->own.words);
    free(tree->second.words);
    free(tree->shown.words);
    free(tree);
}

word_id tree_root(const struct tree *tree)
{
    return tree_node(tree, 0)->word;
}

word_id tree_selected(const struct tree *tree)
{
    return tree_node(tree, tree->selected)->word;
}

void tree_uncover(struct tree *tree)
{
    tree->goal_is_secret = false;
    tree->stale = true;
    for (size_t node = 0; node < tree->node_count; node++)
        tree->nodes[node].flags &= (uint8_t)~NODE_SECRET;
}

bool tree_shows_goal(const struct tree *tree)
{
    return !tree->goal_is_secret &&
           layers_node_of(tree->layers, tree->goal) < layers_start(tree->layers, tree->depth + 1);
}

static void set_depth(struct tree *tree, uint32_t depth)
{
    tree->depth = tree->wanted_layer = depth;
    tree->pending = NODE_NONE;
    tree->second.count = 0;
    tree->stale = true;
    while (tree_selected_layer(tree) > depth)
        tree->selected = tree_node(tree, tree->selected)->parent;
    if (tree->marked && !tree_shows_goal(tree))
        tree->marked = tree->only_marked = false;
    unsigned lost = tree->marked ? 0 : NODE_MARKED | NODE_JOINS;
    node_id newest = layers_start(tree->layers, depth);
    node_id end = layers_start(tree->layers, depth + 1);
    for (node_id node = 0; node < tree->node_count; node++) {
        tree->nodes[node].descendants = 0;
        tree->nodes[node].flags &= (uint8_t) ~(lost | (node >= newest ? NODE_OPENED : 0));
    }
    for (node_id node = end; node-- > 1;)
        tree->nodes[tree_node(tree, node)->parent].descendants += tree->nodes[node].descendants + 1;
}

bool tree_is_whole(struct tree *tree)
{
    if (tree->depth < layers_depth(tree->layers))
        return false;
    bool grew = layers_grow(tree->layers);
    take_in_new_words(tree);
    return !grew;
}

void tree_grow(struct tree *tree, uint32_t count)
{
    while (layers_depth(tree->layers) < tree->depth + count && layers_grow(tree->layers))
        continue;
    take_in_new_words(tree);
    set_depth(tree, NUMBER_MIN(tree->depth + count, layers_depth(tree->layers)));
}

void tree_shrink(struct tree *tree)
{
    if (tree->depth > 0)
        set_depth(tree, tree->depth - 1);
}

void tree_wind(struct tree *tree, const struct trace *trace, uint32_t turn)
{
    take_in_new_words(tree);
    uint32_t depth = NUMBER_MIN(tree_node(tree, turn)->layer + 1, layers_depth(tree->layers));
    if (depth != tree->depth)
        set_depth(tree, depth);
    tree->pending = trace_reached(trace, turn);
    tree->selected = turn;
    while (tree->nodes[tree->selected].flags & NODE_SECRET)
        tree->selected = tree_node(tree, tree->selected)->parent;
    tree->wanted_layer = depth;
    tree->stale = true;
    word_run *second = &tree->second;
    trace_neighbours(trace, turn, second);
    size_t kept = 0;
    for (size_t i = 0; i < second->count && tree->selected == turn; i++)
        if (trace_fate(trace, turn, second->words[i]) == FATE_ANOTHER_PARENT)
            second->words[kept++] = layers_node_of(tree->layers, second->words[i]);
    second->count = kept;
}

bool tree_holds_path(const struct tree *tree)
{
    for (size_t i = 1; i < tree->own.count; i++) {
        node_id a = layers_node_of(tree->layers, tree->own.words[i - 1]),
                b = layers_node_of(tree->layers, tree->own.words[i]);
        if (NUMBER_MAX(a, b) >= layers_start(tree->layers, tree->depth + 1) ||
            tree_node(tree, NUMBER_MAX(a, b))->parent != NUMBER_MIN(a, b))
            return false;
    }
    return true;
}

void tree_mark(struct tree *tree, const struct ladders *ladders)
{
    /* A word's parent is on a shortest ladder if the word is, so the marks hang together. */
    rung_id goal = ladders_layer_start(ladders, ladders_steps(ladders));
    for (rung_id rung = 0; rung <= goal; rung++) {
        node_id node = layers_node_of(tree->layers, ladders_word(ladders, rung));
        tree->nodes[node].flags |= rung == goal ? NODE_MARKED : NODE_MARKED | NODE_JOINS;
        if (node > 0)
            tree->nodes[tree_node(tree, node)->parent].flags &= (uint8_t)~NODE_JOINS;
    }
    tree->marked = tree->stale = true;
}

void tree_select(struct tree *tree, node_id node)
{
    tree->selected = node;
    tree->wanted_layer = tree_selected_layer(tree);
    tree->only_marked = tree->only_marked && (tree->nodes[node].flags & NODE_MARKED);
    tree->stale = tree->stale || !(tree->nodes[node].flags & NODE_SHOWN);
}

void tree_show_only_marked(struct tree *tree, bool only)
{
    tree->only_marked = only && tree->marked;
    tree->stale = true;
    if (!tree->only_marked)
        return;
    while (!(tree->nodes[tree->selected].flags & NODE_MARKED))
        tree->selected = tree_node(tree, tree->selected)->parent;
    set_depth(tree, tree_node(tree, layers_node_of(tree->layers, tree->goal))->layer);
}

tree_finding tree_find(struct tree *tree, word_id word)
{
    uint32_t layer = layers_reach(tree->layers, word);
    take_in_new_words(tree);
    if (layer == STEPS_NONE)
        return TREE_ELSEWHERE;
    node_id node = layers_node_of(tree->layers, word);
    if (tree->nodes[node].flags & NODE_SECRET)
        return TREE_SECRET;
    if (layer > tree->depth)
        set_depth(tree, layer);
    tree_select(tree, node);
    return TREE_FOUND;
}

bool tree_toggle(struct tree *tree)
{
    uint32_t layer = tree_selected_layer(tree);
    if (layer == tree->depth && tree_is_whole(tree))
        return false;
    if (tree_node(tree, tree->selected)->child_count == 0)
        return false;
    if (layer == tree->depth)
        tree_grow(tree, 1);
    tree->nodes[tree->selected].flags ^= NODE_OPENED;
    tree->wanted_layer = layer + 1;
    tree->only_marked = false;
    tree->stale = true;
    return true;
}
