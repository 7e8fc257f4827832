/* A depth-first search that never steps to a word from which the goal is too far. */
#include "config.h"

#include "puzzle/stretch.h"

#include "meanings/clues.h"

enum { MOST_TRIES = 200 * 1000 };

typedef struct {
    struct board *board;
    uint32_t steps;
    bool needs_clues, allows_short_cuts;
} quest;

static bool may_follow(const quest *wanted, word_span ladder, word_id word)
{
    struct board *board = wanted->board;
    bool is_last = ladder.count == wanted->steps;
    if (is_last != (word == board->goal) || word_span_has(ladder, word) ||
        board_steps_to(board, word, board->goal) > wanted->steps - ladder.count)
        return false;
    if (!is_last && (!dictionary_is_fair(board->words, word) ||
                     (wanted->needs_clues && !clues_find(board_text(board, word)))))
        return false;
    for (size_t i = 0; !wanted->allows_short_cuts && i + 1 < ladder.count; i++)
        if (graph_move(board->graph, ladder.words[i], word).kind != MOVE_NONE)
            return false;
    return wanted->allows_short_cuts || ladder.count + 1 >= wanted->steps ||
           board_steps_to(board, word, board->goal) > 1;
}

static bool search(const quest *wanted, word_run *ladder)
{
    /* For each rung, the words that are still to be tried after it, the most familiar last. */
    word_run *choices = memory_new(wanted->steps + 1, sizeof *choices);
    word_id word = wanted->board->start;
    for (int tries = 0; tries < MOST_TRIES && word != WORD_NONE && ladder->count <= wanted->steps;
         tries++) {
        if (ladder->count == 0 || may_follow(wanted, word_run_span(ladder), word)) {
            word_run near = {0};
            word_run_add_all(&near, graph_neighbours(wanted->board->graph, word));
            layers_sort(wanted->board->graph, &near);
            while (near.count > 0)
                word_run_add(&choices[ladder->count], near.words[--near.count]);
            word_run_add(ladder, word);
            free(near.words);
        }
        while (ladder->count > 0 && ladder->count <= wanted->steps &&
               choices[ladder->count - 1].count == 0)
            ladder->count--;
        word_run *next = &choices[ladder->count > 0 ? ladder->count - 1 : 0];
        word = next->words && next->count > 0 ? next->words[--next->count] : WORD_NONE;
    }
    for (size_t i = 0; i <= wanted->steps; i++)
        free(choices[i].words);
    free(choices);
    ladder->count = ladder->count > wanted->steps ? ladder->count : 0;
    return ladder->count > 0;
}

bool stretch_find(struct board *board, uint32_t steps, bool needs_clues, word_run *out)
{
    return search(&(quest){board, steps, needs_clues, false}, out) ||
           search(&(quest){board, steps, needs_clues, true}, out);
}
