/* The part of a tree that a window shows, and moving the selection about in it. */
#ifndef DIAGRAM_TREE_WINDOW_H
#define DIAGRAM_TREE_WINDOW_H

#include "diagram/tree.h"

/* Folds the tree to a window, if anything has changed, and scrolls to the selection. The moves
 * below go by what this last showed. */
void tree_fit(struct tree *tree, int width, int rows);

/* The first part of that: which layers are in sight, which does not depend on the rows. */
void tree_choose_layers(struct tree *tree, int width);

/* A layer's pitch is the columns from it to the next layer. None has less than the least pitch. */
int tree_least_pitch(const struct tree *tree);
int tree_pitch(const struct tree *tree, uint32_t layer);

/* The columns for the layers that have gone out of sight on the left, which narrow to a stack of
 * the selected word's forebears. 0 where there is no room for it. */
int tree_stack_width(const struct tree *tree);

/* How much sooner the lines to a layer fork, to leave a lane for those from second parents. */
int tree_lane(const struct tree *tree, uint32_t layer);

void tree_move_rows(struct tree *tree, int rows);
void tree_move_to_parent(struct tree *tree);
void tree_move_to_child(struct tree *tree);
void tree_move_home(struct tree *tree);
void tree_move_to_end(struct tree *tree);

#endif
