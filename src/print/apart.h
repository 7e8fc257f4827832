/* Keeps the ladders of a sheet from printing each other's blanks. */
#ifndef PRINT_APART_H
#define PRINT_APART_H

#include "puzzle/puzzle.h"

/* Whether an end of `one` is a blank of `other`. */
bool apart_gives_away(const struct puzzle *one, const struct puzzle *other);

/* Gives `puzzle`, to which the board is set, a shortest ladder of everyday words on which none of
 * the puzzles' ends is a blank. It changes nothing if it finds none, or there are rungs already. */
void apart_choose_rungs(struct puzzle *puzzle, struct board *board, const struct puzzle *puzzles,
                        size_t count, bool needs_clues);

/* Adds those ends of the puzzles that are blanks too, with commas between. */
void apart_list_clashes(const struct puzzle *puzzles, size_t count, buffer *out);

#endif
