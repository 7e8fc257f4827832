#include "config.h"

#include "base/number.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

number_text number_grouped(uint64_t value)
{
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRIu64, value);
    number_text grouped = {{0}};
    char *out = stpcpy(grouped.text, value == NUMBER_HUGE ? "at least " : "");
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    return grouped;
}

number_text number_of(uint64_t value, const char *noun)
{
    number_text phrase = number_grouped(value);
    size_t used = strlen(phrase.text);
    snprintf(phrase.text + used, sizeof phrase.text - used, " %s%s", noun, value == 1 ? "" : "s");
    return phrase;
}

bool number_parse(const char *text, uint64_t least, uint64_t most, uint64_t *value)
{
    if (!*text || text[strspn(text, "0123456789")])
        return false;
    errno = 0;
    uintmax_t parsed = strtoumax(text, NULL, 10);
    if (errno || parsed < least || parsed > most)
        return false;
    *value = parsed;
    return true;
}
