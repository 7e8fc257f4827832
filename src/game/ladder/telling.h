/* What the usual game says of itself. */
#ifndef GAME_LADDER_TELLING_H
#define GAME_LADDER_TELLING_H

#include "game/game.h"

void telling_say(const struct game *game, const struct seat *seat, topic about, buffer *out);

/* How the ladder that is under review came out: "Solved in 4 steps. Par 4. ..." */
void telling_ending(const struct game *game, buffer *out);

#endif
