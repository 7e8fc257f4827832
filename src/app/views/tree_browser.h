/* The Tree view's state: the search from one word or from both ends, and what may be said of it. */
#ifndef APP_VIEWS_TREE_BROWSER_H
#define APP_VIEWS_TREE_BROWSER_H

#include "diagram/flood/flood.h"
#include "diagram/map/meeting_map.h"
#include "diagram/trace_chart.h"
#include "diagram/tree.h"
#include "puzzle/board.h"
#include "solver/race/race.h"

/* Move the selection through `tree` directly; do the rest through the functions. */
typedef struct {
    struct board *board;
    word_id goal;    /* the word that the search is making for, or WORD_NONE */
    bool secret;     /* nothing may give the way to the goal away */
    bool shows_rare; /* false while a secret search keeps to everyday words */
    struct tree *tree;
    uint32_t taken; /* how many words have been taken from the queue; 0 unless going word by word */
    struct trace trace;
    struct meeting *meeting; /* NULL unless the search from both ends is showing */
    meeting_map cones;       /* how much of that search is showing */
    uint32_t visited_alone;  /* how many words a search from the root alone would visit */
    uint32_t depths[2];      /* how far each end has grown in those rounds */
    struct meeting *coming;  /* the same search, while it is still being run */

    bool is_zoomed_out;  /* the search is shown on the flood */
    struct flood *flood; /* NULL until it is first wanted */
    word_id picked;      /* the dot that is named, or WORD_NONE */

    struct race *race;  /* NULL unless that is showing */
    uint32_t race_turn; /* the moment to show, which the race may not have reached yet */
    size_t runner;      /* the selected one */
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

/* Word by word: takes words from the queue, or for a negative count puts them back. Past the last
 * word, the whole search is shown with its goal. False if there was nothing to do. */
bool tree_browser_take(tree_browser *browser, int count);

/* The latest turn. At least one word has been taken. */
trace_chart tree_browser_turn(const tree_browser *browser);

/* The dot that is picked, or else the word in hand, or else the selected one. */
word_id tree_browser_word(const tree_browser *browser);

/* Lets the rare words into a secret search, or takes them out again. */
void tree_browser_turn_rare(tree_browser *browser);

/* The shortest ladders from the root that the tree marks, or NULL. */
const struct ladders *tree_browser_ladders(const tree_browser *browser);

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

/* Each shows that, or the tree again. A race needs a goal that is no secret. */
void tree_browser_zoom(tree_browser *browser, bool out);
void tree_browser_show_race(tree_browser *browser, bool racing);

/* Works towards what has been asked for, for about that many milliseconds, or with 0 to the end. */
void tree_browser_work(tree_browser *browser, uint64_t milliseconds);
bool tree_browser_is_busy(const tree_browser *browser);

#endif
