/* The Tree view's pictures: the tree, a turn of it, both ends, the flood and the race. */
#ifndef APP_VIEWS_TREE_PICTURE_H
#define APP_VIEWS_TREE_PICTURE_H

#include "app/views/tree_browser.h"
#include "diagram/flood/flood_chart.h"

typedef struct {
    int width, height;
    bool has_braille;
} tree_frame;

void tree_picture_draw(tree_browser *browser, tree_frame frame, picture *drawn);

/* The flood's chart, for picking a dot. The flood must be ready. */
flood_chart tree_picture_flood(const tree_browser *browser, tree_frame frame);

/* How far the search has got with a word. One that is a secret has not been reached. */
dot_kind tree_picture_dot(const void *context, word_id word);

#endif
