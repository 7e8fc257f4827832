#include "config.h"

#include "lists/count.h"

#include "lists/cell.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define DIGITS "0123456789"

enum { LONGEST = 64, GROUP = 3 };

char count_decimal_mark(span number)
{
    if (!cell_is_number(number))
        return 0;
    span_take_any(&number, "+-(");
    bool is_grouped = !span_starts(number, "0");
    size_t leading = span_take_any(&number, DIGITS);
    is_grouped &= leading > 0 && leading <= GROUP;
    char thousands = '\0';
    while (!span_is_empty(number)) {
        char mark = *number.start++;
        size_t digits = span_take_any(&number, DIGITS);
        bool is_odd = !is_grouped || digits != GROUP || (thousands && mark != thousands) ||
                      span_starts(number, "e") || span_starts(number, "E");
        if (is_odd && (mark == '.' || mark == ','))
            return mark;
        thousands = mark;
    }
    return '\0';
}

static long exponent_of(span field)
{
    span rest = {span_before_any(field, "eE").end, field.end};
    span_take_any(&rest, "eE");
    char text[8] = "";
    memcpy(text, rest.start, span_size(span_head(rest, sizeof text - 1)));
    return strtol(text, NULL, 10);
}

/* strtod() takes its decimal mark from the locale, so it is given only digits and an exponent. */
bool count_read(span field, char decimal_mark, double *value)
{
    if (span_size(field) > LONGEST || !cell_is_number(field))
        return false;
    char text[2 * LONGEST];
    size_t size = 0;
    long exponent = exponent_of(field);
    bool in_fraction = false;
    span digits = span_before_any(field, "eE");
    for (const char *at = digits.start; at < digits.end; at++) {
        in_fraction |= *at == decimal_mark;
        if (*at >= '0' && *at <= '9') {
            text[size++] = *at;
            exponent -= in_fraction;
        }
    }
    snprintf(text + size, sizeof text - size, "e%ld", exponent);
    *value = strtod(text, NULL) * (span_starts(field, "-") ? -1 : 1);
    return isfinite(*value);
}
