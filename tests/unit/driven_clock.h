/* A clock that the test moves. A test program that uses it has it in place of the system's. */
#ifndef TESTS_DRIVEN_CLOCK_H
#define TESTS_DRIVEN_CLOCK_H

#include <stdint.h>

/* Sets the time of day in UTC, leaving the steady clock alone, as setting a real clock does. */
void driven_clock_set(const char *day, int hour);

/* Lets time pass on both clocks. */
void driven_clock_pass(uint64_t milliseconds);

#endif
