#include "config.h"

#include "diagram/picture.h"

#include "base/memory.h"
#include "base/number.h"

void picture_clear(picture *drawn)
{
    drawn->count = 0;
    buffer_truncate(&drawn->text, 0);
}

void picture_free(picture *drawn)
{
    free(drawn->cells);
    buffer_free(&drawn->text);
    *drawn = (picture){0};
}

int picture_add(picture *drawn, cell where, const char *text)
{
    where.text_at = drawn->text.size;
    buffer_add_bytes(&drawn->text, text, strlen(text) + 1);
    MEMORY_RESERVE(drawn->cells, drawn->capacity, drawn->count + 1);
    drawn->cells[drawn->count++] = where;
    return where.column + text_width(text);
}

int picture_put(picture *drawn, int row, int column, role look, const char *text)
{
    return picture_add(drawn, (cell){.row = row, .column = column, .look = look, .word = WORD_NONE},
                       text);
}

int picture_wrap(picture *drawn, cell where, int width, int rows, const char *text)
{
    buffer line = {0};
    for (; *text && rows > 0 && width > 1; rows--, where.row++) {
        const char *start = text;
        size_t size = text_wrap(start, width, &text);
        bool is_cut = rows == 1 && *text;
        buffer_truncate(&line, 0);
        buffer_add_bytes(&line, start, is_cut ? text_wrap(start, width - 1, &text) : size);
        buffer_add(&line, is_cut ? "…" : "");
        picture_add(drawn, where, line.bytes);
    }
    buffer_free(&line);
    return where.row;
}

void picture_overlay(picture *drawn, int row, int column, role look, const char *sign)
{
    const cell *under = picture_cell_at(drawn, row, column);
    if (under)
        drawn->cells[under - drawn->cells] = drawn->cells[--drawn->count];
    picture_put(drawn, row, column, look, sign);
}

void picture_line(picture *drawn, int row, int column, int end)
{
    for (; column < end; column++)
        picture_put(drawn, row, column, ROLE_LINE, "─");
}

const char *picture_text(const picture *drawn, const cell *piece)
{
    return drawn->text.bytes + piece->text_at;
}

const cell *picture_cell_at(const picture *drawn, int row, int column)
{
    for (size_t i = 0; i < drawn->count; i++) {
        const cell *piece = &drawn->cells[i];
        if (piece->row == row && column >= piece->column &&
            column < piece->column + text_width(picture_text(drawn, piece)))
            return piece;
    }
    return NULL;
}

static int by_place(const void *left, const void *right)
{
    const cell *a = left, *b = right;
    if (a->row != b->row)
        return a->row - b->row;
    return a->column != b->column ? a->column - b->column : (a->text_at > b->text_at) * 2 - 1;
}

void picture_add_lines(picture *drawn, buffer *out)
{
    if (drawn->count == 0)
        return;
    qsort(drawn->cells, drawn->count, sizeof *drawn->cells, by_place);
    int row = 0, column = 0;
    for (size_t i = 0; i < drawn->count; i++) {
        const cell *piece = &drawn->cells[i];
        for (; row < piece->row; row++, column = 0)
            buffer_add(out, "\n");
        for (; column < piece->column; column++)
            buffer_add(out, " ");
        buffer_add(out, picture_text(drawn, piece));
        column += text_width(picture_text(drawn, piece));
    }
    buffer_add(out, "\n");
}

text_word picture_label(const dictionary *words, word_id word)
{
    const char *text = dictionary_text(words, word);
    if (dictionary_is_everyday(words, word) || dictionary_is_guest(words, word))
        return dictionary_upper(words, text);
    text_word label;
    text = dictionary_accented(words, text);
    memcpy(label.text, text, strlen(text) + 1);
    return label;
}

void picture_add_bar(buffer *out, uint64_t value, uint64_t most, int width)
{
    static const char *const parts[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    if (value == 0)
        return;
    uint64_t eighths = NUMBER_MAX(value * 8 * (uint64_t)width / most, 1);
    buffer_repeat(out, "█", (size_t)(eighths / 8));
    buffer_add(out, parts[eighths % 8]);
}
