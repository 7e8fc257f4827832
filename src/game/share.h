/* A result to pass on: how the game went and the command that plays the puzzle, with no word
 * between the ends and no path of the player's machine. */
#ifndef GAME_SHARE_H
#define GAME_SHARE_H

#include "game/game.h"

/* The game must be decided. */
void share_describe(const struct game *game, buffer *out);

#endif
