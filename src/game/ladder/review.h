/* Looking back at a finished ladder: what each step gained, and how the game came out. */
#ifndef GAME_LADDER_REVIEW_H
#define GAME_LADDER_REVIEW_H

#include "game/game.h"
#include "words/word_table.h"

typedef struct {
    word_id word;
    uint32_t to_go_before, to_go_after;
    uint32_t cost; /* 0 for a step nearer the goal, 1 for one sideways, 2 for one away */
} review_step;

/* Step `number` of the reviewed ladder. Step 0 is the start. */
review_step review_at(const struct game *game, uint32_t number);

/* Why a step that lost ground did, and what the shortest ladders from before it have in common.
 * Adds nothing for any other step, or while the answer is kept. */
void review_explain(const struct game *game, uint32_t number, buffer *out);

/* "cost 1 step; CARD or WORD kept par", or "on course". */
void review_describe_cost(const struct game *game, uint32_t number, buffer *out);

/* "A shortest ladder: cold → cord → ...": the best that keeps the steps before step `number`, and
 * follows the advice on that one. Adds nothing while the answer is kept, or after a win at par. */
void review_describe_best(const struct game *game, uint32_t number, buffer *out);

#endif
