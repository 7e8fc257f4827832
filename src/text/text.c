#include "config.h"

#include "text/text.h"

#include <stdint.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <unistr.h>
#include <uniwidth.h>

enum { REPLACEMENT = 0xFFFD };

/* Returns the size of the first character, which is REPLACEMENT when the bytes are invalid. */
static size_t decode(const char *text, ucs4_t *c)
{
    int size = u8_strmbtouc(c, (const uint8_t *)text);
    if (size > 0)
        return (size_t)size;
    *c = REPLACEMENT;
    return 1;
}

size_t text_character_size(const char *text)
{
    ucs4_t c;
    return decode(text, &c);
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t used = 0;
    while (text[used] && used + text_character_size(text + used) < size)
        used += text_character_size(text + used);
    memcpy(out, text, used);
    out[used] = '\0';
}

bool text_ends_with(const char *text, const char *ending)
{
    size_t size = strlen(text);
    return size >= strlen(ending) && strcmp(text + size - strlen(ending), ending) == 0;
}

char *text_trim(char *text, const char *padding)
{
    text += strspn(text, padding);
    size_t size = strlen(text);
    while (size > 0 && strchr(padding, text[size - 1]))
        text[--size] = '\0';
    return text;
}

static bool is_printable(ucs4_t c, size_t size)
{
    if (c == REPLACEMENT)
        return size > 1;
    return !uc_is_cntrl(c) && !uc_is_property_bidi_control(c);
}

void text_add_printable(buffer *out, const char *text, bool keep_lines)
{
    while (*text) {
        ucs4_t c;
        size_t size = decode(text, &c);
        if (is_printable(c, size) || (keep_lines && c == '\n'))
            buffer_add_bytes(out, text, size);
        else
            for (size_t i = 0; i < size; i++)
                buffer_printf(out, "\\x%02x", (unsigned char)text[i]);
        text += size;
    }
}

/* Georgian has capitals in Unicode, but they are for headings and few fonts have them. */
static ucs4_t capital_of(ucs4_t c)
{
    return c >= 0x10D0 && c <= 0x10FF ? c : uc_toupper(c);
}

text_word text_upper(const char *word)
{
    text_word upper;
    size_t used = 0;
    while (*word && used <= TEXT_WORD_BYTES) {
        ucs4_t c;
        word += decode(word, &c);
        used += (size_t)u8_uctomb((uint8_t *)upper.text + used, capital_of(c), 4);
    }
    upper.text[used] = '\0';
    return upper;
}

static int width_of(ucs4_t c)
{
    if (c < 0x7F)
        return c >= ' ';
    int width = uc_width(c, "UTF-8");
    return width < 0 ? 0 : width;
}

int text_width_of(const char *text, size_t size)
{
    int width = 0;
    for (size_t at = 0; at < size;) {
        ucs4_t c;
        at += decode(text + at, &c);
        width += width_of(c);
    }
    return width;
}

int text_width(const char *text)
{
    return text_width_of(text, strlen(text));
}

size_t text_fit(const char *text, int width)
{
    size_t at = 0;
    while (text[at]) {
        ucs4_t c;
        size_t size = decode(text + at, &c);
        width -= width_of(c);
        if (width < 0)
            break;
        at += size;
    }
    return at;
}

static bool ends_clause(const char *at)
{
    return !*at || (strchr(",.", *at) && at[1] == ' ') || strncmp(at, " · ", strlen(" · ")) == 0;
}

size_t text_fit_clauses(const char *text, int width)
{
    size_t size = text_fit(text, width);
    while (size > 0 && !ends_clause(text + size))
        size--;
    return size;
}

size_t text_wrap(const char *text, int width, const char **rest)
{
    size_t size = text_fit(text, width < 2 ? 2 : width); /* Two columns hold any character. */
    const char *feed = memchr(text, '\n', size);
    if (feed) {
        *rest = feed + 1;
        return (size_t)(feed - text);
    }
    if (text[size]) {
        size_t space = size;
        while (space > 0 && text[space] != ' ')
            space--;
        if (space > 0)
            size = space;
    }
    *rest = text + size + strspn(text + size, " ");
    return size;
}

int text_height(const char *text, int width)
{
    int lines = 0;
    for (; *text; lines++)
        text_wrap(text, width, &text);
    return lines;
}

bool text_drop_parts(buffer *caption, int width)
{
    while (text_width(buffer_text(caption)) > width) {
        size_t kept = 0;
        for (const char *dot = buffer_text(caption); (dot = strstr(dot, " · ")); dot++)
            kept = (size_t)(dot - caption->bytes);
        if (kept == 0)
            return false;
        buffer_truncate(caption, kept);
    }
    return true;
}

void text_add_capitalised(buffer *out, const char *text)
{
    char initial[8];
    text_copy(initial, text_character_size(text) + 1, text);
    buffer_printf(out, "%s%s", text_upper(initial).text, text + strlen(initial));
}
