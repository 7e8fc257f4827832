/* What the Tree view says of its search. */
#ifndef APP_VIEWS_TREE_TEXT_H
#define APP_VIEWS_TREE_TEXT_H

#include "app/views/tree_browser.h"

/* What the last drawing showed: "layers 0–3 · showing 17 of the 453 new words", or less
 * where `width` is short. */
void tree_text_caption(const tree_browser *browser, int width, buffer *out);

/* The selected word: its layer, the words that reach it, and its part in the shortest ladders. With
 * both ends showing, how many words each way visited. */
void tree_text_describe(tree_browser *browser, buffer *out);

/* How the search came out, once it has: the goal's layer, or the whole island. */
void tree_text_conclude(tree_browser *browser, bool has_signs, buffer *out);

#endif
