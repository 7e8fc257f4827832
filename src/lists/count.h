/* A number in a table of counts, with whatever marks its writer's country uses. */
#ifndef LISTS_COUNT_H
#define LISTS_COUNT_H

#include "text/span.h"

#include <stdbool.h>

/* The mark that the number shows to be decimal, or 0 if it does not tell, as "1,200" does not. */
char count_decimal_mark(span number);

/* Any mark but the decimal one groups digits. */
bool count_read(span field, char decimal_mark, double *value);

#endif
