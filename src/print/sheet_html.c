/* A worksheet as one HTML file, which needs nothing else and prints on A4 and on Letter. */
#include "config.h"

#include "base/number.h"
#include "print/sheet.h"

#include <string.h>

/* In millimetres. A ladder fits below the title on Letter, and beside its clues on A4. */
enum { BOX = 10, MOST_LADDER_HEIGHT = 170, MOST_LADDER_WIDTH = 95 };

static const char style[] =
#include "data/worksheet.inc"
    ;

static void add_escaped(const char *text, buffer *out)
{
    buffer safe = {0};
    text_add_printable(&safe, text, false);
    for (const char *at = buffer_text(&safe); *at; at++) {
        static const char special[] = "&<>\"";
        static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
        if (strchr(special, *at))
            buffer_add(out, entities[strchr(special, *at) - special]);
        else
            buffer_add_bytes(out, at, 1);
    }
    buffer_free(&safe);
}

static void add_element(const char *name, const char *text, buffer *out)
{
    buffer_printf(out, "<%s>", name);
    add_escaped(text, out);
    buffer_printf(out, "</%s>", name);
}

static void add_rung(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung,
                     buffer *out)
{
    size_t boxes = word_split(puzzle->rungs[rung].word).length;
    buffer clue = {0};
    buffer_add(out, sheet_gives(sheet, puzzle, rung)      ? "<tr class=\"end\">"
                    : sheet_has_star(sheet, puzzle, rung) ? "<tr class=\"star\">"
                                                          : "<tr>");
    for (size_t place = 0; place < boxes; place++)
        add_element("td", sheet_letter(sheet, puzzle, rung, place).text, out);
    buffer_repeat(out, "<td class=\"none\"></td>", sheet_longest_word(puzzle) - boxes);
    sheet_add_clue(sheet, puzzle, rung, &clue);
    if (*sheet_move(sheet, puzzle, rung)) {
        buffer_add(out, "<th>");
        add_element("b", sheet_move(sheet, puzzle, rung), out);
        buffer_add(out, " ");
        add_escaped(buffer_text(&clue), out);
        buffer_add(out, "</th>");
    } else if (clue.size > 0) {
        add_element("th", clue.bytes, out);
    }
    buffer_add(out, "</tr>\n");
    buffer_free(&clue);
}

/* A box of words, if there are any. */
static void add_box(const struct sheet *sheet, const char *kind, const char *title,
                    void (*add_words)(const struct sheet *, buffer *), buffer *out)
{
    buffer words = {0};
    add_words(sheet, &words);
    if (words.size > 0) {
        buffer_printf(out, "<aside class=\"%s\">", kind);
        add_element("h2", title, out);
        for (char *rest = words.bytes, *word; *(word = strsep(&rest, " "));) {
            add_element("span", word, out);
            buffer_add(out, "\n");
        }
        buffer_add(out, "</aside>\n");
    }
    buffer_free(&words);
}

static void add_ladder(const struct sheet *sheet, size_t index, buffer *out)
{
    const struct puzzle *puzzle = &sheet->puzzles[index];
    size_t box = NUMBER_MIN(MOST_LADDER_HEIGHT / puzzle->rung_count,
                            MOST_LADDER_WIDTH / sheet_longest_word(puzzle));
    buffer heading = {0};
    sheet_add_heading(sheet, index, &heading);
    buffer_printf(out, "<section style=\"--box: %zumm\">", NUMBER_MIN(NUMBER_MAX(box, 2), BOX));
    add_element("h2", heading.bytes, out);
    buffer_add(out, "<table>\n");
    for (size_t rung = 0; rung < puzzle->rung_count; rung++)
        add_rung(sheet, puzzle, rung, out);
    buffer_add(out, "</table></section>\n");
    buffer_free(&heading);
}

static void add_answers(const struct sheet *sheet, buffer *out)
{
    buffer_add(out, "<footer>");
    add_element("h1", sheet->says->answers, out);
    add_element("p", sheet_remark_on_answers(sheet), out);
    buffer_add(out, "<ol>\n");
    for (size_t i = 0; i < sheet->count; i++) {
        buffer answer = {0};
        sheet_add_answer(sheet, &sheet->puzzles[i], &answer);
        add_element("li", answer.bytes, out);
        buffer_add(out, "\n");
        buffer_free(&answer);
    }
    buffer_add(out, "</ol></footer>\n");
}

void sheet_add_html(const struct sheet *sheet, buffer *out)
{
    buffer instructions = {0};
    sheet_add_instructions(sheet, &instructions);
    buffer_printf(out, "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n",
                  sheet->says->code);
    add_element("title", sheet->title, out);
    buffer_printf(out, "\n<style>\n%s</style>\n</head>\n<body>\n<header>", style);
    add_element("h1", sheet->title, out);
    if (!sheet->is_bare)
        add_element("div", sheet->says->name, out);
    buffer_add(out, "</header>\n");
    if (!sheet->is_bare)
        add_element("p", instructions.bytes, out);
    if (sheet->spelling)
        add_box(sheet, "bank", sheet->says->bank, sheet_add_bank, out);
    buffer_add(out, "\n<main>\n");
    for (size_t i = 0; i < sheet->count; i++)
        add_ladder(sheet, i, out);
    buffer_add(out, "</main>\n");
    add_box(sheet, "copy", sheet->says->copy_out, sheet_add_words_to_copy, out);
    add_answers(sheet, out);
    buffer_add(out, "</body>\n</html>\n");
    buffer_free(&instructions);
}
