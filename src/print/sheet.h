/* A worksheet: ladders to fill in, with a box for each letter, and then a page of answers. */
#ifndef PRINT_SHEET_H
#define PRINT_SHEET_H

#include "diagram/glyphs.h"
#include "puzzle/puzzle.h"

struct sheet {
    const char *title;
    const struct puzzle *puzzles; /* each has its rungs */
    size_t count;
    bool with_clues;
};

/* Each adds the whole sheet, safe to print. In text, a form feed parts the pages. */
void sheet_add_text(const struct sheet *sheet, glyph_set glyphs, buffer *out);
void sheet_add_html(const struct sheet *sheet, buffer *out);

/* What both forms say. */
void sheet_add_instructions(const struct sheet *sheet, buffer *out);
void sheet_add_heading(const struct puzzle *puzzle, size_t number, buffer *out);
void sheet_add_answer(const struct puzzle *puzzle, buffer *out);
const char *sheet_remark_on_answers(const struct sheet *sheet);

/* What stands in a rung's box: a capital at either end of the ladder, and else nothing. */
text_word sheet_letter(const struct puzzle *puzzle, size_t rung, size_t place);

/* Empty at the ends, and on a sheet without clues. */
const char *sheet_clue(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung);

size_t sheet_longest_word(const struct puzzle *puzzle);

#endif
