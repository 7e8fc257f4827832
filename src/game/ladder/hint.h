/* Hints about the current word. Each tells a little more, and the game remembers what was told. */
#ifndef GAME_LADDER_HINT_H
#define GAME_LADDER_HINT_H

#include "base/buffer.h"
#include "game/game.h"
#include "meanings/meanings.h"

/* Saved games hold these numbers. */
typedef enum { HINT_NONE, HINT_DISTANCE, HINT_LETTER, HINT_CLUE, HINT_WORD } hint_level;

hint_level hint_told(const struct game *game);

/* The level to tell next, which skips the clue when there is none. After the last it is the last
 * again. `meanings` may be NULL. */
hint_level hint_next(const struct game *game, const struct meanings *meanings);

/* Adds what one level says about the current word. */
void hint_describe(const struct game *game, hint_level level, const struct meanings *meanings,
                   buffer *out);

/* "Par 4", with the figure on everyday words too when the puzzle is not fair. */
void hint_describe_par(const struct game *game, buffer *out);

/* The place of the letter that the hints have named so far, or -1. */
int hint_named_letter(const struct game *game);

#endif
