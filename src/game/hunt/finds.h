/* The rules of a hunt. A blank is known by its rung in board_ladders(). */
#ifndef GAME_HUNT_FINDS_H
#define GAME_HUNT_FINDS_H

#include "game/game.h"

extern const event_form finds_events[];
#define EVENT_HUNT (&finds_events[0]) /* the hunt begins, or is taken up again */
#define EVENT_FIND (&finds_events[1]) /* `word` was typed, and is on the map */
#define EVENT_TELL (&finds_events[2]) /* one more hint about `word` */

typedef struct {
    uint32_t count;            /* of the rungs, with the ends */
    bool *is_found;            /* for each rung */
    uint8_t *hints;            /* the same: the first is the clue, and each after it a letter */
    uint32_t all[2], found[2]; /* the words between the ends: everyday ones, and then rare ones */
} finds;

static inline const finds *finds_of(const struct game *game)
{
    return game->state;
}

void *finds_begin(const struct game *game);
void finds_end(void *state);
bool finds_apply(struct game *game, event what);

/* The first blank from this rung on, going round. Rare words wait until the others are found. */
uint32_t finds_next_blank(const struct game *game, uint32_t rung, int direction);

#endif
