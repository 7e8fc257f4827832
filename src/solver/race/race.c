#include "config.h"

#include "solver/race/race.h"

#include "base/number.h"

struct race *race_new(struct graph *graph, word_id start, word_id goal)
{
    static const strategy *const field[RACE_RUNNERS] = {[RACE_BREADTH_FIRST] = &breadth_first,
                                                        [RACE_BOTH_ENDS] = &both_ends,
                                                        [RACE_A_STAR] = &a_star,
                                                        [RACE_GREEDY] = &greedy,
                                                        [RACE_DEPTH_FIRST] = &depth_first};
    struct race *race = memory_new(1, sizeof *race);
    for (size_t i = 0; i < RACE_RUNNERS; i++)
        race->runners[i] = runner_new(field[i], graph, start, goal);
    return race;
}

void race_free(struct race *race)
{
    for (size_t i = 0; race && i < RACE_RUNNERS; i++)
        runner_free(&race->runners[i]);
    free(race);
}

void race_run(struct race *race, uint32_t turn)
{
    while (!race->is_over && race->turns < turn) {
        race->is_over = true;
        for (struct runner *runner = race->runners; runner < race->runners + RACE_RUNNERS;
             runner++) {
            runner_step(runner);
            race->is_over = race->is_over && runner->is_over;
            race->turns = NUMBER_MAX(race->turns, runner->taken);
        }
    }
}
