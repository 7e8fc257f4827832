/* Find them all, a sequel to a win at par: every word of the shortest ladders is a blank on the
 * map, and typing one fills it, wherever it is. */
#ifndef GAME_HUNT_HUNT_H
#define GAME_HUNT_HUNT_H

#include "game/kind.h"

extern const struct game_kind hunt_kind;

#endif
