/* A stretch of UTF-8 text that belongs to someone else. It need not end in a NUL. */
#ifndef TEXT_SPAN_H
#define TEXT_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *start, *end;
} span;

static inline span span_of(const char *bytes, size_t size)
{
    return (span){bytes, bytes + size};
}

static inline span span_of_text(const char *text)
{
    return span_of(text, strlen(text));
}

static inline size_t span_size(span text)
{
    return (size_t)(text.end - text.start);
}

static inline bool span_is_empty(span text)
{
    return text.start == text.end;
}

/* The first `size` bytes, or all there are. */
static inline span span_head(span text, size_t size)
{
    return size < span_size(text) ? (span){text.start, text.start + size} : text;
}

static inline bool span_is_line_end(char c)
{
    return c == '\n' || c == '\r' || c == '\0';
}

/* Takes one line and its end (LF, CRLF, CR or NUL) off `rest`, and returns the line. */
span span_take_line(span *rest);

/* Takes what stands before the first `separator` off `rest`, or all of it, and returns that. */
span span_take_until(span *rest, char separator);

/* Takes `prefix` off the text, if it starts so. */
bool span_take(span *text, const char *prefix);

/* Takes off the bytes at the start that are in `set`, and returns how many. */
size_t span_take_any(span *text, const char *set);

/* The text up to its first byte that is in `set`. */
span span_before_any(span text, const char *set);

/* The text with a NUL after it, for the caller to free. */
char *span_copy(span text);

bool span_starts(span text, const char *prefix);
bool span_contains(span text, const char *part);

/* Compares with a lower-case name, ignoring the case of ASCII letters. */
bool span_is(span text, const char *name);

/* The size of the white space character that starts the text, or 0. */
size_t span_space(span text);

/* Without white space, no-break spaces and invisible marks at the start, or at both ends. */
span span_trim_start(span text);
span span_trim(span text);

#endif
