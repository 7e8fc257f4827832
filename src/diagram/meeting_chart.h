/* Draws the search from both ends as two cones that grow toward each other: a column for each
 * layer, taller for more words, with the shortest ladders along the middle once they have met. */
#ifndef DIAGRAM_MEETING_CHART_H
#define DIAGRAM_MEETING_CHART_H

#include "diagram/picture.h"
#include "solver/ladders.h"
#include "solver/meeting.h"

typedef struct {
    const struct meeting *meeting;
    const dictionary *words;
    int word_width;                     /* of the widest word */
    const struct ladders *ladders;      /* the shortest ladders, or NULL when there is none */
    size_t rounds;                      /* how many to show */
    uint32_t focus;                     /* the column to keep in the middle, when not all fit */
    uint32_t first_column, last_column; /* that the last drawing showed */
} meeting_chart;

/* A chart of no rounds yet. Borrows the search. */
meeting_chart meeting_chart_of(const struct meeting *meeting, const struct graph *graph);

/* Columns run from the start's layer 0 to the goal's. */
uint32_t meeting_chart_columns(const struct meeting *meeting);

void meeting_chart_draw(meeting_chart *chart, int width, int height, picture *drawn);

#endif
