/* The one route that the hints follow from the current word: the shortest on everyday words or,
 * where there is none from any word played, the shortest on all. */
#ifndef GAME_LADDER_ADVICE_H
#define GAME_LADDER_ADVICE_H

#include "game/game.h"
#include "game/ladder/findings.h"

typedef struct {
    uint32_t to_go;
    bool is_everyday;

    /* Either a step to take, or so many to undo, which leads back to `next`. */
    word_id next;
    uint32_t undos;
    bool has_lost_ground; /* that is why it goes back */

    word_id meets; /* the word of the other half that it is making for, or WORD_NONE */
    findings found;
} advice;

/* The game is being played. */
advice advice_for(const struct game *game);

#endif
