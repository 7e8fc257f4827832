#include "config.h"

#include "base/random.h"

#include "base/clock.h"
#include "base/digest.h"

#include <string.h>

random_source random_from_text(const char *seed)
{
    return (random_source){digest_bytes(DIGEST_START, seed, strlen(seed))};
}

random_source random_from_clock(void)
{
    return (random_source){clock_noise()};
}

uint64_t random_next(random_source *source)
{
    uint64_t bits = source->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* A plain remainder would favour small results, because `limit` seldom divides 2^64. So the lowest
 * 2^64 mod limit values are redrawn; in unsigned arithmetic that number is -limit % limit. The
 * values left are consecutive and their number is a multiple of `limit`, so every remainder comes
 * from equally many. More than half of all values are left, so on average it takes under two
 * draws. */
uint64_t random_below(random_source *source, uint64_t limit)
{
    uint64_t unfair = -limit % limit;
    uint64_t bits;
    do
        bits = random_next(source);
    while (bits < unfair);
    return bits % limit;
}
