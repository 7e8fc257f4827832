/* The usual game as a ladder of tiles: the start on top, both halves, and the row being typed. */
#ifndef GAME_LADDER_HALVES_H
#define GAME_LADDER_HALVES_H

#include "game/game.h"

void halves_add_rows(const struct game *game, const struct seat *seat, int width,
                     struct rungs *out);

#endif
