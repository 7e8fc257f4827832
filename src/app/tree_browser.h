/* The Tree view's state: the search from one word or from both ends, and what may be said of it. */
#ifndef APP_TREE_BROWSER_H
#define APP_TREE_BROWSER_H

#include "diagram/meeting_chart.h"
#include "diagram/tree_chart.h"
#include "puzzle/board.h"

/* Move the selection through `growth` directly; do the rest through the functions. */
typedef struct {
    struct board *board;
    word_id goal; /* the word that the search is making for, or WORD_NONE */
    bool secret;  /* nothing may give the way to the goal away */
    struct tree *tree;
    struct meeting *meeting; /* NULL unless the search from both ends is showing */
    meeting_chart cones;     /* how much of that search is showing */
    uint32_t visited_alone;  /* how many words a search from the root alone would visit */
} tree_browser;

/* Borrows the board. `own` is the player's path, and is copied. */
tree_browser *tree_browser_new(struct board *board, word_id root, word_id goal, bool secret,
                               word_span own);
void tree_browser_free(tree_browser *browser);

/* Shows the goal, which is no longer a secret. */
void tree_browser_uncover(tree_browser *browser);

void tree_browser_reroot(tree_browser *browser, word_id root);

/* By layers, or by rounds of the search from both ends, as far as there are any. */
void tree_browser_grow(tree_browser *browser, uint32_t count);
void tree_browser_shrink(tree_browser *browser);

/* Takes back every layer, or every round. */
void tree_browser_rewind(tree_browser *browser);

/* Whether the goal has been reached, or there is nothing more to grow. */
bool tree_browser_has_arrived(tree_browser *browser);

/* As tree_find() and tree_toggle(). */
tree_finding tree_browser_find(tree_browser *browser, word_id word);
bool tree_browser_open(tree_browser *browser);

/* The board must have a goal that is no secret. */
void tree_browser_show_both_ends(tree_browser *browser, bool both);
void tree_browser_move_focus(tree_browser *browser, int columns);

void tree_browser_draw(tree_browser *browser, int width, int height, picture *drawn);

/* What the last drawing showed: "layers 0–3 · showing 17 of the 453 new words", or less
 * where `width` is short. */
void tree_browser_caption(const tree_browser *browser, int width, buffer *out);

/* The selected word: its layer, the words that reach it, and its part in the shortest ladders. With
 * both ends showing, how many words each way visited. */
void tree_browser_describe(tree_browser *browser, buffer *out);

/* How the search came out, once it has: the goal's layer, or the whole island. */
void tree_browser_conclude(tree_browser *browser, buffer *out);

#endif
