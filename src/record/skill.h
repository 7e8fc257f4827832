/* The player's rating, worked out from their rated puzzles in the order that they ended. */
#ifndef RECORD_SKILL_H
#define RECORD_SKILL_H

#include "base/number.h"
#include "record/attempt.h"
#include "record/glicko.h"

typedef struct {
    uint64_t puzzle, ended_at;
    double score;
    int opponent, after; /* the puzzle's rating, and the player's after it */
} rated_game;

/* Zeroed, it is empty. Add the games, settle them, and then read it. Release it with free(games).
 */
struct skill {
    rated_game *games;
    size_t count, capacity;
    glicko now;
};

/* `counted` is how a rated puzzle that is decided stands. */
/* A rated puzzle is forfeit if it was ended in another game, whose rules may have been easier. */
void skill_add(struct skill *skill, const attempt *counted, bool is_forfeit);
void skill_settle(struct skill *skill);

/* The rating after so many games. */
int skill_after(const struct skill *skill, size_t games);

bool skill_is_unsure(const struct skill *skill);

/* "1512", or "1512?" while it is unsure. */
number_text skill_name(const struct skill *skill);

/* The rating of the puzzle to deal next. */
uint32_t skill_next_opponent(const struct skill *skill);

#endif
