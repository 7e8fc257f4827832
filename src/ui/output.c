#include "config.h"

#include "ui/output.h"

#include "base/message.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static void write_line(FILE *stream, const char *text, glyph_set glyphs, bool keep_lines)
{
    buffer safe = {0};
    glyphs_add(&safe, text, glyphs, keep_lines);
    buffer_add(&safe, "\n");
    if (stream == stderr)
        fflush(stdout); /* so that notes keep their place among the answers */
    fputs(buffer_text(&safe), stream);
    buffer_free(&safe);
}

void output_line(const char *text, glyph_set glyphs)
{
    write_line(stdout, text, glyphs, true);
}

void output_aside(const char *text, glyph_set glyphs)
{
    write_line(stderr, text, glyphs, true);
}

__attribute__((format(printf, 2, 0))) static void write_aside(const char *lead, const char *format,
                                                              va_list arguments)
{
    buffer note = {0};
    buffer_add(&note, lead);
    buffer_vprintf(&note, format, arguments);
    write_line(stderr, buffer_text(&note), GLYPHS_UNICODE, false);
    buffer_free(&note);
}

void output_aside_printf(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_aside("", format, arguments);
    va_end(arguments);
}

void output_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_aside(PACKAGE ": ", format, arguments);
    va_end(arguments);
}

bool output_bytes(const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stdout) == size;
}

bool output_finish(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    output_note(_("cannot write the output: %s"), strerror(errno));
    return false;
}
