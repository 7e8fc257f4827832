#include "config.h"

#include "lists/list_encoding.h"

#include "base/memory.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <unictype.h>
#include <unistr.h>

enum { SAMPLE = 4096, PIECE = 16 * 1024, LINES_PER_REPORT = 1 << 16 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define REPLACEMENT "\xEF\xBF\xBD"

typedef struct {
    const char *name, *guess;
    size_t unit_size;
    bool big_endian;
} wide_form;

/* UTF-32 comes first, because its little-endian mark begins with UTF-16's. */
static const wide_form wide_forms[] = {
    {"UTF-32LE", "read as UTF-32", 4, false},
    {"UTF-32BE", "read as UTF-32", 4, true},
    {"UTF-16LE", "read as UTF-16", 2, false},
    {"UTF-16BE", "read as UTF-16", 2, true},
};

/* u8_check() takes a byte at a time, which costs as much as all the rest of reading a clean list,
 * so it is given only the blocks that are not ASCII. */
static bool is_utf8(span text)
{
    while (!span_is_empty(text)) {
        uint64_t block[4];
        if (span_size(text) >= sizeof block) {
            memcpy(block, text.start, sizeof block);
            if (!((block[0] | block[1] | block[2] | block[3]) & UINT64_C(0x8080808080808080))) {
                text.start += sizeof block;
                continue;
            }
        }
        span part = span_head(text, sizeof block);
        while (part.end < text.end && (*part.end & 0xC0) == 0x80)
            part.end++;
        if (u8_check((const uint8_t *)part.start, span_size(part)))
            return false;
        text.start = part.end;
    }
    return true;
}

static uint32_t unit_at(span bytes, size_t index, const wide_form *form)
{
    const uint8_t *at = (const uint8_t *)bytes.start + index * form->unit_size;
    uint32_t unit = 0;
    for (size_t i = 0; i < form->unit_size; i++)
        unit = unit << 8 | at[form->big_endian ? i : form->unit_size - 1 - i];
    return unit;
}

static const wide_form *marked_form(span bytes)
{
    for (const wide_form *form = wide_forms; form < wide_forms + ARRAY_LENGTH(wide_forms); form++)
        if (span_size(bytes) >= form->unit_size && unit_at(bytes, 0, form) == 0xFEFF)
            return form;
    return NULL;
}

static bool is_plain_utf8(span head)
{
    for (const char *at = head.start; at < head.end; at++)
        if (list_is_control((unsigned char)*at))
            return false;
    const char *fault = (const char *)u8_check((const uint8_t *)head.start, span_size(head));
    return !fault || (span_size(head) == SAMPLE && head.end - fault < 4);
}

/* Read two bytes at a time, binary data is mostly Chinese, but with these strewn through it. */
static size_t count_implausible(span head, const wide_form *form)
{
    size_t count = 0;
    for (size_t i = 0; i < span_size(head) / form->unit_size; i++) {
        uint32_t unit = unit_at(head, i, form);
        count += list_is_control(unit) ||
                 uc_is_general_category_withtable(unit, UC_CATEGORY_MASK_Cn | UC_CATEGORY_MASK_Co);
    }
    return count;
}

/* Latin text in UTF-16 has a zero in every other byte, and other alphabets a small constant.
 * Chinese has neither, but its line ends still come with a zero. Those two signs are weaker, and
 * do not count against text that reads well as UTF-8. */
static bool looks_wide(span head, const wide_form *form)
{
    size_t units = 0, latin = 0, alphabetic = 0, breaks = 0;
    for (size_t i = 0; i < span_size(head) / form->unit_size; i++) {
        uint32_t unit = unit_at(head, i, form);
        if (unit > 0x10FFFF)
            return false;
        units += unit != 0;
        latin += unit != 0 && unit <= 0xFF;
        alphabetic += unit != 0 && (unit <= 0xFF || list_is_control(unit >> 8));
        breaks += unit == '\n' || unit == '\r' || unit == ' ' || unit == ',';
    }
    bool has_sign = latin * 5 > units * 4 ||
                    ((alphabetic * 5 > units * 4 || breaks * 50 > units) && !is_plain_utf8(head));
    return units >= 2 && has_sign && count_implausible(head, form) * 100 <= units;
}

static const wide_form *guessed_form(span bytes)
{
    for (const wide_form *form = wide_forms; form < wide_forms + ARRAY_LENGTH(wide_forms); form++)
        if (looks_wide(span_head(bytes, SAMPLE), form))
            return form;
    return NULL;
}

typedef struct {
    iconv_t iconv;
    size_t unit_size; /* how far to step over bytes that mean nothing */
    span whole;
    const progress *watcher;
    buffer *out;
} converter;

static void report(const converter *how, const char *at)
{
    progress_report(how->watcher, "decoding the list", (uint64_t)(at - how->whole.start),
                    span_size(how->whole));
}

static void convert(const converter *how, span part)
{
    char *from = (char *)part.start;
    size_t left = span_size(part);
    for (bool flushed = false; !flushed;) {
        char piece[PIECE];
        char *to = piece;
        size_t room = sizeof piece;
        /* Some encodings hold their last letter back until they are told that no accent follows. */
        flushed = left == 0;
        size_t result = iconv(how->iconv, flushed ? NULL : &from, &left, &to, &room);
        bool stuck = result == (size_t)-1 && errno != E2BIG;
        buffer_add_bytes(how->out, piece, sizeof piece - room);
        if (stuck) {
            size_t step = left < how->unit_size ? left : how->unit_size;
            buffer_add(how->out, REPLACEMENT);
            from += step;
            left -= step;
        }
        if (room < sizeof piece / 2)
            report(how, from);
    }
}

/* Lists get joined together, and one line in Windows-1252 must not garble a list in UTF-8. */
static void convert_bad_lines(const converter *how)
{
    span rest = how->whole;
    for (size_t count = 0; !span_is_empty(rest); count++) {
        if (count % LINES_PER_REPORT == 0)
            report(how, rest.start);
        span line = span_take_line(&rest);
        line.end = rest.start;
        if (is_utf8(line))
            buffer_add_bytes(how->out, line.start, span_size(line));
        else
            convert(how, line);
    }
}

bool list_decode(span bytes, const char *encoding, const progress *watcher, list_text *out,
                 failure *why)
{
    *out = (list_text){.text = bytes};
    const wide_form *form = marked_form(bytes);
    if (!encoding && !form && !span_take(&out->text, BYTE_ORDER_MARK)) {
        form = guessed_form(bytes);
        out->guess = form ? form->guess : NULL;
    }
    if (!encoding && !form && is_utf8(out->text))
        return true;

    const char *name = encoding ? encoding : form ? form->name : "WINDOWS-1252";
    converter how = {iconv_open("UTF-8", name), form ? form->unit_size : 1, out->text, watcher,
                     &out->converted};
    if ((intptr_t)how.iconv == -1)
        return FAIL(why, "the encoding '%.80s' is not known: 'iconv -l' names those that are",
                    name);
    if (encoding || form) {
        convert(&how, how.whole);
    } else {
        convert_bad_lines(&how);
        out->guess = "not UTF-8, so read as Windows-1252 (--encoding names another)";
    }
    iconv_close(how.iconv);
    const char *text = buffer_text(&out->converted);
    out->text = (span){text, text + out->converted.size};
    span_take(&out->text, BYTE_ORDER_MARK);
    return true;
}

void list_text_free(list_text *decoded)
{
    buffer_free(&decoded->converted);
}
