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

/* "Step 2, CORE, cost 1 step; CARD or WORD kept par" */
void review_describe(const struct game *game, uint32_t number, buffer *out);

/* The part of that after the word: "cost 1 step; CARD or WORD kept par", or "on course". */
void review_describe_cost(const struct game *game, uint32_t number, buffer *out);

/* How the ladder just won or given up came out: "Solved in 4 steps. Par 4. ..." */
void review_describe_ending(const struct game *game, buffer *out);

/* "A shortest ladder: cold → cord → ...": the best that keeps the steps before step `number`, and
 * follows the advice on that one. Adds nothing during a hunt, or after a win at par. */
void review_describe_best(const struct game *game, uint32_t number, buffer *out);

/* "no hints", "help on 2 steps" or "the ladders revealed" */
void review_describe_help(const struct game *game, buffer *out);

#endif
