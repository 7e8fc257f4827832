/* A breadth-first search told one word at a time: which word is taken from the queue at each turn,
 * and what becomes of its neighbours. The queue is first in, first out, and a word's
 * neighbours join it in code-point order. So the word of turn N is node N of the layers.
 *
 * The search itself runs a layer ahead, so any turn can be looked at, in any order, at the cost of
 * one word's neighbours. */
#ifndef SOLVER_TRACE_H
#define SOLVER_TRACE_H

#include "solver/layers.h"

typedef enum {
    FATE_NEW,            /* reached for the first time, so it joins the queue */
    FATE_ANOTHER_PARENT, /* in the next layer already, so this is another shortest way to it */
    FATE_PASSED,         /* in this layer or an earlier one, so no shortest way goes through here */
    FATE_COUNT
} fate;

/* It borrows the graph, and the layers, whose style is `in_order`. `goal` may be WORD_NONE. */
struct trace {
    struct graph *graph;
    struct layers *layers;
    word_id goal;
};

/* Whether there is such a turn: the search ends before the goal's layer, or with the island. The
 * functions below take only a turn that this has found. */
bool trace_reaches(struct trace *trace, uint32_t turn);

static inline const layer_node *trace_taken(const struct trace *trace, uint32_t turn)
{
    return &layers_nodes(trace->layers)[turn];
}

/* Replaces `out` with the neighbours of the word taken. */
void trace_neighbours(const struct trace *trace, uint32_t turn, word_run *out);
fate trace_fate(const struct trace *trace, uint32_t turn, word_id neighbour);

/* How many nodes have been reached by the end of a turn. They are those with the lowest numbers. */
uint32_t trace_reached(const struct trace *trace, uint32_t turn);

/* Replaces `out` with up to `limit` words of the queue after a turn, the next first. */
void trace_queue(const struct trace *trace, uint32_t turn, size_t limit, word_run *out);

#endif
