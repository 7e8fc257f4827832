/* Every shortest ladder as a picture: a row for each, with shared beginnings drawn once. Only the
 * rows asked for are worked out, so 20! ladders cost what six do. */
#ifndef DIAGRAM_LADDER_CHART_H
#define DIAGRAM_LADDER_CHART_H

#include "diagram/picture.h"
#include "solver/ladders.h"
#include "solver/steps/moves.h"

typedef struct {
    const struct ladders *ladders;
    move_set moves;
    int word_width;  /* of the widest word */
    bool tight;      /* no spaces round the words */
    bool is_printed; /* programs may read it, so it is the same in every language */

    uint64_t top; /* the rank of the first row */
    int rows;
    bool continued; /* the row before is in sight, so the first need not repeat its beginning */

    uint64_t selected; /* a rank, or NUMBER_HUGE */
    uint32_t selected_layer;
    uint64_t own; /* the rank of the player's ladder, or NUMBER_HUGE */

    bool blanked; /* leave out the words between the ends, from the first that is not in `found` */
    word_span found;
} ladder_chart;

/* A chart with no rows yet and nothing selected. */
ladder_chart ladder_chart_of(const struct ladders *ladders, move_set moves);

/* Chooses the spacing for a width. False when a ladder does not fit on one row. */
bool ladder_chart_fit(ladder_chart *chart, int width);

/* A ladder's words, with WORD_NONE for those that are blanked. The caller frees them. */
word_id *ladder_chart_words(const ladder_chart *chart, uint64_t rank);

/* The layer drawn at a column, or the nearest. */
uint32_t ladder_chart_layer_at(const ladder_chart *chart, int column);

/* Adds the chart's rows to a picture, from its row 0. */
void ladder_chart_draw(const ladder_chart *chart, picture *drawn);

/* For ladders that do not fit on one row: each is written out whole, on as many rows as it takes,
 * and quietly as far as it is the same as the one before. `rows` then counts ladders. */
int ladder_chart_wrapped_height(const ladder_chart *chart, int width);
void ladder_chart_draw_wrapped(const ladder_chart *chart, int width, int height, picture *drawn);

#endif
