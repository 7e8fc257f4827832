#include "config.h"

#include "diagram/strip.h"

#include "base/number.h"

enum { LINK_WIDTH = 3, MOST_ROOMY_ROWS = 3 };

strip strip_of(const dictionary *words, word_span ladder, int width, role look)
{
    strip line = {words, ladder, .width = width, .selected = SIZE_MAX, .look = look};
    for (size_t i = 0; i < ladder.count; i++)
        if (ladder.words[i] != WORD_NONE)
            line.word_width = NUMBER_MAX(line.word_width, dictionary_width(words, ladder.words[i]));
    return line;
}

static int words_a_row(const strip *line, int link)
{
    return NUMBER_MAX((line->width - line->left + link / 2) / (line->word_width + link), 1);
}

static int height_with(const strip *line, int link)
{
    return ((int)line->ladder.count - 1) / words_a_row(line, link) + 1;
}

/* A very long ladder does without spaces. */
static int link_width(const strip *line)
{
    return height_with(line, LINK_WIDTH) <= MOST_ROOMY_ROWS ? LINK_WIDTH : 1;
}

int strip_height(const strip *line)
{
    return height_with(line, link_width(line));
}

void strip_draw(const strip *line, int top, int rows, picture *drawn)
{
    int link = link_width(line), count = (int)line->ladder.count, a_row = words_a_row(line, link);
    int focus = line->selected < line->ladder.count ? (int)line->selected : count;
    int skipped = number_clamp(focus / a_row - rows / 2, 0, strip_height(line) - rows);
    for (int i = skipped * a_row; i < NUMBER_MIN(count, (skipped + rows) * a_row); i++) {
        word_id word = line->ladder.words[i];
        cell piece = {top + i / a_row - skipped, line->left + i % a_row * (line->word_width + link),
                      (size_t)i < line->quiet ? ROLE_QUIET : line->look,
                      (size_t)i == line->selected, .word = word};
        int end = piece.column + line->word_width + link / 2;
        if (word != WORD_NONE)
            picture_add(drawn, piece, picture_label(line->words, word).text);
        for (int k = 0; word == WORD_NONE && k < line->word_width; k++)
            piece.column = picture_add(drawn, piece, "·");
        if (i + 1 < count)
            picture_put(drawn, piece.row, end, ROLE_LINE, "→");
    }
}
