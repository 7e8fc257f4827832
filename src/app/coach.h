/* What Learn to play says next. It goes by what the player has done, so any order will do. */
#ifndef APP_COACH_H
#define APP_COACH_H

#include "game/game.h"

/* Adds nothing unless the game is a lesson. `by_keys` words it for the screen, not plain mode. */
void coach_describe(const struct game *game, bool by_keys, buffer *out);

bool coach_is_teaching(const struct game *game);

#endif
