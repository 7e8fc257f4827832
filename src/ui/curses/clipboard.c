#include "config.h"

#include "ui/curses/clipboard.h"

#include "base/buffer.h"

#include <curses.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <term.h>

static void add_base64(buffer *out, const unsigned char *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            buffer_add_bytes(out, at + i <= size ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}

bool clipboard_copy(const char *text)
{
    char *request = tigetstr((char[]){"Ms"});
    if (!request || (intptr_t)request == -1)
        return false;
    buffer encoded = {0};
    add_base64(&encoded, (const unsigned char *)text, strlen(text));
    const char *sequence = tiparm(request, "c", buffer_text(&encoded));
    bool sent = sequence && fputs(sequence, stdout) != EOF && fflush(stdout) == 0;
    buffer_free(&encoded);
    return sent;
}
