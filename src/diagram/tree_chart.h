/* Draws a search tree: a column for each layer, headed by its true size. */
#ifndef DIAGRAM_TREE_CHART_H
#define DIAGRAM_TREE_CHART_H

#include "diagram/picture.h"
#include "diagram/tree_window.h"

/* Fits the tree to the window and adds the rows in sight. `ladders` is the set that the tree was
 * marked with, or NULL. */
void tree_chart_draw(struct tree *tree, const struct ladders *ladders, int width, int height,
                     picture *drawn);

/* How many words of the last layer in sight were drawn by the latest tree_chart_draw(). */
uint32_t tree_chart_words_in_sight(const struct tree *tree);

#endif
