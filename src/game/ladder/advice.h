/* Where the hints lead from the current word. */
#ifndef GAME_LADDER_ADVICE_H
#define GAME_LADDER_ADVICE_H

#include "game/game.h"
#include "words/word_table.h"

typedef struct {
    uint32_t to_go;
    uint64_t ladders; /* how many shortest ways on there are */

    /* The step to take. WORD_NONE in a hunt where no new ladder goes on from here. */
    word_id next;
    word_id meets; /* the word of the other half that it is making for, or WORD_NONE */

    word_id undo_to; /* where undoing would get back on a shortest ladder, or WORD_NONE */

    /* When the way needs a rare word: the way on everyday words, of 0 steps if there is none. */
    bool needs_rare_word;
    uint32_t everyday_steps;
    word_id everyday_next;
} advice;

/* The game is being played. */
advice advice_for(const struct game *game);

#endif
