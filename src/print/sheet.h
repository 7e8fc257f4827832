/* A worksheet: ladders to fill in, with a box for each letter, and then a page of answers. */
#ifndef PRINT_SHEET_H
#define PRINT_SHEET_H

#include "diagram/glyphs.h"
#include "print/wording.h"
#include "puzzle/spelling_list.h"

struct sheet {
    const char *title;
    const wording *says;
    const struct puzzle *puzzles; /* each has its rungs */
    size_t count;
    const struct spelling_list *spelling; /* NULL unless the ladders are a spelling list's */
    bool with_clues;
    bool is_bare; /* it has no name line and no instructions */
};

/* Each adds the whole sheet, safe to print. In text, a form feed parts the pages. */
void sheet_add_text(const struct sheet *sheet, glyph_set glyphs, buffer *out);
void sheet_add_html(const struct sheet *sheet, buffer *out);

/* What both forms say. */
void sheet_add_instructions(const struct sheet *sheet, buffer *out);
void sheet_add_heading(const struct sheet *sheet, size_t index, buffer *out);
void sheet_add_answer(const struct sheet *sheet, const struct puzzle *puzzle, buffer *out);
const char *sheet_remark_on_answers(const struct sheet *sheet);

/* Each adds words with a space after each: those to choose the blanks from, and those of a spelling
 * list that are on no ladder. */
void sheet_add_bank(const struct sheet *sheet, buffer *out);
void sheet_add_words_to_copy(const struct sheet *sheet, buffer *out);

bool sheet_gives(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung);
bool sheet_has_star(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung);

/* What stands in a rung's box: a capital if the word is given, and else nothing. */
text_word sheet_letter(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung,
                       size_t place);

/* What stands beside a rung: how to make it, where the moves differ, and its clue. Each may be
 * empty. */
const char *sheet_move(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung);
void sheet_add_clue(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung,
                    buffer *out);

size_t sheet_longest_word(const struct puzzle *puzzle);

#endif
