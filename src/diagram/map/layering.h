/* Says which words of a ladder map stand in which column, and which steps join them. */
#ifndef DIAGRAM_MAP_LAYERING_H
#define DIAGRAM_MAP_LAYERING_H

#include "diagram/map/map.h"
#include "solver/ladder_graph.h"
#include "solver/ladders.h"

typedef struct {
    const struct ladders *ladders;
    const rung_id *selected; /* a ladder of the set, which is always drawn whole; or NULL */
    uint32_t selected_layer;
    word_span own; /* the player's ladder from the start; may be empty */
    bool blanked;  /* the words between the ends are left out, except for these: */
    word_span found;
    bool marks_found; /* those are drawn as the player's own, and a blank is a word for the mouse */
} ladder_map_request;

/* Each is a `layering` of bands.h, for a ladder_map_request. The second folds no layer. */
void layering_to_fit(const void *request, struct map *map);
void layering_of_all(const void *request, struct map *map);

#endif
