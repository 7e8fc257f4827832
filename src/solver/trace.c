#include "config.h"

#include "solver/trace.h"

#include "solver/id_sort.h"
#include "solver/steps/graph.h"

struct trace trace_of(struct graph *graph, struct layers *layers, word_id goal)
{
    return (struct trace){graph, layers, .goal = goal};
}

void trace_free(struct trace *trace)
{
    free(trace->turns.words);
    *trace = (struct trace){0};
}

/* Adds the turns of the next layer, and has the layer after it grown. */
static bool add_layer(struct trace *trace)
{
    struct layers *layers = trace->layers;
    if (trace->turns.count == layers_count(layers))
        return false;
    uint32_t layer = layers_nodes(layers)[trace->turns.count].layer;
    if (layers_node_of(layers, trace->goal) < layers_start(layers, layer + 1))
        return false;
    if (layer == layers_depth(layers))
        layers_grow(layers);
    word_run order = {0};
    layers_in_order(layers, layer, &order);
    word_run_add_all(&trace->turns, word_run_span(&order));
    free(order.words);
    return true;
}

bool trace_reaches(struct trace *trace, uint32_t turn)
{
    while (turn >= trace->turns.count)
        if (!add_layer(trace))
            return false;
    return true;
}

void trace_neighbours(const struct trace *trace, uint32_t turn, word_run *out)
{
    word_span near = graph_neighbours(trace->graph, trace_taken(trace, turn)->word);
    out->count = 0;
    for (size_t i = 0; i < near.count; i++)
        if (layers_node_of(trace->layers, near.words[i]) != NODE_NONE)
            word_run_add(out, near.words[i]);
    id_sort(out->words, out->count, dictionary_comes_first, graph_dictionary(trace->graph));
}

/* Words adopt in the order that they are taken, so a node's parent is the first to reach it. */
fate trace_fate(const struct trace *trace, uint32_t turn, word_id neighbour)
{
    const layer_node *node = &layers_nodes(trace->layers)[layers_node_of(trace->layers, neighbour)];
    if (node->layer <= trace_taken(trace, turn)->layer)
        return FATE_PASSED;
    return node->parent == trace->turns.words[turn] ? FATE_NEW : FATE_ANOTHER_PARENT;
}

uint32_t trace_reached(const struct trace *trace, uint32_t turn)
{
    return trace_taken(trace, turn)->first_child + trace_taken(trace, turn)->child_count;
}

void trace_queue(const struct trace *trace, uint32_t turn, size_t limit, word_run *out)
{
    const layer_node *nodes = layers_nodes(trace->layers);
    uint32_t end = layers_start(trace->layers, trace_taken(trace, turn)->layer + 1);
    out->count = 0;
    for (uint32_t later = turn + 1; later < end && out->count < limit; later++)
        word_run_add(out, trace_taken(trace, later)->word);
    if (out->count == limit)
        return;
    word_run order = {0};
    if (trace_reached(trace, turn) > end)
        layers_in_order(trace->layers, nodes[end].layer, &order);
    for (size_t i = 0; i < order.count && out->count < limit; i++)
        if (order.words[i] < trace_reached(trace, turn))
            word_run_add(out, nodes[order.words[i]].word);
    free(order.words);
}
