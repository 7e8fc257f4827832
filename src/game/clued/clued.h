/* A clued ladder, as a kind of game: its rungs are fixed, and are filled in any order from their
 * clues. A hint gives a letter. */
#ifndef GAME_CLUED_CLUED_H
#define GAME_CLUED_CLUED_H

#include "game/kind.h"

extern const struct game_kind clued_kind;

#endif
