#include "config.h"

#include "ui/curses/canvas.h"

#include "base/memory.h"
#include "base/number.h"

#include <unistr.h>
#include <wchar.h>

canvas canvas_part(canvas whole, int top, int left, int height, int width)
{
    return (canvas){whole.paints, whole.top + top, whole.left + left,
                    number_clamp(height, 0, whole.height - top),
                    number_clamp(width, 0, whole.width - left)};
}

/* Writes one character with its marks. Each is placed by our own count of columns, so that a
 * terminal library that counts otherwise cannot shift the rest of the line. */
static const char *put_character(int y, int *x, int end, const char *text)
{
    wchar_t wide[CCHARW_MAX + 1] = {0};
    size_t size = text_fit(text, 0);
    for (int width = 1; size == 0; width++)
        size = text_fit(text, width);
    int width = text_width_of(text, size);
    for (size_t at = 0, count = 0; at < size && count < CCHARW_MAX;) {
        ucs4_t c;
        at += (size_t)u8_mbtouc(&c, (const uint8_t *)text + at, size - at);
        wide[count++] = wcwidth((wchar_t)c) < 0 ? L'?' : (wchar_t)c;
    }
    if (width > 0 && *x + width <= end)
        mvaddwstr(y, *x, wide);
    *x += width;
    return text + size;
}

static int put_with(canvas area, int row, int column, attr_t attributes, const char *text)
{
    buffer safe = {0};
    glyphs_add(&safe, text, area.paints->glyphs, false);
    int after = column + text_width(buffer_text(&safe));
    int x = area.left + column, end = area.left + area.width;
    attrset((int)attributes);
    if (row >= 0 && row < area.height && column >= 0)
        for (text = buffer_text(&safe); *text && x < end;)
            text = put_character(area.top + row, &x, end, text);
    buffer_free(&safe);
    return after;
}

int canvas_style(canvas area, int row, int column, role look, attr_t extra, const char *text)
{
    return put_with(area, row, column, area.paints->looks.of[look] | extra, text);
}

int canvas_put(canvas area, int row, int column, role look, const char *text)
{
    return canvas_style(area, row, column, look, A_NORMAL, text);
}

static role look_of_sign(const char *text, role otherwise)
{
    static const struct {
        const char *signs;
        role look;
    } looks[] = {
        {"█▉▊▋▌▍▎▏▁▂▃▄▅▆▇", ROLE_ACCENT}, {"■", ROLE_MARKED}, {"▣★", ROLE_OWN}, {"□☆", ROLE_QUIET}};
    for (size_t i = 0; i < ARRAY_LENGTH(looks); i++)
        if (strlen(text) > 1 && strstr(looks[i].signs, text))
            return looks[i].look;
    return otherwise;
}

void canvas_signs(canvas area, int row, int column, role look, const char *text)
{
    canvas_put(area, row, column, look, text);
    for (size_t size; *text; text += size) {
        char character[8] = {0};
        size = text_character_size(text);
        role own = look_of_sign(memcpy(character, text, size), look);
        if (own != look)
            canvas_put(area, row, column, own, character);
        column += text_width(character);
    }
}

void canvas_text(canvas area, int row, const char *text)
{
    char *copy = memory_copy_text(text);
    for (char *rest = copy, *line; (line = strsep(&rest, "\n"));)
        canvas_signs(area, row++, 0, ROLE_PLAIN, line);
    free(copy);
}

void canvas_line(canvas area, int row, int column, role look, const char *text)
{
    buffer line = {0};
    text_add_printable(&line, text, false);
    if (text_width(buffer_text(&line)) > area.width - column) {
        buffer_truncate(&line, text_fit(buffer_text(&line), area.width - column - 1));
        buffer_add(&line, "…");
    }
    canvas_put(area, row, column, look, buffer_text(&line));
    buffer_free(&line);
}

void canvas_centre(canvas area, int row, role look, const char *text)
{
    canvas_line(area, row, NUMBER_MAX(area.width - text_width(text), 0) / 2, look, text);
}

int canvas_wrap(canvas area, int row, role look, const char *text)
{
    buffer safe = {0}, line = {0};
    text_add_printable(&safe, text, true);
    for (text = buffer_text(&safe); *text && row < area.height; row++) {
        const char *start = text;
        size_t size = text_wrap(start, area.width, &text);
        buffer_truncate(&line, 0);
        buffer_add_bytes(&line, start, size);
        if (*text && row == area.height - 1)
            buffer_add(&line, "…");
        canvas_line(area, row, 0, look, buffer_text(&line));
    }
    buffer_free(&safe);
    buffer_free(&line);
    return row;
}

void canvas_rule(canvas area, int row)
{
    buffer line = {0};
    buffer_repeat(&line, "─", (size_t)area.width);
    canvas_put(area, row, 0, ROLE_LINE, buffer_text(&line));
    buffer_free(&line);
}

void canvas_clear(canvas area)
{
    attrset((int)area.paints->looks.of[ROLE_PLAIN]);
    for (int row = 0; row < area.height; row++)
        mvhline(area.top + row, area.left, ' ', area.width);
}

void canvas_picture(canvas area, const picture *drawn)
{
    for (size_t i = 0; i < drawn->count; i++) {
        const cell *piece = &drawn->cells[i];
        attr_t extra = (piece->selected ? A_REVERSE : 0) | (piece->underlined ? A_UNDERLINE : 0);
        role look = piece->selected && piece->look == ROLE_QUIET ? ROLE_PLAIN : piece->look;
        const theme *looks = &area.paints->looks;
        put_with(area, piece->row, piece->column,
                 (piece->is_edge ? looks->edge_of : looks->of)[look] | extra,
                 picture_text(drawn, piece));
    }
}
