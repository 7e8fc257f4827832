/* Says which words of a ladder map stand in which column, and which steps join them. */
#ifndef DIAGRAM_MAP_LAYERING_H
#define DIAGRAM_MAP_LAYERING_H

#include "diagram/map/ladder_map.h"

/* Each is a `layering` of bands.h, for a ladder_map_request. The second folds no layer. */
void layering_to_fit(const void *request, struct map *map);
void layering_of_all(const void *request, struct map *map);

#endif
