/* The breadth-first search from one word as something to look round: grown to some depth, folded to
 * a window, with one word selected. tree_window.h moves about in it, and tree_chart.h draws it. */
#ifndef DIAGRAM_TREE_H
#define DIAGRAM_TREE_H

#include "diagram/fold.h"
#include "solver/ladders.h"
#include "solver/trace.h"

/* The columns that a layer needs. */
typedef struct {
    int word;  /* the width of its widest word */
    int count; /* the width of its widest " +N"; 0 until the next layer is known */
} layer_width;

/* Read the fields freely; change them only through the functions. */
struct tree {
    struct graph *graph;
    struct layers *layers; /* may have more layers than are shown */
    uint32_t depth;        /* the newest layer shown */
    fold_node *nodes;
    size_t node_count, node_capacity;
    layer_width *widths;
    size_t width_count, width_capacity;

    word_id goal;
    bool goal_is_secret;
    layers_style style;
    word_run own;    /* the player's path */
    node_id pending; /* word by word, this node and those after it are not reached yet */
    word_run second; /* the nodes that the word in hand, which is selected, is a second parent of */
    bool marked;     /* the words of the shortest ladders are marked */
    bool only_marked;

    node_id selected;
    uint32_t wanted_layer; /* the layer to keep in sight, if the selection allows */
    int width, rows;
    uint32_t first_layer, last_layer;
    uint32_t top, total_rows;
    word_run shown;
    bool stale; /* the tree must be folded again */
};

/* Layer 0 alone. Borrows the graph. `goal` may be WORD_NONE. A secret goal is never shown. The
 * style's path is the player's, and is copied. */
struct tree *tree_new(struct graph *graph, word_id root, word_id goal, bool goal_is_secret,
                      layers_style style);
void tree_free(struct tree *tree);

static inline const layer_node *tree_node(const struct tree *tree, node_id node)
{
    return &layers_nodes(tree->layers)[node];
}

static inline uint32_t tree_selected_layer(const struct tree *tree)
{
    return tree_node(tree, tree->selected)->layer;
}

/* Selects a node of a layer that is shown. */
void tree_select(struct tree *tree, node_id node);

word_id tree_root(const struct tree *tree);
word_id tree_selected(const struct tree *tree);

/* Shows more layers, or one fewer, as far as there are any. */
void tree_grow(struct tree *tree, uint32_t count);
void tree_shrink(struct tree *tree);

/* Shows the search as it stood after a turn, with the word in hand selected. */
void tree_wind(struct tree *tree, const struct trace *trace, uint32_t turn);

/* Whether the player's path is one unbroken branch of the layers shown. */
bool tree_holds_path(const struct tree *tree);

/* Whether the layers shown hold the root's whole island. */
bool tree_is_whole(struct tree *tree);

/* Lets the goal be shown. */
void tree_uncover(struct tree *tree);

/* Whether the goal is in a layer shown, and no secret. Then tree_mark() should follow. */
bool tree_shows_goal(const struct tree *tree);

/* Marks the words of the shortest ladders from the root, until the goal's layer is taken back. */
void tree_mark(struct tree *tree, const struct ladders *ladders);

/* Shows every marked word and no other, or all words again. */
void tree_show_only_marked(struct tree *tree, bool only);

typedef enum { TREE_FOUND, TREE_ELSEWHERE, TREE_SECRET } tree_finding;

/* Selects a word, growing as far as needed. */
tree_finding tree_find(struct tree *tree, word_id word);

/* Shows all the selected word's children, growing a layer if need be, or folds them again. False
 * when it has none. */
bool tree_toggle(struct tree *tree);

#endif
