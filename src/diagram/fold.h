/* Chooses which words of a search tree to show, and on which rows, when a layer is far taller than
 * the window. Every leaf shown takes one row, and a word shares its row with its first child.
 *
 * Rows are handed down from parents to children in order of need: what must be shown, the player's
 * path, the shortest ladders, branches that reach the last layer, and then anything. */
#ifndef DIAGRAM_FOLD_H
#define DIAGRAM_FOLD_H

#include "solver/layers.h"
#include "words/dictionary.h"

enum {
    NODE_MARKED = 1,  /* on a shortest ladder */
    NODE_JOINS = 2,   /* marked, but the ladder goes on under another parent */
    NODE_OWN = 4,     /* on the player's path */
    NODE_OPENED = 8,  /* all its children must be shown */
    NODE_SECRET = 16, /* neither it nor anything under it may be shown */
    NODE_SHOWN = 32,
    NODE_NEEDED = 64, /* it must be shown */
};

typedef enum { NEED_MUST, NEED_OWN, NEED_MARKED, NEED_LAST_LAYER, NEED_ANY, NEED_COUNT } need;

/* What is known of each node, beside the search's own layer_node. */
typedef struct {
    uint8_t flags;
    uint32_t descendants;
    uint32_t wants[NEED_COUNT]; /* rows that would meet each need and those before it */
    uint32_t row, rows;         /* where it is, and how many rows it and its branches take */
} fold_node;

typedef struct {
    const struct layers *layers;
    const dictionary *words;
    fold_node *nodes;
    uint32_t first_layer, last_layer;
    uint32_t rows;    /* how many rows to fill; more are used when more must be shown */
    node_id selected; /* NODE_NONE when there is no selection */
    node_id pending;  /* this node and those after it have not been reached yet */
    bool only_marked;
} fold_request;

/* Replaces `shown`, the nodes last shown, with those to show now: layer by layer, from the top.
 * Prefers those that were shown, so the picture stays still. Returns how many rows they take. */
uint32_t fold_tree(const fold_request *request, word_run *shown);

#endif
