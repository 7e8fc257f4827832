#include "config.h"

#include "driven_clock.h"

#include "base/clock.h"
#include "base/date.h"

static uint64_t wall = UINT64_C(1798196400000000), steady, noise;

void driven_clock_set(const char *day, int hour)
{
    date parsed = 0;
    date_parse(day, &parsed);
    wall = (uint64_t)((int64_t)parsed * 24 + hour) * 3600 * 1000000;
}

void driven_clock_pass(uint64_t milliseconds)
{
    wall += milliseconds * 1000;
    steady += milliseconds;
}

uint64_t clock_wall(void)
{
    return ++wall;
}

uint64_t clock_steady(void)
{
    return steady;
}

uint64_t clock_noise(void)
{
    return ++noise;
}
