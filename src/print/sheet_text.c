/* A worksheet for a printer of plain text. */
#include "config.h"

#include "base/number.h"
#include "print/sheet.h"

enum { PAGE_LINES = 59, PAGE_WIDTH = 78, INDENT = 3, LEAST_CLUE_WIDTH = 20 };

static void add_wrapped(const char *text, int indent, buffer *out)
{
    buffer safe = {0};
    text_add_printable(&safe, text, false);
    for (text = buffer_text(&safe); *text;) {
        const char *line = text;
        buffer_add_bytes(out, line, text_wrap(line, PAGE_WIDTH - indent, &text));
        buffer_printf(out, "\n%*s", *text ? indent : 0, "");
    }
    buffer_free(&safe);
}

/* The line between a row of boxes and the next, of which either may have none. */
static void add_border(size_t above, size_t below, buffer *out)
{
    static const char *const corners[][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    size_t boxes = NUMBER_MAX(above, below);
    buffer_repeat(out, " ", INDENT);
    for (size_t i = 0; i <= boxes; i++) {
        bool goes_up = above && i <= above, goes_down = below && i <= below;
        buffer_add(out, corners[goes_up + (goes_up && !goes_down)][(i > 0) + (i == boxes)]);
        buffer_add(out, i < boxes ? "───" : "");
    }
}

/* A long clue goes on beside the border below its row, and then on lines of its own. */
static void add_clue_line(const char **clue, int column, int used, buffer *out)
{
    const char *line = *clue;
    size_t size = text_wrap(line, NUMBER_MAX(PAGE_WIDTH - column, LEAST_CLUE_WIDTH), clue);
    buffer_printf(out, "%*s%.*s\n", size ? column - used : 0, "", (int)size, line);
}

static int width_of(size_t boxes)
{
    return INDENT + 4 * (int)boxes + 1;
}

static void add_ladder(const struct sheet *sheet, size_t index, buffer *out)
{
    const struct puzzle *puzzle = &sheet->puzzles[index];
    buffer text = {0};
    buffer beside = {0};
    sheet_add_heading(sheet, index, &text);
    buffer_add(out, "\n");
    add_wrapped(text.bytes, INDENT, out);
    add_border(0, word_split(puzzle->start).length, out);
    buffer_add(out, "\n");
    int column = width_of(sheet_longest_word(puzzle)) + 2;
    for (size_t rung = 0; rung < puzzle->rung_count; rung++) {
        size_t boxes = word_split(puzzle->rungs[rung].word).length;
        size_t below =
            rung + 1 < puzzle->rung_count ? word_split(puzzle->rungs[rung + 1].word).length : 0;
        buffer_printf(out, "%*s│", INDENT, "");
        for (size_t place = 0; place < boxes; place++) {
            text_word letter = sheet_letter(sheet, puzzle, rung, place);
            buffer_printf(out, " %s%*s│", letter.text, NUMBER_MAX(2 - text_width(letter.text), 0),
                          "");
        }
        buffer_truncate(&text, 0);
        buffer_truncate(&beside, 0);
        buffer_printf(&beside, "%s%s ", sheet_has_star(sheet, puzzle, rung) ? "★ " : "",
                      sheet_move(sheet, puzzle, rung));
        sheet_add_clue(sheet, puzzle, rung, &beside);
        text_add_printable(&text, text_trim(beside.bytes, " "), false);
        const char *clue = buffer_text(&text);
        add_clue_line(&clue, column, width_of(boxes), out);
        add_border(boxes, below, out);
        add_clue_line(&clue, column, width_of(NUMBER_MAX(boxes, below)), out);
        while (*clue)
            add_clue_line(&clue, column, 0, out);
    }
    buffer_free(&text);
    buffer_free(&beside);
}

static void add_top(const struct sheet *sheet, buffer *out)
{
    buffer text = {0};
    add_wrapped(sheet->title, 0, out);
    if (!sheet->is_bare) {
        buffer_printf(out, "\n%s ______________________________\n\n", sheet->says->name);
        sheet_add_instructions(sheet, &text);
        add_wrapped(text.bytes, 0, out);
    }
    if (sheet->spelling) {
        buffer_truncate(&text, 0);
        sheet_add_bank(sheet, &text);
        buffer_printf(out, "\n%s\n%*s", sheet->says->bank, INDENT, "");
        add_wrapped(text_trim(text.bytes, " "), INDENT, out);
    }
    buffer_free(&text);
}

static void add_words_to_copy(const struct sheet *sheet, buffer *out)
{
    buffer words = {0};
    sheet_add_words_to_copy(sheet, &words);
    if (words.size > 0)
        buffer_printf(out, "\n%s\n", sheet->says->copy_out);
    for (char *rest = words.bytes, *word; rest && *(word = strsep(&rest, " "));)
        buffer_printf(out, "\n%*s%s%*s ______________________  ______________________\n", INDENT,
                      "", word, NUMBER_MAX(20 - text_width(word), 0), "");
    buffer_free(&words);
}

static void add_answers(const struct sheet *sheet, buffer *out)
{
    buffer_printf(out, "%s\n\n%s\n\n", sheet->says->answers, sheet_remark_on_answers(sheet));
    for (size_t i = 0; i < sheet->count; i++) {
        buffer line = {0};
        buffer_printf(&line, "%zu. ", i + 1);
        sheet_add_answer(sheet, &sheet->puzzles[i], &line);
        add_wrapped(line.bytes, INDENT + 1, out);
        buffer_free(&line);
    }
}

/* Moves a part to the sheet, on a new page if it does not fit in the lines that are left. */
static void place(buffer *part, glyph_set glyphs, int *lines_left, buffer *out)
{
    int lines = 0;
    for (size_t i = 0; i < part->size; i++)
        lines += part->bytes[i] == '\n';
    if (lines > *lines_left) {
        buffer_add(out, "\f\n");
        *lines_left = PAGE_LINES - 1; /* the form feed has a line of its own */
    }
    *lines_left -= lines;
    glyphs_add(out, buffer_text(part), glyphs, true);
    buffer_truncate(part, 0);
}

/* The same for a part that may run over the end of a page. */
static void place_by_lines(buffer *part, glyph_set glyphs, int *lines_left, buffer *out)
{
    char *all = buffer_take(part);
    for (char *rest = all, *line; (line = strsep(&rest, "\n")) && rest;) {
        buffer_printf(part, "%s\n", line);
        place(part, glyphs, lines_left, out);
    }
    free(all);
}

void sheet_add_text(const struct sheet *sheet, glyph_set glyphs, buffer *out)
{
    buffer part = {0};
    int lines_left = PAGE_LINES;
    add_top(sheet, &part);
    place(&part, glyphs, &lines_left, out);
    for (size_t i = 0; i < sheet->count; i++) {
        add_ladder(sheet, i, &part);
        place(&part, glyphs, &lines_left, out);
    }
    add_words_to_copy(sheet, &part);
    place_by_lines(&part, glyphs, &lines_left, out);
    add_answers(sheet, &part);
    lines_left = 0;
    place_by_lines(&part, glyphs, &lines_left, out);
    buffer_free(&part);
}
