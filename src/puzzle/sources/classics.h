/* The puzzles that Lewis Carroll set in Vanity Fair in 1879 and collected in "Doublets". */
#ifndef PUZZLE_SOURCES_CLASSICS_H
#define PUZZLE_SOURCES_CLASSICS_H

#include "puzzle/puzzle.h"

extern const struct source classic_source;

unsigned classics_count(void);

/* `number` runs from 1 to classics_count(). */
struct puzzle classics_puzzle(unsigned number, const struct rules *rules);

/* The steps in Carroll's own solution, which is often not the shortest. */
unsigned classics_steps(unsigned number);

#endif
