#include "config.h"

#include "text/span.h"

#include <stdint.h>
#include <string.h>
#include <unictype.h>
#include <unistr.h>

#include "base/memory.h"

span span_take_line(span *rest)
{
    span line = {rest->start, rest->start};
    while (line.end < rest->end && !span_is_line_end(*line.end))
        line.end++;
    rest->start = line.end;
    if (rest->start < rest->end && *rest->start++ == '\r')
        span_take(rest, "\n");
    return line;
}

span span_take_until(span *rest, char separator)
{
    const char *end = memchr(rest->start, separator, span_size(*rest));
    span taken = {rest->start, end ? end : rest->end};
    rest->start = end ? end + 1 : rest->end;
    return taken;
}

bool span_take(span *text, const char *prefix)
{
    const char *at = text->start;
    for (; *prefix; at++, prefix++)
        if (at == text->end || *at != *prefix)
            return false;
    text->start = at;
    return true;
}

static bool is_in(const char *set, char c)
{
    return c != '\0' && strchr(set, c);
}

size_t span_take_any(span *text, const char *set)
{
    size_t taken = 0;
    for (; text->start < text->end && is_in(set, *text->start); taken++)
        text->start++;
    return taken;
}

span span_before_any(span text, const char *set)
{
    const char *at = text.start;
    while (at < text.end && !is_in(set, *at))
        at++;
    return (span){text.start, at};
}

char *span_copy(span text)
{
    char *copy = memory_new(span_size(text) + 1, 1);
    return span_is_empty(text) ? copy : memcpy(copy, text.start, span_size(text));
}

bool span_starts(span text, const char *prefix)
{
    return span_take(&text, prefix);
}

bool span_contains(span text, const char *part)
{
    return !span_is_empty(text) && memmem(text.start, span_size(text), part, strlen(part)) != NULL;
}

bool span_is(span text, const char *name)
{
    for (; text.start < text.end && *name; text.start++, name++) {
        char c = *text.start;
        if ((c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != *name)
            return false;
    }
    return span_is_empty(text) && !*name;
}

static bool is_space(ucs4_t c)
{
    return c < 0x80 ? c == ' ' || (c >= '\t' && c <= '\r') : uc_is_property_white_space(c);
}

/* The two joiners are not here, because they are part of a letter. */
static bool is_invisible(ucs4_t c)
{
    enum { DOS_END = 0x1A, SOFT_HYPHEN = 0xAD, ZERO_WIDTH = 0x200B, NO_BREAK = 0x2060 };
    enum { BYTE_ORDER_MARK = 0xFEFF };
    if (c < 0x80)
        return c == '\0' || c == DOS_END;
    return c == SOFT_HYPHEN || c == ZERO_WIDTH || c == NO_BREAK || c == BYTE_ORDER_MARK ||
           uc_is_property_bidi_control(c);
}

static size_t read_first(span text, ucs4_t *c)
{
    return (size_t)u8_mbtouc(c, (const uint8_t *)text.start, span_size(text));
}

size_t span_space(span text)
{
    if (span_is_empty(text))
        return 0;
    ucs4_t c;
    size_t size = read_first(text, &c);
    return is_space(c) ? size : 0;
}

span span_trim_start(span text)
{
    while (!span_is_empty(text)) {
        ucs4_t c;
        size_t size = read_first(text, &c);
        if (!is_space(c) && !is_invisible(c))
            break;
        text.start += size;
    }
    return text;
}

span span_trim(span text)
{
    text = span_trim_start(text);
    while (!span_is_empty(text)) {
        const char *last = text.end - 1;
        while (last > text.start && (*last & 0xC0) == 0x80)
            last--;
        if (!span_is_empty(span_trim_start((span){last, text.end})))
            break;
        text.end = last;
    }
    return text;
}
