/* A player's chance of keeping par, from which a puzzle has its rating. It is all in whole numbers,
 * so that it is the same on every machine. docs/puzzles.md has the model and its measure. */
#ifndef PUZZLE_ODDS_H
#define PUZZLE_ODDS_H

#include <stdbool.h>
#include <stdint.h>

#define ODDS_CERTAIN (UINT64_C(1) << 40)

enum { RATING_LEAST = 500, RATING_MOST = 2800, RATING_LEEWAY = 100 };

/* The steps that a player might take from one word. Zeroed, there are none. Each figure is kept for
 * the steps that match no more of the goal, and for those that do. */
typedef struct {
    uint64_t weight[2], kept[2];
} odds;

/* `chance` is that of keeping par after the step, or 0 if the step itself loses it. */
void odds_add_step(odds *from, bool matches_more, bool is_everyday, uint64_t chance);
uint64_t odds_chance(const odds *from);

uint32_t odds_rating(uint32_t par, uint64_t chance);

#endif
