/* The part of a tree that a window shows, and moving the selection about in it. */
#ifndef DIAGRAM_TREE_WINDOW_H
#define DIAGRAM_TREE_WINDOW_H

#include "diagram/tree.h"

/* Folds the tree to a window, if anything has changed, and scrolls to the selection. The moves
 * below go by what this last showed. */
void tree_fit(tree *view, int width, int rows);

/* The columns from one layer to the next, and the fewest that they are for any layer. */
int tree_least_pitch(const tree *view);
int tree_pitch(const tree *view, uint32_t layer);

void tree_move_rows(tree *view, int rows);
void tree_move_to_parent(tree *view);
void tree_move_to_child(tree *view);
void tree_move_home(tree *view);
void tree_move_to_end(tree *view);

#endif
