/* Draws a map that bands.h has laid out. A line that passes over another is drawn ─│─, and a gap
 * that lacks some of its steps is marked ┆. */
#ifndef DIAGRAM_MAP_MAP_CHART_H
#define DIAGRAM_MAP_MAP_CHART_H

#include "diagram/map/map.h"

/* If the map is taller than `height`, the rows drawn are those round the column at `focus`. */
void map_chart_draw(const struct map *map, size_t focus, int height, picture *drawn);

#endif
