/* An error as a value: one line for the user that names the cause and, where there is one, the
 * cure. It may quote the user's own bytes, so whoever shows it must make it printable. */
#ifndef BASE_FAILURE_H
#define BASE_FAILURE_H

#include <stdbool.h>

typedef struct {
    char message[1024];
} failure;

void failure_write(failure *why, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Writes the message and is false, so that a function can `return FAIL(why, ...)`. */
#define FAIL(why, ...) (failure_write((why), __VA_ARGS__), false)

#endif
