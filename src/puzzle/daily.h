/* The day's puzzle: the same for everyone on a calendar date. */
#ifndef PUZZLE_DAILY_H
#define PUZZLE_DAILY_H

#include "base/date.h"

enum { DAILY_FIRST_DAY = 20788 }; /* 2026-12-01 */

typedef struct {
    char start[16], goal[16];
} daily_pair;

/* From the schedule in data/daily.txt, which never changes. Every date has a puzzle: the
 * schedule is a whole number of weeks, and repeats in both directions. */
daily_pair daily_for(date day);

#endif
