/* Gives the spots of a map their rows, so that its lines are few and short.
 *
 * Each column is first put in the order of its neighbours' mean rows, in sweeps from both sides.
 * Then spots are moved at random, from a fixed seed, and a move stays unless it makes the routing
 * worse. Any order gives a true map, so stopping early costs only looks. */
#ifndef DIAGRAM_MAP_ORDERING_H
#define DIAGRAM_MAP_ORDERING_H

#include "diagram/map/map.h"

/* Tries `effort` moves. Then notes what each gap needs, and makes partial those with no routing. */
void ordering_arrange(struct map *map, int effort);

#endif
