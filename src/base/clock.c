#include "config.h"

#include "base/clock.h"

#include <time.h>
#include <unistd.h>

static uint64_t nanoseconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

uint64_t clock_wall(void)
{
    return nanoseconds_on(CLOCK_REALTIME) / 1000;
}

uint64_t clock_steady(void)
{
#ifdef CLOCK_BOOTTIME /* which goes on while the machine sleeps */
    return nanoseconds_on(CLOCK_BOOTTIME) / 1000000;
#else
    return nanoseconds_on(CLOCK_MONOTONIC) / 1000000;
#endif
}

uint64_t clock_noise(void)
{
    return nanoseconds_on(CLOCK_REALTIME) ^ ((uint64_t)getpid() << 40);
}
