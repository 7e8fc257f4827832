/* The Ladders view's state: which shortest ladders are kept, and which one is selected. */
#ifndef APP_VIEWS_LADDER_BROWSER_H
#define APP_VIEWS_LADDER_BROWSER_H

#include "diagram/ladder_chart.h"
#include "diagram/map/map.h"
#include "game/game.h"

/* Read the fields freely; change them only through the functions. */
typedef struct {
    struct board *board;
    const struct game *game; /* or NULL */
    word_id from, to;
    struct ladders *kept; /* what the filters have left; NULL when there is no filter */
    buffer filters;
    ladder_chart chart;

    bool as_list;   /* the picture is the list, not the map */
    word_run known; /* the words that are shown while the others are blank */
    word_run own;   /* the player's ladder, from the start */
    struct map map; /* as it was last laid out, for a window of this size: */
    int width, height;
} ladder_browser;

/* The ladders between two words, of which there must be one. Borrows both. */
ladder_browser *ladder_browser_new(struct board *board, const struct game *game, word_id from,
                                   word_id to);
void ladder_browser_free(ladder_browser *browser);

uint64_t ladder_browser_count(ladder_browser *browser);

/* WORD_NONE when the word is blanked. */
word_id ladder_browser_selected_word(ladder_browser *browser);

/* Changes between the map and the list. The selection stays. */
void ladder_browser_turn(ladder_browser *browser);

/* Lifts the filters. */
void ladder_browser_show_all(ladder_browser *browser);

/* Each stops at the first or last there is. */
void ladder_browser_select(ladder_browser *browser, uint64_t rank);
void ladder_browser_move(ladder_browser *browser, int rows);
void ladder_browser_move_layer(ladder_browser *browser, int layers_on);

/* Selects what was drawn at a place in the last picture. */
void ladder_browser_point(ladder_browser *browser, const picture *drawn, int row, int column);

/* Keeps only the ladders through a word, or those without it. False when none would be left. */
bool ladder_browser_filter(ladder_browser *browser, word_id word, bool through);
bool ladder_browser_keep_everyday(ladder_browser *browser);

void ladder_browser_draw(ladder_browser *browser, int width, int height, picture *drawn);

/* The map with the player's ladder and no selection, as a result has it. Draws nothing if it does
 * not fit. Returns the first of its counts of words left out, or 0. */
uint32_t ladder_browser_draw_own(ladder_browser *browser, bool blanked, int width, int height,
                                 picture *drawn);

/* The ladders that are kept. The board may drop the set, so ask each time. */
const struct ladders *ladder_browser_ladders(ladder_browser *browser);

#endif
