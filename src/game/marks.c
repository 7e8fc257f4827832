#include "config.h"

#include "game/marks.h"

#include "solver/steps/moves.h"

static bool has_letter(const spelling *word, size_t place, letter_id letter)
{
    return place < word->length && word->letters[place] == letter;
}

rung_marks marks_of(const struct board *board, word_id word, word_id before)
{
    spelling letters, start, goal, earlier;
    dictionary_spell(board->words, word, &letters);
    dictionary_spell(board->words, board->start, &start);
    dictionary_spell(board->words, board->goal, &goal);
    dictionary_spell(board->words, before == WORD_NONE ? word : before, &earlier);
    step_move step = moves_between(board->rules.moves, &earlier, &letters);

    rung_marks rung = {.length = letters.length};
    for (size_t i = 0; i < letters.length; i++) {
        if (has_letter(&goal, i, letters.letters[i]))
            rung.marks[i] = MARK_OF_GOAL;
        else if (has_letter(&start, i, letters.letters[i]))
            rung.marks[i] = MARK_OF_START;
        if (step.kind == MOVE_ANAGRAM)
            rung.changed[i] = letters.letters[i] != earlier.letters[i];
        else
            rung.changed[i] =
                (step.kind == MOVE_CHANGE || step.kind == MOVE_ADD) && i == step.position;
    }
    return rung;
}
