/* A breadth-first search from one word, grown a layer at a time and kept as a tree.
 *
 * Each word reached is a node, under one word of the layer before that reaches it. Everyday words
 * adopt first and unfit words last. The tree is the same on every run. */
#ifndef SOLVER_LAYERS_H
#define SOLVER_LAYERS_H

#include "solver/steps/graph.h"

struct layers;

/* The root is node 0. Each layer's nodes are consecutive, and so are each node's children. */
typedef uint32_t node_id;
#define NODE_NONE UINT32_MAX

typedef struct {
    word_id word;
    uint32_t layer;
    node_id parent;
    node_id first_child; /* children are ordered by familiarity, then by code point */
    uint32_t child_count;
} layer_node;

/* How a search differs from the usual one. None changes a word's layer, except by making the
 * dictionary smaller. */
typedef struct {
    bool in_order;      /* nodes adopt first in, first out, and children are in code-point order */
    bool everyday_only; /* no other word is reached, unless it is on the path */
    word_span path;     /* these words adopt before all others, so they hang together if they can */
    word_span barred;   /* these words are never reached */
} layers_style;

/* Layer 0 alone. Borrows the graph, and the style's words. */
struct layers *layers_new_as(struct graph *graph, word_id root, layers_style style);
struct layers *layers_new(struct graph *graph, word_id root);
void layers_free(struct layers *layers);

/* Starts again from another word, at the cost of the words reached so far. */
void layers_restart(struct layers *layers, word_id root);

/* Adds a layer. False when there are no more words on the root's island, or a watcher of the graph
 * has stopped it, which leaves the layers as they were. */
bool layers_grow(struct layers *layers);

/* Grows as far as needed to reach a word, or all the way for WORD_NONE. Returns its distance from
 * the root, or STEPS_NONE. */
uint32_t layers_reach(struct layers *layers, word_id word);

/* How many words have been reached. */
uint32_t layers_count(const struct layers *layers);

/* The number of the newest layer. */
uint32_t layers_depth(const struct layers *layers);

/* The first node of a layer. Layer layers_depth() + 1 gives the number of nodes. */
node_id layers_start(const struct layers *layers, uint32_t layer);
uint32_t layers_size(const struct layers *layers, uint32_t layer);

/* The nodes, by id. Valid until the tree next grows. */
const layer_node *layers_nodes(const struct layers *layers);

/* NODE_NONE when the word has not been reached. */
node_id layers_node_of(const struct layers *layers, word_id word);

/* Replaces `out` with every word of the layer before that reaches a word, most familiar first. */
void layers_parents(struct layers *layers, word_id word, word_run *out);

/* Orders words by familiarity, then by code point. */
void layers_sort(const struct graph *graph, word_run *run);
void layers_sort_by_spelling(const struct graph *graph, word_run *run);

#endif
