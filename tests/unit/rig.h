/* Boards and games set up in a line. Each lasts until the next is set up. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "game/game.h"
#include "solver/steps/moves.h"

/* Takes over the table; NULL is the built-in list. `goal` may be NULL. */
struct board *rig_board(word_table *table, move_set moves, const char *start, const char *goal);

struct game *rig_game(word_table *table, move_set moves, const char *start, const char *goal);

/* Steps to each of some words with spaces between. */
void rig_steps(struct game *game, const char *words);

/* Applies an event that takes no argument, and says whether it could be. */
bool rig_apply(struct game *game, event_kind kind);

/* An empty buffer, and what was last written to it. */
buffer *rig_out(void);
const char *rig_text(void);

#endif
