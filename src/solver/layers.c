#include "config.h"

#include "solver/layers.h"

#include "solver/id_sort.h"
#include "solver/search.h"
#include "solver/steps/graph.h"

struct layers {
    struct graph *graph;
    layer_node *nodes;
    size_t count, capacity;
    uint32_t *places; /* each word's node, plus one; 0 until it is reached */
    word_run starts;  /* where each layer starts, then the number of nodes */
    layers_style style;
    word_run brood;
    bool whole; /* the island has no more words */
};

static void add_node(struct layers *layers, word_id word, node_id parent)
{
    MEMORY_RESERVE(layers->nodes, layers->capacity, layers->count + 1);
    layers->nodes[layers->count++] =
        (layer_node){.word = word, .layer = (uint32_t)layers->starts.count - 1, .parent = parent};
    layers->places[word] = (uint32_t)layers->count;
}

struct layers *layers_new(struct graph *graph, word_id root)
{
    return layers_new_as(graph, root, (layers_style){0});
}

struct layers *layers_new_as(struct graph *graph, word_id root, layers_style style)
{
    struct layers *layers = memory_new(1, sizeof *layers);
    layers->style = style;
    layers->graph = graph;
    layers->places =
        memory_new(dictionary_id_limit(graph_dictionary(graph)), sizeof *layers->places);
    layers_restart(layers, root);
    return layers;
}

void layers_free(struct layers *layers)
{
    if (!layers)
        return;
    free(layers->nodes);
    free(layers->places);
    free(layers->starts.words);
    free(layers->brood.words);
    free(layers);
}

void layers_restart(struct layers *layers, word_id root)
{
    while (layers->count > 0)
        layers->places[layers->nodes[--layers->count].word] = 0;
    layers->whole = false;
    layers->starts.count = 0;
    word_run_add(&layers->starts, 0);
    add_node(layers, root, NODE_NONE);
    word_run_add(&layers->starts, 1);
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

void layers_sort_by_spelling(const struct graph *graph, word_run *run)
{
    const dictionary *words = graph_dictionary(graph);
    /* Listed words of one length are in order by id, which is quicker to compare than text. */
    if (!words->guest_count && !(graph_moves(graph) & MOVES_ADD_DROP))
        id_sort(run->words, run->count, has_lower_id, NULL);
    else
        id_sort(run->words, run->count, dictionary_comes_first, words);
}

void layers_sort(const struct graph *graph, word_run *run)
{
    if (graph_dictionary(graph)->table->grades)
        id_sort(run->words, run->count, is_more_familiar, graph_dictionary(graph));
    else
        layers_sort_by_spelling(graph, run);
}

static void drop_unwanted(struct layers *layers)
{
    size_t kept = 0;
    for (size_t i = 0; i < layers->brood.count; i++) {
        word_id word = layers->brood.words[i];
        bool is_too_rare = layers->style.everyday_only &&
                           !dictionary_is_everyday(graph_dictionary(layers->graph), word) &&
                           !word_span_has(layers->style.path, word);
        if (!is_too_rare && !word_span_has(layers->style.barred, word))
            layers->brood.words[kept++] = word;
    }
    layers->brood.count = kept;
}

static void adopt(struct layers *layers, node_id parent)
{
    if (layers->nodes[parent].first_child != 0 ||
        !graph_goes_on(layers->graph, (word_span){&layers->nodes[parent].word, 1}))
        return;
    word_span near = graph_sweep(layers->graph, layers->nodes[parent].word);
    MEMORY_RESERVE(layers->brood.words, layers->brood.capacity, near.count);
    size_t count = 0;
    for (size_t i = 0; i < near.count; i++) {
        layers->brood.words[count] = near.words[i];
        count += !layers->places[near.words[i]];
    }
    layers->brood.count = count;
    if (layers->style.everyday_only || layers->style.barred.count > 0)
        drop_unwanted(layers);
    if (layers->style.in_order)
        layers_sort_by_spelling(layers->graph, &layers->brood);
    else
        layers_sort(layers->graph, &layers->brood);
    layers->nodes[parent].first_child = (node_id)layers->count;
    layers->nodes[parent].child_count = (uint32_t)layers->brood.count;
    for (size_t i = 0; i < layers->brood.count; i++)
        add_node(layers, layers->brood.words[i], parent);
}

static void adopt_in_turns(struct layers *layers, node_id first, node_id end)
{
    for (size_t i = 0; !layers->style.in_order && i < layers->style.path.count; i++) {
        node_id node = layers_node_of(layers, layers->style.path.words[i]);
        if (node >= first && node < end)
            adopt(layers, node);
    }
    const dictionary *words = graph_dictionary(layers->graph);
    int turns = words->table->grades && !layers->style.in_order ? 3 : 1;
    for (int turn = 0; turn < turns; turn++) {
        for (node_id node = first; node < end; node++) {
            word_id word = layers->nodes[node].word;
            if (node + GRAPH_LOOK_AHEAD < end)
                graph_prefetch(layers->graph, layers->nodes[node + GRAPH_LOOK_AHEAD].word);
            if (turns == 1 ||
                (dictionary_is_unfit(words, word) ? 2 : !dictionary_is_everyday(words, word)) ==
                    turn)
                adopt(layers, node);
        }
    }
}

/* Undoes a layer that was stopped half grown. */
static void take_back(struct layers *layers, node_id end)
{
    while (layers->count > end)
        layers->places[layers->nodes[--layers->count].word] = 0;
    for (node_id node = layers_start(layers, layers_depth(layers)); node < end; node++)
        layers->nodes[node].first_child = layers->nodes[node].child_count = 0;
}

/* Layer k holds exactly the words that are k steps from the root. A word k + 1 steps away has no
 * place yet and has a neighbour in layer k, and every word of that layer adopts once, so it is
 * found; any other neighbour of the layer is nearer and has a place already. A word is adopted only
 * once, which makes a tree, and its line of parents is a shortest ladder. The turns decide only who
 * adopts it. Parents go in a fixed order and each brood is sorted, so the tree does not depend on
 * the order in which the graph lists neighbours. */
bool layers_grow(struct layers *layers)
{
    if (layers->whole)
        return false;
    node_id end = (node_id)layers->count;
    graph_begin_sweep(layers->graph);
    adopt_in_turns(layers, layers_start(layers, layers_depth(layers)), end);
    if (!graph_goes_on(layers->graph, (word_span){0})) {
        take_back(layers, end);
        return false;
    }
    layers->whole = layers->count == end;
    if (!layers->whole)
        word_run_add(&layers->starts, (uint32_t)layers->count);
    return !layers->whole;
}

uint32_t layers_reach(struct layers *layers, word_id word)
{
    while (layers_node_of(layers, word) == NODE_NONE)
        if (!layers_grow(layers))
            return STEPS_NONE;
    return layers->nodes[layers_node_of(layers, word)].layer;
}

uint32_t layers_count(const struct layers *layers)
{
    return (uint32_t)layers->count;
}

uint32_t layers_depth(const struct layers *layers)
{
    return (uint32_t)layers->starts.count - 2;
}

node_id layers_start(const struct layers *layers, uint32_t layer)
{
    return layers->starts.words[layer];
}

uint32_t layers_size(const struct layers *layers, uint32_t layer)
{
    return layers_start(layers, layer + 1) - layers_start(layers, layer);
}

const layer_node *layers_nodes(const struct layers *layers)
{
    return layers->nodes;
}

node_id layers_node_of(const struct layers *layers, word_id word)
{
    return word == WORD_NONE ? NODE_NONE : layers->places[word] - 1;
}

void layers_parents(struct layers *layers, word_id word, word_run *out)
{
    uint32_t layer = layers_reach(layers, word);
    out->count = 0;
    if (layer == STEPS_NONE)
        return;
    word_span near = graph_neighbours(layers->graph, word);
    for (size_t i = 0; i < near.count; i++)
        if (layers_node_of(layers, near.words[i]) < layers_start(layers, layer))
            word_run_add(out, near.words[i]);
    layers_sort(layers->graph, out);
}
