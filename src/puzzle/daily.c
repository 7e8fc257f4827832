#include "config.h"

#include "puzzle/daily.h"

#include "base/memory.h"

#include <string.h>

static const struct {
    char start[8], goal[8];
} schedule[] = {
#define ROW(day, start, goal, par) {start, goal},
#include "data/daily.inc"
#undef ROW
};

daily_pair daily_for(date day)
{
    const int64_t days = ARRAY_LENGTH(schedule);
    int64_t index = (((int64_t)day - DAILY_FIRST_DAY) % days + days) % days;
    daily_pair pair = {0};
    memcpy(pair.start, schedule[index].start, sizeof schedule->start);
    memcpy(pair.goal, schedule[index].goal, sizeof schedule->goal);
    return pair;
}
