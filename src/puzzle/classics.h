/* The puzzles that Lewis Carroll set in Vanity Fair in 1879 and collected in "Doublets". */
#ifndef PUZZLE_CLASSICS_H
#define PUZZLE_CLASSICS_H

#include <stddef.h>

typedef struct {
    char start[8], goal[8];
    char steps[4];      /* in Carroll's own solution, which is often not the shortest */
    char published[11]; /* YYYY-MM-DD */
} classic;

size_t classics_count(void);

/* `number` runs from 1 to classics_count(). */
classic classics_get(size_t number);

#endif
