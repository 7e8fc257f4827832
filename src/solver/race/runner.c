#include "config.h"

#include "solver/race/runner.h"

#include "base/number.h"
#include "solver/layers.h"

struct runner runner_new(const strategy *how, struct graph *graph, word_id start, word_id goal)
{
    struct runner runner = {how, graph, start, goal, .is_over = start == goal};
    runner.seen = memory_new(dictionary_id_limit(graph_dictionary(graph)), sizeof *runner.seen);
    runner.seen[goal] = (sighting){true, true, .parent = WORD_NONE};
    runner.seen[start] = (sighting){true, false, .parent = WORD_NONE};
    word_run_add(&runner.waiting[0], start);
    word_run_add(&runner.waiting[1], goal);
    shortlist_add(&runner.best, start, 0, 0);
    if (start == goal)
        word_run_add(&runner.ladder, start);
    return runner;
}

void runner_free(struct runner *runner)
{
    for (size_t side = 0; side < 2; side++) {
        free(runner->waiting[side].words);
        free(runner->crowds_opened[side].words);
    }
    free(runner->seen);
    free(runner->ladder.words);
    free(runner->near.words);
    free(runner->best.places);
}

void runner_step(struct runner *runner)
{
    runner->is_over = runner->is_over || !runner->how->step(runner) || runner->ladder.count > 0;
}

static void add_new(struct runner *runner, word_span words, const sighting *from, bool or_sooner)
{
    for (size_t i = 0; i < words.count; i++) {
        const sighting *it = &runner->seen[words.words[i]];
        if (!it->is_reached || it->is_from_goal != from->is_from_goal ||
            (or_sooner && it->steps > from->steps + 1))
            word_run_add(&runner->near, words.words[i]);
    }
}

/* A crowd's words are all neighbours, so looking through one again from no nearer finds nothing. */
word_span runner_take(struct runner *runner, word_id word, bool or_sooner)
{
    sighting *from = &runner->seen[word];
    word_run *opened = &runner->crowds_opened[from->is_from_goal];
    word_span crowds;
    from->taken_at = ++runner->taken;
    runner->near.count = 0;
    add_new(runner, graph_parts(runner->graph, word, &crowds), from, or_sooner);
    for (size_t i = 0; i < crowds.count; i++) {
        while (opened->count <= crowds.words[i])
            word_run_add(opened, UINT32_MAX);
        uint32_t *steps = &opened->words[crowds.words[i]];
        if (or_sooner ? from->steps < *steps : *steps == UINT32_MAX)
            add_new(runner, graph_crowd(runner->graph, crowds.words[i]), from, or_sooner);
        *steps = NUMBER_MIN(*steps, from->steps);
    }
    layers_sort_by_spelling(runner->graph, &runner->near);
    return word_run_span(&runner->near);
}

bool runner_reach(struct runner *runner, word_id word, word_id from)
{
    sighting *seen = runner->seen;
    if (!seen[word].is_reached || seen[word].is_from_goal == seen[from].is_from_goal) {
        seen[word] = (sighting){true,
                                seen[from].is_from_goal,
                                seen[from].steps + 1,
                                from,
                                seen[word].is_reached ? seen[word].joined_at : runner->taken,
                                0};
        return true;
    }
    word_id first = seen[from].is_from_goal ? word : from, second = first == word ? from : word;
    for (uint32_t i = 0; i <= seen[first].steps; i++)
        word_run_add(&runner->ladder, first);
    for (size_t place = runner->ladder.count; place-- > 0; first = seen[first].parent)
        runner->ladder.words[place] = first;
    for (; second != WORD_NONE; second = seen[second].parent)
        word_run_add(&runner->ladder, second);
    return false;
}
