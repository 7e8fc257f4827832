/* Lays out a ladder of tiles between two rails, as large as a window allows. The first and the last
 * rung stay in sight however long it grows. */
#ifndef DIAGRAM_RUNGS_CHART_H
#define DIAGRAM_RUNGS_CHART_H

#include "diagram/rungs.h"

typedef struct {
    int width, height;
    bool filled;  /* tiles have colours of their own, and a changed letter can be underlined */
    bool blocks;  /* half blocks can be drawn, to make a filled tile taller */
    int scrolled; /* how many rungs above the focus to look; the chart brings it within range */

    /* What the drawing found. */
    int cursor_row, cursor_column; /* the row is -1 when there is no cursor */
    int top;                       /* the row of its first rung */
    int bottom;                    /* the row after the ladder */
    int right;                     /* the column after its right rail */
} rungs_chart;

/* A tile's cells have its rung and its place as their `word`, for rungs_chart_tile_at(). */
void rungs_chart_draw(rungs_chart *chart, const struct rungs *rungs, picture *drawn);

/* False when no tile was drawn there. */
bool rungs_chart_tile_at(const picture *drawn, int row, int column, size_t *rung_index, int *tile);

#endif
