#include "config.h"

#include "solver/trace.h"

#include "solver/id_sort.h"
#include "solver/steps/graph.h"

bool trace_reaches(struct trace *trace, uint32_t turn)
{
    struct layers *layers = trace->layers;
    while (turn >= layers_start(layers, layers_depth(layers)) &&
           layers_node_of(layers, trace->goal) == NODE_NONE && layers_grow(layers))
        continue;
    node_id goal = layers_node_of(layers, trace->goal);
    return turn < (goal == NODE_NONE ? layers_count(layers)
                                     : layers_start(layers, layers_nodes(layers)[goal].layer));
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
    return node->parent == turn ? FATE_NEW : FATE_ANOTHER_PARENT;
}

uint32_t trace_reached(const struct trace *trace, uint32_t turn)
{
    return trace_taken(trace, turn)->first_child + trace_taken(trace, turn)->child_count;
}

void trace_queue(const struct trace *trace, uint32_t turn, size_t limit, word_run *out)
{
    out->count = 0;
    for (uint32_t later = turn + 1; later < trace_reached(trace, turn) && out->count < limit;
         later++)
        word_run_add(out, trace_taken(trace, later)->word);
}
