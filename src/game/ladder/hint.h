/* Hints about the current word. Each tells a little more, and the game remembers what was told. */
#ifndef GAME_LADDER_HINT_H
#define GAME_LADDER_HINT_H

#include "game/game.h"

/* Saved games hold these numbers. */
typedef enum { HINT_NONE, HINT_STRATEGY, HINT_LETTER, HINT_CLUE, HINT_WORD } hint_level;

hint_level hint_told(const struct game *game);

/* The level to tell next, passing over any that has nothing to say. After the last it is the last
 * again. `meanings` may be NULL. */
hint_level hint_next(const struct game *game, const struct meanings *meanings);

/* Adds a line for each of those levels. Returns the place of the letter that they name, or -1. */
int hint_describe(const struct game *game, hint_level first, hint_level last,
                  const struct meanings *meanings, buffer *out);

/* "Par 4.", with the figure on everyday words too when the puzzle is not fair. */
void hint_describe_par(const struct game *game, buffer *out);

#endif
