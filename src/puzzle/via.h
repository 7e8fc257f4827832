/* The shortest way from a board's start to its goal that passes through given words, in order. */
#ifndef PUZZLE_VIA_H
#define PUZZLE_VIA_H

#include "puzzle/board.h"

/* Adds the ladder. It comes back to a word only where every such way must. When there is none, it
 * is false, and `gap` gets the two neighbouring stops that no ladder joins. */
bool via_find(struct board *board, word_span waypoints, word_run *out, word_id gap[2]);

/* The same on everyday words, apart from the stops themselves. */
bool via_find_everyday(const struct board *board, word_span waypoints, word_run *out);

#endif
