#include "config.h"

#include "base/date.h"

#include "base/clock.h"
#include "base/message.h"

#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uniconv.h>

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

static struct tm fields_of(date day)
{
    time_t midnight = (time_t)day * SECONDS_A_DAY;
    struct tm fields = {0};
    gmtime_r(&midnight, &fields);
    return fields;
}

date_parts date_split(date day)
{
    struct tm fields = fields_of(day);
    return (date_parts){fields.tm_year + 1900, fields.tm_mon, fields.tm_mday - 1,
                        (fields.tm_wday + 6) % 7};
}

date_text date_format(date day)
{
    date_parts parts = date_split(day);
    date_text out;
    snprintf(out.text, sizeof out.text, "%04d-%02d-%02d", parts.year, parts.month + 1,
             parts.day + 1);
    return out;
}

/* The locale's name for a weekday or a month, in UTF-8. */
static date_text name_in_locale(nl_item item)
{
    date_text out = {"?"};
    char *name = (char *)u8_strconv_from_locale(nl_langinfo(item));
    if (name)
        snprintf(out.text, sizeof out.text, "%s", name);
    free(name);
    return out;
}

date_text date_weekday_name(int weekday)
{
    return name_in_locale(ABDAY_1 + (weekday + 1) % 7);
}

static date_text name_of(date day, bool in_full)
{
    struct tm fields = fields_of(day);
    date_text out;
    /* TRANSLATORS: A date: the weekday, the day of the month, and the month. */
    snprintf(out.text, sizeof out.text, in_full ? _("%.20s %d %.20s") : _("%.12s %d %.12s"),
             name_in_locale((in_full ? DAY_1 : ABDAY_1) + fields.tm_wday).text, fields.tm_mday,
             name_in_locale((in_full ? MON_1 : ABMON_1) + fields.tm_mon).text);
    return out;
}

date_text date_short_name(date day)
{
    return name_of(day, false);
}

date_text date_long_name(date day)
{
    return name_of(day, true);
}

date_text date_month_name(date day)
{
    struct tm fields = fields_of(day);
    date_text out;
    /* TRANSLATORS: A month and its year. */
    snprintf(out.text, sizeof out.text, _("%.20s %d"), name_in_locale(MON_1 + fields.tm_mon).text,
             fields.tm_year + 1900);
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

uint32_t moment_minutes_left(moment when)
{
    struct tm midnight = fields_of(when.day + 1);
    midnight.tm_isdst = -1;
    double seconds = difftime(mktime(&midnight), (time_t)(when.microseconds / 1000000));
    return seconds > 0 ? (uint32_t)(seconds + 59) / 60 : 0;
}
