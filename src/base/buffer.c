#include "config.h"

#include "base/buffer.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

/* Lengthens the text by `size` bytes and returns where they go. */
static char *extend(buffer *out, size_t size)
{
    if (!out->bytes || out->size + size >= out->capacity)
        out->bytes = memory_grow(out->bytes, &out->capacity, out->size + size + 1, 1);
    out->size += size;
    out->bytes[out->size] = '\0';
    return out->bytes + out->size - size;
}

void buffer_add_bytes(buffer *out, const char *bytes, size_t size)
{
    if (size > 0)
        memcpy(extend(out, size), bytes, size);
}

void buffer_add(buffer *out, const char *text)
{
    buffer_add_bytes(out, text, strlen(text));
}

void buffer_repeat(buffer *out, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++)
        buffer_add(out, text);
}

void buffer_vprintf(buffer *out, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (size > 0)
        vsnprintf(extend(out, (size_t)size), (size_t)size + 1, format, arguments);
}

void buffer_printf(buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

void buffer_separate(buffer *out, const char *separator)
{
    if (out->size > 0)
        buffer_add(out, separator);
}

const char *buffer_text(const buffer *text)
{
    return text->bytes ? text->bytes : "";
}

void buffer_truncate(buffer *text, size_t size)
{
    if (size < text->size) {
        text->size = size;
        text->bytes[size] = '\0';
    }
}

char *buffer_take(buffer *text)
{
    char *taken = text->bytes ? text->bytes : memory_copy_text("");
    *text = (buffer){0};
    return taken;
}

void buffer_free(buffer *text)
{
    free(text->bytes);
    *text = (buffer){0};
}

void buffer_fill(buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"

    buffer_vprintf(out, format, arguments);
#pragma GCC diagnostic pop
    va_end(arguments);
}

void buffer_sentence(buffer *out, const char *format, ...)
{
    if (out->size > 0 && !strchr(" \n\t", out->bytes[out->size - 1]))
        buffer_add(out, " ");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

buffer *buffer_new_line(buffer *out)
{
    if (out->size > 0 && out->bytes[out->size - 1] != '\n')
        buffer_add(out, "\n");
    return out;
}
