/* The day's puzzle: the same for everyone on a calendar date, and always on the standard rules. */
#ifndef PUZZLE_DAILY_H
#define PUZZLE_DAILY_H

#include "puzzle/source.h"

enum { DAILY_FIRST_DAY = 20788 }; /* 2026-12-01 */

extern const struct source daily_source;

/* From the schedule in data/daily.txt, which never changes. Every date has a puzzle: the
 * schedule is a whole number of weeks, and repeats in both directions. */
struct puzzle daily_puzzle(date day);

#endif
