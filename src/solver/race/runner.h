/* A search that takes one word from its queue at a time, so that several can race. The five differ
 * only in which waiting word they take next. Each is a file of this folder, with its reasoning.
 *
 * A runner remembers when each word joined and left its queue, so any earlier moment can be shown.
 */
#ifndef SOLVER_RACE_RUNNER_H
#define SOLVER_RACE_RUNNER_H

#include "solver/race/shortlist.h"

/* What a search knows of one word. Turns are counted from 1, and the ends are reached at turn 0. */
typedef struct {
    bool is_reached, is_from_goal;
    uint32_t steps; /* from its end, by the way that it was reached */
    word_id parent;
    uint32_t joined_at, taken_at; /* `taken_at` is 0 while it waits */
} sighting;

struct runner;

typedef struct {
    const char *name; /* as `--format race` prints it */
    bool is_two_ended;
    /* Takes one word. False, with nothing done, when no word is waiting. */
    bool (*step)(struct runner *runner);
} strategy;

extern const strategy breadth_first, both_ends, a_star, greedy, depth_first;

/* Read the fields freely. Only this module and the strategies change them. */
struct runner {
    const strategy *how;
    struct graph *graph;
    word_id start, goal;
    sighting *seen; /* for each word */
    uint32_t taken;
    bool is_over;
    word_run ladder; /* from the start to the goal; empty until it is known */

    /* For the strategy: the waiting words of each end, of which so many have been taken. */
    word_run waiting[2];
    size_t fronts[2];
    bool side;
    shortlist best;

    word_run near, crowds_opened[2];
};

struct runner runner_new(const strategy *how, struct graph *graph, word_id start, word_id goal);
void runner_free(struct runner *runner);

/* Takes a turn, unless the search is over. */
void runner_step(struct runner *runner);

/* For a strategy: takes a word, and gives those neighbours that its end has not reached yet, in
 * code-point order. With `or_sooner`, also those that it has reached only by more steps. */
word_span runner_take(struct runner *runner, word_id word, bool or_sooner);

/* For a strategy: reaches one of those from the word taken. If it is the goal, or the other end has
 * reached it, the ladder is known and this is false. */
bool runner_reach(struct runner *runner, word_id word, word_id from);

#endif
