/* The usual game, as a kind: any ladder from the start to the goal wins. */
#ifndef GAME_LADDER_LADDER_H
#define GAME_LADDER_LADDER_H

#include "game/game.h"

extern const struct game_kind ladder_kind;

/* Says what an event that moved the player has led to: "At CORD, after 1 step." */
void ladder_describe_move(const struct game *game, const struct seat *seat, event_kind move,
                          buffer *out);

#endif
