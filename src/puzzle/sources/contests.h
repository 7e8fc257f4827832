/* Puzzles that were dealt to measure the player: at their rating, and in a rush. */
#ifndef PUZZLE_SOURCES_CONTESTS_H
#define PUZZLE_SOURCES_CONTESTS_H

#include "puzzle/sources/source.h"

extern const struct source rated_source, rush_source;

#endif
