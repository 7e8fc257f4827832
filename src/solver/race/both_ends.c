/* Both ends: a breadth-first search from each, until they touch.
 *
 * If layers grow five times over, six steps from one end cost 5^6 words, but three from each cost
 * only twice 5^3. The end with fewer words waiting goes next, since it is the cheaper.
 *
 * An end keeps its turn for a whole layer. The other end then stands on a whole layer too, so any
 * word that both reach is equally good, and the first gives a ladder at par. If they changed turns
 * word by word, the first meeting could be a step too long. */
#include "config.h"

#include "solver/race/runner.h"

static size_t waiting_at(const struct runner *runner, bool side)
{
    return runner->waiting[side].count - runner->fronts[side];
}

static bool is_between_layers(const struct runner *runner)
{
    const word_id *next = runner->waiting[runner->side].words + runner->fronts[runner->side];
    return runner->fronts[runner->side] == 0 ||
           runner->seen[next[0]].steps > runner->seen[next[-1]].steps;
}

static bool step(struct runner *runner)
{
    if (waiting_at(runner, runner->side) == 0)
        return false;
    if (is_between_layers(runner))
        runner->side = waiting_at(runner, true) < waiting_at(runner, false);
    word_run *queue = &runner->waiting[runner->side];
    word_id word = queue->words[runner->fronts[runner->side]++];
    word_span near = runner_take(runner, word, false);
    for (size_t i = 0; i < near.count && runner_reach(runner, near.words[i], word); i++)
        word_run_add(queue, near.words[i]);
    return true;
}

const strategy both_ends = {"both-ends", true, step};
