/* Random numbers that are the same on every platform, so that a seed names one puzzle. This is
 * SplitMix64, seeded through FNV-1a. Changing either changes what every seed deals. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} random_source;

random_source random_from_text(const char *seed);

/* Different on every call and in every process. */
random_source random_from_clock(void);

uint64_t random_next(random_source *source);

/* Uniform from 0 to `limit` - 1. `limit` is not 0. */
uint64_t random_below(random_source *source, uint64_t limit);

#endif
