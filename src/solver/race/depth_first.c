/* Depth-first: take the word that joined last.
 *
 * It is breadth-first with a stack for its queue. It plunges on from each new word, and turns back
 * only at a dead end. In a maze that serves well. But words have many neighbours and few dead ends,
 * so it wanders over much of the island, and its ladder is the whole way that it wandered. */
#include "config.h"

#include "solver/race/runner.h"

static bool step(struct runner *runner)
{
    word_run *stack = &runner->waiting[0];
    if (stack->count == 0)
        return false;
    word_id word = stack->words[--stack->count];
    word_span near = runner_take(runner, word, false);
    for (size_t i = 0; i < near.count && runner_reach(runner, near.words[i], word); i++)
        word_run_add(stack, near.words[i]);
    return true;
}

const strategy depth_first = {"depth-first", .step = step};
