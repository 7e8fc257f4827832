/* What the record needs of one saved game. It holds no pointer, so the index can store it as it is.
 */
#ifndef RECORD_ATTEMPT_H
#define RECORD_ATTEMPT_H

#include "game/outcome.h"
#include "puzzle/puzzle.h"

enum { RECORD_END_SIZE = 16 };

typedef struct {
    uint64_t puzzle; /* as puzzle_identify() gives it */
    uint64_t league; /* as rules_league() does */
    moment began, ended;
    outcome result;
    run_mark run;
    date day;                      /* whose daily it is, if `is_daily` */
    char ends[2][RECORD_END_SIZE]; /* the start and the goal, cut short if need be */
    uint16_t rating;               /* the puzzle's, if it was played for the player's; else 0 */
    uint8_t letters;               /* how many the start has */
    uint8_t level;                 /* a difficulty */
    bool is_daily;
    bool decided;
    bool touched; /* something was done in it */
} attempt;

/* Fills in all that comes from the puzzle. */
void attempt_take_puzzle(attempt *summary, const struct puzzle *puzzle);

/* What a puzzle of a rush scores: 1 for a win, and 2 at par. */
static inline uint32_t attempt_points(const attempt *one)
{
    return one->result.reached ? 1 + (one->result.steps <= one->result.par) : 0;
}

#endif
