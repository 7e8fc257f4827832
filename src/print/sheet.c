#include "config.h"

#include "print/sheet.h"

#include "base/number.h"
#include "puzzle/generator/threading.h"

static bool has_a_clue(const struct sheet *sheet)
{
    for (size_t i = 0; sheet->with_clues && i < sheet->count; i++)
        for (size_t rung = 0; rung < sheet->puzzles[i].rung_count; rung++)
            if (*sheet->puzzles[i].rungs[rung].clue &&
                !sheet_gives(sheet, &sheet->puzzles[i], rung))
                return true;
    return false;
}

void sheet_add_instructions(const struct sheet *sheet, buffer *out)
{
    const wording *says = sheet->says;
    buffer_add(out, sheet->spelling                 ? says->spelling_task
                    : sheet->puzzles[0].rules.moves ? says->task_by_rungs
                                                    : says->task);
    if (sheet->spelling || has_a_clue(sheet))
        buffer_sentence(out, "%s", sheet->spelling ? says->stars : says->clues_help);
    if (says->accents && !sheet->puzzles->rules.dict)
        buffer_sentence(out, "%s", says->accents);
}

static text_word name_of(const struct sheet *sheet, const char *word)
{
    const struct rules *rules = &sheet->puzzles->rules;
    return orthography_upper(&rules->writing, spelling_list_spell(sheet->spelling, rules, word));
}

void sheet_add_heading(const struct sheet *sheet, size_t index, buffer *out)
{
    const struct puzzle *puzzle = &sheet->puzzles[index];
    buffer_printf(out, "%zu. ", index + 1);
    if (sheet->spelling)
        buffer_printf(out, "%s %s", sheet->says->start_with, name_of(sheet, puzzle->start).text);
    else if (puzzle->heading && *puzzle->heading)
        buffer_add(out, puzzle->heading);
    else
        puzzle_add_ends(puzzle, out);
}

void sheet_add_answer(const struct sheet *sheet, const struct puzzle *puzzle, buffer *out)
{
    for (size_t rung = 0; rung < puzzle->rung_count; rung++)
        buffer_printf(out, "%s%s", rung ? " → " : "",
                      name_of(sheet, puzzle->rungs[rung].word).text);
}

const char *sheet_remark_on_answers(const struct sheet *sheet)
{
    return has_a_clue(sheet) ? sheet->says->clues_mean : sheet->says->others_are_right;
}

static int by_text(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* With no clues, the other blanks must be there too. */
void sheet_add_bank(const struct sheet *sheet, buffer *out)
{
    const char **words = memory_new(sheet->count * THREADING_MOST_RUNGS, sizeof *words);
    size_t count = 0;
    bool takes_all = !has_a_clue(sheet);
    for (const struct puzzle *each = sheet->puzzles; each < sheet->puzzles + sheet->count; each++)
        for (size_t rung = 1; rung < each->rung_count; rung++)
            if (takes_all || sheet_has_star(sheet, each, rung))
                words[count++] = each->rungs[rung].word;
    qsort(words, count, sizeof *words, by_text);
    for (size_t i = 0; i < count; i++)
        buffer_printf(out, "%s ", name_of(sheet, words[i]).text);
    free(words);
}

void sheet_add_words_to_copy(const struct sheet *sheet, buffer *out)
{
    const struct spelling_list *list = sheet->spelling;
    for (word_id id = 0; list && id < list->words->count; id++)
        if (!list->is_a_blank[id])
            buffer_printf(out, "%s ", name_of(sheet, word_table_text(list->words, id)).text);
    buffer_add(out, list ? buffer_text(&list->twins) : "");
}

bool sheet_gives(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung)
{
    return rung == 0 || (rung + 1 == puzzle->rung_count && !sheet->spelling);
}

bool sheet_has_star(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung)
{
    return rung > 0 && sheet->spelling &&
           spelling_list_has(sheet->spelling, puzzle->rungs[rung].word);
}

text_word sheet_letter(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung,
                       size_t place)
{
    word_form word =
        word_split(spelling_list_spell(sheet->spelling, &puzzle->rules, puzzle->rungs[rung].word));
    return orthography_upper(&puzzle->rules.writing, sheet_gives(sheet, puzzle, rung)
                                                         ? word_letter(&word, place).text
                                                         : "");
}

const char *sheet_move(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung)
{
    if (rung == 0 || !(puzzle->rules.moves || sheet->spelling))
        return "";
    word_form from = word_split(puzzle->rungs[rung - 1].word),
              to = word_split(puzzle->rungs[rung].word);
    size_t changed = 0;
    for (size_t i = 0; from.length == to.length && i < to.length; i++)
        changed += strcmp(word_letter(&from, i).text, word_letter(&to, i).text) != 0;
    return sheet->says->moves[from.length < to.length   ? MOVE_ADD
                              : from.length > to.length ? MOVE_DROP
                              : changed == 1            ? MOVE_CHANGE
                                                        : MOVE_ANAGRAM];
}

/* After an instruction, a clue is made a sentence too. */
void sheet_add_clue(const struct sheet *sheet, const struct puzzle *puzzle, size_t rung,
                    buffer *out)
{
    const char *clue = puzzle->rungs[rung].clue;
    if (!sheet->with_clues || sheet_gives(sheet, puzzle, rung))
        return;
    if (!*clue || !*sheet_move(sheet, puzzle, rung)) {
        buffer_add(out, !*clue && sheet_has_star(sheet, puzzle, rung) && has_a_clue(sheet)
                            ? sheet->says->listed_word
                            : clue);
        return;
    }
    text_add_capitalised(out, clue);
    buffer_add(out, strchr(".!?\"", clue[strlen(clue) - 1]) ? "" : ".");
}

size_t sheet_longest_word(const struct puzzle *puzzle)
{
    size_t longest = 1;
    for (size_t rung = 0; rung < puzzle->rung_count; rung++)
        longest = NUMBER_MAX(longest, word_split(puzzle->rungs[rung].word).length);
    return longest;
}
