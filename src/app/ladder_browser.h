/* The Ladders view's state: which shortest ladders are kept, and which one is selected. */
#ifndef APP_LADDER_BROWSER_H
#define APP_LADDER_BROWSER_H

#include "diagram/ladder_chart.h"
#include "game/game.h"

/* Read the fields freely; change them only through the functions. */
typedef struct {
    struct board *board;
    const struct game *game; /* or NULL */
    word_id from, to;
    struct ladders *kept; /* what the filters have left; NULL when there is no filter */
    buffer filters;
    ladder_chart chart;
    bool follow_fork; /* scroll to where the selected ladder leaves the one before */
} ladder_browser;

/* The ladders between two words, of which there must be one. Borrows both. */
ladder_browser *ladder_browser_new(struct board *board, const struct game *game, word_id from,
                                   word_id to);
void ladder_browser_free(ladder_browser *browser);

uint64_t ladder_browser_count(ladder_browser *browser);

/* WORD_NONE when the word is blanked. */
word_id ladder_browser_selected_word(ladder_browser *browser);

/* Each stops at the first or last there is. */
void ladder_browser_select(ladder_browser *browser, uint64_t rank);
void ladder_browser_move(ladder_browser *browser, int rows);
void ladder_browser_move_layer(ladder_browser *browser, int layers_on);

/* Selects what was drawn at a place in the last picture. */
void ladder_browser_point(ladder_browser *browser, int row, int column);

/* Keeps only the ladders through a word, or those without it. False when none would be left. */
bool ladder_browser_filter(ladder_browser *browser, word_id word, bool through);

void ladder_browser_draw(ladder_browser *browser, int width, int height, picture *drawn);

/* "6 shortest ladders of 4 steps", with the filters; "ladder 2 of 6"; the layers in sight. */
void ladder_browser_title(ladder_browser *browser, buffer *out);
void ladder_browser_position(ladder_browser *browser, buffer *out);
void ladder_browser_caption(ladder_browser *browser, buffer *out);

/* "cold → cord → card", with as many words round the selected layer as fit in `width`. */
void ladder_browser_spell(ladder_browser *browser, uint64_t rank, int width, buffer *out);

/* The words between the ends that every ladder needs, up to `limit` of them. */
void ladder_browser_needs(ladder_browser *browser, size_t limit, buffer *out);

#endif
