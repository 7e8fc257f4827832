/* What outlives one game: a friend's ghost, and the games that are played against one clock. */
#ifndef SERIES_RUN_H
#define SERIES_RUN_H

#include "base/clock.h"
#include "game/challenge_code.h"
#include "game/game.h"
#include "record/attempt.h"

typedef struct {
    attempt summary;
    uint64_t ended_after; /* in milliseconds from the run's beginning */
} run_game;

/* Zeroed, there is neither. */
struct run {
    run_mark mark;
    char *seed;
    buffer options;     /* those that give its rules */
    uint64_t opened_at; /* by clock_steady() */
    run_game *games;    /* those that have ended */
    size_t count, capacity;
    bool is_on;

    bool has_friend;
    struct challenge friend;
};

void run_free(struct run *run);

/* Begins it afresh, from now. `seed` may be NULL, for one that is easy to pass on. */
void run_begin(struct run *run, const char *seed, const struct rules *rules, bool has_clock);

/* Takes note of a game that is decided. `began` is as its save has it. */
void run_add(struct run *run, const struct game *game, uint64_t began);

static inline uint64_t run_elapsed(const struct run *run)
{
    return clock_steady() - run->opened_at;
}

#endif
