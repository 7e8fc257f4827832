/* Makes a clued ladder of a pair. The same ends and rules give the same rungs, so the ends and the
 * length are enough to share one. A puzzle's `number` is the steps that are wanted, or 0. */
#ifndef PUZZLE_SOURCES_CLUED_H
#define PUZZLE_SOURCES_CLUED_H

#include "meanings/meanings.h"
#include "puzzle/puzzle.h"

#include <stdbool.h>
#include <stddef.h>

enum { CLUED_LEAST_STEPS = 5, CLUED_MOST_STEPS = 9 };

extern const struct source clued_source;

/* Gives a puzzle that has no rungs those of a ladder at par, on everyday words if it is fair. */
void clued_take_shortest(struct puzzle *puzzle, struct board *board, bool is_english);

/* Gives it those of a ladder of just so many steps. The board has its ends, and a ladder. */
bool clued_take_length(struct puzzle *puzzle, struct board *board, uint32_t steps, bool is_english,
                       failure *why);

/* Gives a puzzle that has no rungs those of a shortest ladder on everyday words or, failing that,
 * on any. Then gives each blank rung that has no clue the built-in one. The board has the puzzle's
 * ends, and a ladder. Returns how many rungs are left without a clue. */
size_t clued_complete(struct puzzle *puzzle, struct board *board, const struct meanings *meanings);

/* The same for a puzzle that is about to be played, if it is meant to have clues. */
bool clued_prepare(struct puzzle *puzzle, struct board *board, const struct meanings *meanings,
                   failure *why);

#endif
