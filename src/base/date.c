#include "config.h"

#include "base/date.h"

#include "base/clock.h"

#include <stdio.h>
#include <string.h>

enum { SECONDS_A_DAY = 24 * 60 * 60 };

static date date_of(const struct tm *fields)
{
    struct tm midnight = {
        .tm_year = fields->tm_year, .tm_mon = fields->tm_mon, .tm_mday = fields->tm_mday};
    return (date)(timegm(&midnight) / SECONDS_A_DAY);
}

bool date_parse(const char *text, date *day)
{
    struct tm fields = {0};
    if (!strptime(text, "%Y-%m-%d", &fields))
        return false;
    *day = date_of(&fields);
    /* Formatting it again catches the 30th of February, short fields and trailing text alike. */
    return strcmp(date_format(*day).text, text) == 0;
}

date_text date_format(date day)
{
    time_t midnight = (time_t)day * SECONDS_A_DAY;
    struct tm fields = {0};
    gmtime_r(&midnight, &fields);
    date_text out;
    snprintf(out.text, sizeof out.text, "%04d-%02d-%02d", fields.tm_year + 1900, fields.tm_mon + 1,
             fields.tm_mday);
    return out;
}

date date_local(time_t instant)
{
    struct tm fields = {0};
    tzset();
    localtime_r(&instant, &fields);
    return date_of(&fields);
}

moment moment_now(void)
{
    uint64_t now = clock_wall();
    return (moment){now, date_local((time_t)(now / 1000000))};
}
