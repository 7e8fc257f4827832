/* How fair and how hard a given pair is, by the measure that the generator deals by. */
#ifndef PUZZLE_RATING_H
#define PUZZLE_RATING_H

#include "puzzle/board.h"
#include "puzzle/difficulty.h"

/* DIFFICULTY_ANY when the puzzle is not fair: an end is unfit, or its par needs a rare or unfit
 * word. There must be a ladder of at least one step. */
difficulty rating_level(struct board *board);

/* The rating of any pair that has a ladder. */
uint32_t rating_of(struct board *board);

#endif
