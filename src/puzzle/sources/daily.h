/* The day's puzzle: the same for everyone on a calendar date, and always on the standard rules. */
#ifndef PUZZLE_SOURCES_DAILY_H
#define PUZZLE_SOURCES_DAILY_H

#include "base/date.h"
#include "puzzle/puzzle.h"

enum { DAILY_FIRST_DAY = 20829 }; /* 2027-01-11, a Monday */

extern const struct source daily_source;

/* Every date has a puzzle. The schedule is a whole number of weeks, and repeats. A date that has
 * passed never changes, so those before the first day have a schedule of their own. */
struct puzzle daily_puzzle(date day);

#endif
