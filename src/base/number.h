/* Whole numbers: read, written for people, and added without wrapping round. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/message.h"

#include <stdbool.h>
#include <stdint.h>

/* A count that has reached this value means "at least this many", and stays there. */
#define NUMBER_HUGE UINT64_MAX

/* These evaluate an argument twice. */
#define NUMBER_MIN(a, b) ((a) < (b) ? (a) : (b))
#define NUMBER_MAX(a, b) ((a) > (b) ? (a) : (b))

static inline uint64_t number_add(uint64_t a, uint64_t b)
{
    return a > NUMBER_HUGE - b ? NUMBER_HUGE : a + b;
}

static inline uint64_t number_multiply(uint64_t a, uint64_t b)
{
    return b != 0 && a > NUMBER_HUGE / b ? NUMBER_HUGE : a * b;
}

/* The nearest value from `least` to `most`; `least` where they cross. */
static inline int number_clamp(int value, int least, int most)
{
    return NUMBER_MAX(least, NUMBER_MIN(value, most));
}

/* Returned by value, so `number_grouped(n).text` can be an argument of printf(). */
typedef struct {
    char text[96];
} number_text;

/* "1,032", or "at least 18,446,744,073,709,551,615". */
number_text number_grouped(uint64_t value);

/* A label that is a count of something: COUNTED("%s step", "%s steps", 4). A sentence with a count
 * in it is a PLURAL() of its own, since other languages decline the noun. */
#define COUNTED(one, many, count) number_in(PLURAL(one, many, count), count).text
number_text number_in(const char *format, uint64_t value);

/* The same as number_grouped(), as an argument for %s. */
#define GROUPED(value) number_grouped(value).text

/* "2:05" */
number_text number_of_seconds(uint64_t seconds);

/* Decimal digits only, to a value from `least` to `most`. */
bool number_parse(const char *text, uint64_t least, uint64_t most, uint64_t *value);

#endif
