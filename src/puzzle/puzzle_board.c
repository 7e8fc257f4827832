/* Setting a puzzle on a board. */
#include "config.h"

#include "base/memory.h"
#include "base/message.h"
#include "puzzle/puzzle.h"
#include "solver/steps/graph.h"
#include "words/unfit.h"

static void respell(char **text, const struct board *board, word_id word)
{
    free(*text);
    *text = memory_copy_text(board_text(board, word));
}

static bool set_rungs(struct puzzle *puzzle, struct board *board, size_t *rung, failure *why)
{
    word_id words[DICTIONARY_MAX_GUESTS];
    for (size_t i = 0; i < puzzle->rung_count; i++) {
        word_form word;
        *rung = i;
        if (i == ARRAY_LENGTH(words))
            return FAIL(why, _("the ladder is too long"));
        if (!dictionary_read(board->words, puzzle->rungs[i].word, &word, why))
            return false;
        if ((words[i] = dictionary_admit(board->words, &word)) == WORD_NONE)
            return FAIL(why, _("too many rungs are not in the dictionary"));
        text_word name = board_name(board, words[i]);
        if (word_span_has((word_span){words, i}, words[i]))
            return FAIL(why, _("%.200s is on this ladder twice"), name.text);
        if (i > 0 && graph_move(board->graph, words[i - 1], words[i]).kind == MOVE_NONE)
            return FAIL(why, _("%.200s is not one step from %.200s"), name.text,
                        board_name(board, words[i - 1]).text);
        respell(&puzzle->rungs[i].word, board, words[i]);
    }
    return true;
}

bool puzzle_set_board_at(struct puzzle *puzzle, struct board *board, size_t *rung, failure *why)
{
    /* The rungs are tried first, so that a fault is found where it is and not at the ends. */
    board_clear(board);
    if (!set_rungs(puzzle, board, rung, why))
        return false;
    *rung = SIZE_MAX;
    if (!board_set_ends(board, puzzle->start, puzzle->goal, why) ||
        !set_rungs(puzzle, board, rung, why))
        return false;
    if (board->start == board->goal)
        return FAIL(why,
                    _("the start and the goal are the same word, so there is nothing to play"));
    board->goal_barred = board->goal_barred && !puzzle_is_clued(puzzle);
    respell(&puzzle->start, board, board->start);
    respell(&puzzle->goal, board, board->goal);
    return true;
}

bool puzzle_set_board(struct puzzle *puzzle, struct board *board, failure *why)
{
    size_t rung;
    return puzzle_set_board_at(puzzle, board, &rung, why);
}

static bool is_fit(const struct puzzle *puzzle, const char *text, failure *why)
{
    word_form word;
    return !text || !unfit_is_in(puzzle->rules.writing.language, text, &word) ||
           FAIL(why, _("%s is unfit for children, so --family leaves this puzzle out"),
                text_upper(word.text).text);
}

bool puzzle_is_fit(const struct puzzle *puzzle, failure *why)
{
    if (!puzzle->rules.family)
        return true;
    for (size_t i = 0; i < puzzle->rung_count; i++)
        if (!is_fit(puzzle, puzzle->rungs[i].word, why) ||
            !is_fit(puzzle, puzzle->rungs[i].clue, why))
            return false;
    return is_fit(puzzle, puzzle->start, why) && is_fit(puzzle, puzzle->goal, why) &&
           is_fit(puzzle, puzzle->heading, why);
}
