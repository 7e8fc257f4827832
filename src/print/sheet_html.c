/* A worksheet as one HTML file, which needs nothing else and prints on A4 and on Letter. */
#include "config.h"

#include "base/number.h"
#include "print/sheet.h"

#include <string.h>

/* In millimetres. A ladder fits below the title on Letter, and beside its clues on A4. */
enum { BOX = 12, MOST_LADDER_HEIGHT = 190, MOST_LADDER_WIDTH = 110 };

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
    buffer_add(out, *sheet_letter(puzzle, rung, 0).text ? "<tr class=\"end\">" : "<tr>");
    for (size_t place = 0; place < boxes; place++)
        add_element("td", sheet_letter(puzzle, rung, place).text, out);
    buffer_repeat(out, "<td class=\"none\"></td>", sheet_longest_word(puzzle) - boxes);
    if (*sheet_clue(sheet, puzzle, rung))
        add_element("th", sheet_clue(sheet, puzzle, rung), out);
    buffer_add(out, "</tr>\n");
}

static void add_ladder(const struct sheet *sheet, size_t index, buffer *out)
{
    const struct puzzle *puzzle = &sheet->puzzles[index];
    size_t box = NUMBER_MIN(MOST_LADDER_HEIGHT / puzzle->rung_count,
                            MOST_LADDER_WIDTH / sheet_longest_word(puzzle));
    buffer heading = {0};
    sheet_add_heading(puzzle, index + 1, &heading);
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
    buffer_add(out, "<footer><h1>Answers</h1>");
    add_element("p", sheet_remark_on_answers(sheet), out);
    buffer_add(out, "<ol>\n");
    for (size_t i = 0; i < sheet->count; i++) {
        buffer answer = {0};
        sheet_add_answer(&sheet->puzzles[i], &answer);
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
    buffer_add(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n");
    add_element("title", sheet->title, out);
    buffer_printf(out, "\n<style>\n%s</style>\n</head>\n<body>\n<header>", style);
    add_element("h1", sheet->title, out);
    buffer_add(out, "<div>Name:</div></header>\n");
    add_element("p", instructions.bytes, out);
    buffer_add(out, "\n<main>\n");
    for (size_t i = 0; i < sheet->count; i++)
        add_ladder(sheet, i, out);
    buffer_add(out, "</main>\n");
    add_answers(sheet, out);
    buffer_add(out, "</body>\n</html>\n");
    buffer_free(&instructions);
}
