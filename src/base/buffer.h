/* Text that grows as it is written. A zeroed buffer is empty and ready for use. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>

typedef struct {
    char *bytes; /* NUL-terminated once anything has been added */
    size_t size;
    size_t capacity;
} buffer;

void buffer_add_bytes(buffer *out, const char *bytes, size_t size);
void buffer_add(buffer *out, const char *text);
void buffer_repeat(buffer *out, const char *text, size_t times);
void buffer_printf(buffer *out, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_vprintf(buffer *out, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* buffer_printf() for a format that is chosen as the program runs, which the compiler cannot check.
 * A format may leave its last arguments unused. */
void buffer_fill(buffer *out, const char *format, ...);

/* Adds a sentence, after a space unless it begins the text or a line. */
void buffer_sentence(buffer *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Starts a line, unless one has just been started, and returns the buffer. */
buffer *buffer_new_line(buffer *out);

/* Adds `separator` unless the buffer is empty. */
void buffer_separate(buffer *out, const char *separator);

/* Never NULL. Valid until the buffer next changes. */
const char *buffer_text(const buffer *text) __attribute__((returns_nonnull));

/* Keeps the first `size` bytes. */
void buffer_truncate(buffer *text, size_t size);

/* Hands the text to the caller, who frees it, and leaves the buffer empty. */
char *buffer_take(buffer *text) __attribute__((returns_nonnull));

void buffer_free(buffer *text);

#endif
