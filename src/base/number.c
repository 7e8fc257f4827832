#include "config.h"

#include "base/number.h"

#include "base/buffer.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static number_text fill(const char *format, const char *number)
{
    buffer text = {0};
    buffer_fill(&text, format, number);
    number_text filled;
    snprintf(filled.text, sizeof filled.text, "%s", buffer_text(&text));
    buffer_free(&text);
    return filled;
}

number_text number_grouped(uint64_t value)
{
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRIu64, value);
    number_text grouped = {{0}};
    char *out = grouped.text;
    /* TRANSLATORS: Shows what stands between the thousands of a number. */
    const char *gap = count > 3 ? _("1,000") + 1 : "";
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            out += snprintf(out, 8, "%.*s", (int)NUMBER_MIN(strcspn(gap, "0"), 7), gap);
        *out++ = digits[i];
    }
    return value == NUMBER_HUGE ? fill(_("at least %s"), grouped.text) : grouped;
}

number_text number_in(const char *format, uint64_t value)
{
    return fill(format, number_grouped(value).text);
}

number_text number_of_seconds(uint64_t seconds)
{
    number_text out;
    snprintf(out.text, sizeof out.text, "%" PRIu64 ":%02" PRIu64, seconds / 60, seconds % 60);
    return out;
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
