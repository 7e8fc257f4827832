/* Any bytes as a test case for --problem: they are refused, or give a board that can be solved. */
#include "config.h"

#include "lists/problem.h"
#include "puzzle/board.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    problem found;
    failure why = {""};
    if (!problem_parse(span_of((const char *)data, size), "problem", &found, &why)) {
        assert(*why.message);
        return 0;
    }
    struct board *board =
        board_new(found.table, &(struct rules){.strict = found.goal_must_be_listed});
    if (board_set_ends(board, found.start.text, found.goal.text, &why)) {
        uint32_t par = board_par(board);
        const struct ladders *ladders = board_ladders(board);
        assert(ladders ? ladders_steps(ladders) == par : par == STEPS_NONE);
    }
    board_free(board);
    word_table_free(found.table);
    return 0;
}
