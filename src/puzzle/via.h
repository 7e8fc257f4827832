/* The shortest way from a board's start to its goal that passes through a given word. */
#ifndef PUZZLE_VIA_H
#define PUZZLE_VIA_H

#include "puzzle/board.h"

/* Adds the ladder. It comes back to a word only where every such way must. False when there is
 * none. */
bool via_find(struct board *board, word_id via, word_run *out);

#endif
