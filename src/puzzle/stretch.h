/* A ladder of just so many steps, though there may be shorter ones. */
#ifndef PUZZLE_STRETCH_H
#define PUZZLE_STRETCH_H

#include "puzzle/board.h"

/* Adds the words of one between the board's ends, on fair words with none twice. It prefers one
 * that has no short cut. The work is bounded, and the answer the same every time. With
 * `needs_clues`, every word between the ends has one of the game's own. */
bool stretch_find(struct board *board, uint32_t steps, bool needs_clues, word_run *out);

#endif
