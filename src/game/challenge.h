/* A friend's game as a ghost to play against, and who has won. */
#ifndef GAME_CHALLENGE_H
#define GAME_CHALLENGE_H

#include "game/challenge_code.h"
#include "game/game.h"

/* The first ending of a game that is decided. */
struct challenge challenge_of_game(const struct game *game);

/* Reads a code, and finds its ladder on the game's board. Free the challenge either way. */
bool challenge_read_for(const struct game *game, const char *code, struct challenge *brief,
                        failure *why);

/* How many of its moves had been made after that long. */
size_t challenge_moves_by(const struct challenge *brief, uint64_t milliseconds);

/* "You win, by 4 steps to 5." Fewer steps win, then less help, and then less time. */
void challenge_compare(const struct challenge *own, const struct challenge *friend, buffer *out);

#endif
