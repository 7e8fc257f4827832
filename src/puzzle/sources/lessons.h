/* The tiny puzzles of Learn to play. app/coach.h has what is said during them. */
#ifndef PUZZLE_SOURCES_LESSONS_H
#define PUZZLE_SOURCES_LESSONS_H

#include "puzzle/puzzle.h"

enum { LESSON_FIRST = 1, LESSON_LAST = 2 };

extern const struct source lesson_source;

struct puzzle lessons_puzzle(unsigned number);

#endif
