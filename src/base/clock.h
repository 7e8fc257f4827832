/* The only place that asks the system for the time. The screen tests link a stand-in for this
 * file, which is why it holds nothing else. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

/* Microseconds since 1970. */
uint64_t clock_wall(void);

/* Milliseconds from some fixed moment. Setting the clock does not move it. */
uint64_t clock_steady(void);

/* A number that is different on every call and in every process, for seeding. */
uint64_t clock_noise(void);

#endif
