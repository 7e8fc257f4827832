/* Greedy: take the word that looks most like the goal, however long the way to it was.
 *
 * This is how most people play, and it is A* without the steps so far. It is often the quickest of
 * all. But having forgotten what it has spent, it follows a likeness down any detour, and so its
 * ladder need not be at par. */
#include "config.h"

#include "solver/race/runner.h"

static bool step(struct runner *runner)
{
    word_id word = shortlist_take(&runner->best);
    if (word == WORD_NONE)
        return false;
    word_span near = runner_take(runner, word, false);
    for (size_t i = 0; i < near.count && runner_reach(runner, near.words[i], word); i++)
        shortlist_add(&runner->best, near.words[i],
                      shortlist_guess(runner->graph, near.words[i], runner->goal), 0);
    return true;
}

const strategy greedy = {"greedy", .step = step};
