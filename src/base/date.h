/* Calendar dates as day numbers. A date has no time of day and no zone, so the day after is
 * always one more, whatever the clocks did in between. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

/* Days since 1970-01-01. */
typedef int32_t date;

typedef struct {
    char text[64];
} date_text;

/* Exactly YYYY-MM-DD, and a day that exists. */
bool date_parse(const char *text, date *day);

date_text date_format(date day);

/* A date's parts, each counted from 0. The week begins on Monday. */
typedef struct {
    int year, month, day, weekday;
} date_parts;

date_parts date_split(date day);

/* For people, by the locale: "Fri", "Fri 25 Dec", "Friday 25 December" and "December 2026". */
date_text date_weekday_name(int weekday);
date_text date_short_name(date day);
date_text date_long_name(date day);
date_text date_month_name(date day);

/* The date on the local calendar at that instant. */
date date_local(time_t instant);

/* A time, with the date on the player's calendar then. */
typedef struct {
    uint64_t microseconds;
    date day;
} moment;

moment moment_now(void);

/* How long it is from a moment until the local date changes. */
uint32_t moment_minutes_left(moment when);

#endif
