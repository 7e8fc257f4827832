#include "config.h"

#include "solver/layers.h"

#include "solver/id_sort.h"

struct layers {
    graph *steps;
    layer_node *nodes;
    size_t count, capacity;
    uint32_t *places; /* by word: its node, plus one */
    word_run starts;  /* of each layer, then the number of nodes */
    word_run brood;
    bool whole; /* the island has no more words */
};

static void add_node(layers *tree, word_id word, node_id parent)
{
    MEMORY_RESERVE(tree->nodes, tree->capacity, tree->count + 1);
    tree->nodes[tree->count++] =
        (layer_node){.word = word, .layer = (uint32_t)tree->starts.count - 1, .parent = parent};
    tree->places[word] = (uint32_t)tree->count;
}

layers *layers_new(graph *steps, word_id root)
{
    layers *tree = memory_new(1, sizeof *tree);
    tree->steps = steps;
    tree->places = memory_new(dictionary_id_limit(graph_dictionary(steps)), sizeof *tree->places);
    layers_restart(tree, root);
    return tree;
}

void layers_free(layers *tree)
{
    if (!tree)
        return;
    free(tree->nodes);
    free(tree->places);
    free(tree->starts.words);
    free(tree->brood.words);
    free(tree);
}

void layers_restart(layers *tree, word_id root)
{
    while (tree->count > 0)
        tree->places[tree->nodes[--tree->count].word] = 0;
    tree->whole = false;
    tree->starts.count = 0;
    word_run_add(&tree->starts, 0);
    add_node(tree, root, NODE_NONE);
    word_run_add(&tree->starts, 1);
}

static bool is_more_familiar(const void *context, word_id a, word_id b)
{
    const dictionary *words = context;
    uint64_t first = dictionary_strangeness(words, a);
    uint64_t second = dictionary_strangeness(words, b);
    return first != second ? first < second : dictionary_compare(words, a, b) < 0;
}

static bool has_lower_id(const void *context, word_id a, word_id b)
{
    (void)context;
    return a < b;
}

void layers_sort(const graph *steps, word_run *run)
{
    const dictionary *words = graph_dictionary(steps);
    /* A file's words of one length are in order by id, which is quicker to compare than text. */
    if (!words->table->grades && !words->guest_count && !(graph_moves(steps) & MOVES_ADD_DROP))
        id_sort(run->words, run->count, has_lower_id, NULL);
    else
        id_sort(run->words, run->count, is_more_familiar, words);
}

static void adopt(layers *tree, node_id parent)
{
    word_span near = graph_sweep(tree->steps, tree->nodes[parent].word);
    MEMORY_RESERVE(tree->brood.words, tree->brood.capacity, near.count);
    size_t count = 0;
    for (size_t i = 0; i < near.count; i++) {
        tree->brood.words[count] = near.words[i];
        count += !tree->places[near.words[i]];
    }
    tree->brood.count = count;
    layers_sort(tree->steps, &tree->brood);
    tree->nodes[parent].first_child = (node_id)tree->count;
    tree->nodes[parent].child_count = (uint32_t)tree->brood.count;
    for (size_t i = 0; i < tree->brood.count; i++)
        add_node(tree, tree->brood.words[i], parent);
}

bool layers_grow(layers *tree)
{
    if (tree->whole)
        return false;
    const dictionary *words = graph_dictionary(tree->steps);
    node_id first = layers_start(tree, layers_depth(tree));
    node_id end = (node_id)tree->count;
    int turns = words->table->grades ? 3 : 1;
    graph_begin_sweep(tree->steps);
    for (int turn = 0; turn < turns; turn++) {
        for (node_id node = first; node < end; node++) {
            word_id word = tree->nodes[node].word;
            if (node + GRAPH_LOOK_AHEAD < end)
                graph_prefetch(tree->steps, tree->nodes[node + GRAPH_LOOK_AHEAD].word);
            if (turns == 1 ||
                !dictionary_is_everyday(words, word) + dictionary_is_flagged(words, word) == turn)
                adopt(tree, node);
        }
    }
    tree->whole = tree->count == end;
    if (!tree->whole)
        word_run_add(&tree->starts, (uint32_t)tree->count);
    return !tree->whole;
}

uint32_t layers_reach(layers *tree, word_id word)
{
    while (layers_node_of(tree, word) == NODE_NONE)
        if (!layers_grow(tree))
            return STEPS_NONE;
    return tree->nodes[layers_node_of(tree, word)].layer;
}

uint32_t layers_count(const layers *tree)
{
    return (uint32_t)tree->count;
}

uint32_t layers_depth(const layers *tree)
{
    return (uint32_t)tree->starts.count - 2;
}

node_id layers_start(const layers *tree, uint32_t layer)
{
    return tree->starts.words[layer];
}

uint32_t layers_size(const layers *tree, uint32_t layer)
{
    return layers_start(tree, layer + 1) - layers_start(tree, layer);
}

const layer_node *layers_nodes(const layers *tree)
{
    return tree->nodes;
}

node_id layers_node_of(const layers *tree, word_id word)
{
    return word == WORD_NONE ? NODE_NONE : tree->places[word] - 1;
}

void layers_parents(layers *tree, word_id word, word_run *out)
{
    uint32_t layer = layers_reach(tree, word);
    out->count = 0;
    if (layer == STEPS_NONE)
        return;
    word_span near = graph_neighbours(tree->steps, word);
    for (size_t i = 0; i < near.count; i++)
        if (layers_node_of(tree, near.words[i]) < layers_start(tree, layer))
            word_run_add(out, near.words[i]);
    layers_sort(tree->steps, out);
}
