/* Breadth-first: take the word that has waited longest.
 *
 * The start's neighbours all join the queue before any of theirs do, so words leave it in order of
 * their steps from the start. When the goal first joins, every shorter way has been tried, and the
 * ladder is at par. The price is that it knows nothing of where the goal lies: it floods every way
 * alike, and each layer is several times the size of the last. */
#include "config.h"

#include "solver/race/runner.h"

static bool step(struct runner *runner)
{
    word_run *queue = &runner->waiting[0];
    if (runner->fronts[0] == queue->count)
        return false;
    word_id word = queue->words[runner->fronts[0]++];
    word_span near = runner_take(runner, word, false);
    for (size_t i = 0; i < near.count && runner_reach(runner, near.words[i], word); i++)
        word_run_add(queue, near.words[i]);
    return true;
}

const strategy breadth_first = {"breadth-first", .step = step};
