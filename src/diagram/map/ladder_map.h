/* The shortest ladders as a map: each word once, in the column of its layer, with the player's own
 * ladder over them. A detour gets columns of its own, which the other lines pass through. */
#ifndef DIAGRAM_MAP_LADDER_MAP_H
#define DIAGRAM_MAP_LADDER_MAP_H

#include "diagram/map/layering.h"

/* Lays the map out for a window. A layer that is too tall shows the page with the selected word. */
void ladder_map_fit(struct map *map, const ladder_map_request *request, int width, int height);

/* Whether a map that was fitted for another selection has this one's words. */
bool ladder_map_has_selection(const struct map *map, const ladder_map_request *request);

void ladder_map_draw(struct map *map, const ladder_map_request *request, int height,
                     picture *drawn);

/* The rung that is some rows above or below another in its column, or as far as there are any. */
rung_id ladder_map_rung_beside(const struct map *map, const struct ladders *ladders, rung_id rung,
                               int rows);

/* Draws every word in one band, for printing. */
void ladder_map_draw_whole(const struct ladders *ladders, picture *drawn);

#endif
