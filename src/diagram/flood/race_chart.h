/* The race as a picture: a pane of the flood for each search that fits, and the table of results.
 */
#ifndef DIAGRAM_FLOOD_RACE_CHART_H
#define DIAGRAM_FLOOD_RACE_CHART_H

#include "diagram/flood/flood.h"
#include "diagram/picture.h"
#include "solver/race/race.h"

typedef struct {
    const struct race *race;
    const struct flood *flood;
    uint32_t turn;   /* the moment to show, which the race has reached */
    size_t selected; /* the runner whose pane is in sight, if not all are */
    bool has_braille;
} race_chart;

/* A cell's `word` is its runner. */
void race_chart_draw(const race_chart *chart, int width, int height, picture *drawn);

/* "both ends", "A*" and so on. */
const char *race_chart_name(size_t runner);

#endif
