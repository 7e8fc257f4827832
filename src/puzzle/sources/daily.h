/* The day's puzzle in each built-in language: the same for everyone on a calendar date, and always
 * on the standard rules. */
#ifndef PUZZLE_SOURCES_DAILY_H
#define PUZZLE_SOURCES_DAILY_H

#include "base/date.h"
#include "puzzle/puzzle.h"

/* Two Mondays: 2027-01-11 for English, and 2026-11-30 for the other languages. */
enum { DAILY_FIRST_DAY = 20829, DAILY_FIRST_DAY_ELSEWHERE = 20787 };

extern const struct source daily_source;

/* Every date has a puzzle. The schedule is a whole number of weeks, and repeats. A date that has
 * passed never changes, so the English ones before the first day have a schedule of their own. */
struct puzzle daily_puzzle(date day, const struct rules *players);

/* The rules of the daily of one who plays by these. They own nothing. */
struct rules daily_rules(const struct rules *players);

#endif
