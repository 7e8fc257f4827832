#include "config.h"

#include "print/sheet.h"

#include "base/number.h"

static bool has_a_clue(const struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->count; i++)
        for (size_t rung = 0; rung < sheet->puzzles[i].rung_count; rung++)
            if (*sheet_clue(sheet, &sheet->puzzles[i], rung))
                return true;
    return false;
}

void sheet_add_instructions(const struct sheet *sheet, buffer *out)
{
    move_set moves = sheet->puzzles[0].rules.moves;
    buffer_printf(out,
                  "Turn the top word into the bottom word. On each row, %s just one letter%s to "
                  "make a new word.%s",
                  moves & MOVES_ADD_DROP ? "change, add or drop" : "change",
                  moves & MOVES_ANAGRAM ? ", or rearrange them all," : "",
                  has_a_clue(sheet) ? " The clues will help you." : "");
}

void sheet_add_heading(const struct puzzle *puzzle, size_t number, buffer *out)
{
    buffer_printf(out, "%zu. ", number);
    if (puzzle->heading && *puzzle->heading)
        buffer_add(out, puzzle->heading);
    else
        puzzle_add_ends(puzzle, out);
}

void sheet_add_answer(const struct puzzle *puzzle, buffer *out)
{
    for (size_t rung = 0; rung < puzzle->rung_count; rung++)
        buffer_printf(out, "%s%s", rung ? " → " : "",
                      orthography_upper(&puzzle->rules.writing, puzzle->rungs[rung].word).text);
}

const char *sheet_remark_on_answers(const struct sheet *sheet)
{
    return has_a_clue(sheet) ? "These are the words that the clues mean."
                             : "Other ladders of real words are right too.";
}

static bool is_end(const struct puzzle *puzzle, size_t rung)
{
    return rung == 0 || rung + 1 == puzzle->rung_count;
}

text_word sheet_letter(const struct puzzle *puzzle, size_t rung, size_t place)
{
    word_form word = word_split(puzzle->rungs[rung].word);
    return orthography_upper(&puzzle->rules.writing,
                             is_end(puzzle, rung) ? word_letter(&word, place).text : "");
}

const char *sheet_clue(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung)
{
    return sheet->with_clues && !is_end(puzzle, rung) ? puzzle->rungs[rung].clue : "";
}

size_t sheet_longest_word(const struct puzzle *puzzle)
{
    size_t longest = 1;
    for (size_t rung = 0; rung < puzzle->rung_count; rung++)
        longest = NUMBER_MAX(longest, word_split(puzzle->rungs[rung].word).length);
    return longest;
}
