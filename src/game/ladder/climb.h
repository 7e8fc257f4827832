/* The rules of the usual game. The player builds a half from each end, and stands at the tip of
 * one. The Tree, Ladders and Review views read this, in any game whose kind `has_search`. */
#ifndef GAME_LADDER_CLIMB_H
#define GAME_LADDER_CLIMB_H

#include "game/game.h"

extern const event_form climb_events[];
#define EVENT_STEP (&climb_events[0]) /* to `word` */
#define EVENT_UNDO (&climb_events[1])
#define EVENT_REDO (&climb_events[2])
#define EVENT_RESTART (&climb_events[3])  /* every step from this end is undone */
#define EVENT_FLIP (&climb_events[4])     /* play moves to the other end */
#define EVENT_JOIN (&climb_events[5])     /* the halves, which meet, become one ladder */
#define EVENT_PAR (&climb_events[6])      /* par was asked for */
#define EVENT_HINT (&climb_events[7])     /* the current word's hints were told up to `number` */
#define EVENT_EXPLORE (&climb_events[8])  /* the search was grown from `word` */
#define EVENT_PRACTISE (&climb_events[9]) /* play goes on from step `number` of the review */

/* The words played from one end, which is the first. Those past `steps` were undone. */
typedef struct {
    word_run words;
    uint32_t steps;
} half;

typedef struct {
    bool flipped;       /* the player is working from the goal */
    half halves[2];     /* from the start and from the goal, so `flipped` is an index */
    uint8_t *told[2];   /* for each half and word, the level of hints told there */
    word_run reviewed;  /* the ladder of the latest ending, as it was played */
    uint32_t joined_at; /* the step of it at which the halves were joined, or 0 */
    word_run won;       /* the words of every ladder that was won */
    bool has_won_at_par;
} climb;

static inline const climb *climb_of(const struct game *game)
{
    return game->first_state;
}

void *climb_begin(const struct game *game);
void climb_end(void *state);
bool climb_apply(struct game *game, event what);

/* A half as far as it goes now, from its end to its tip. */
word_span climb_half(const struct game *game, bool from_goal);

/* The half that is being played, its tip and its length. */
word_span climb_ladder(const struct game *game);
word_id climb_current(const struct game *game);
uint32_t climb_steps(const struct game *game);

/* The steps of both halves. */
uint32_t climb_all_steps(const struct game *game);

/* The end that a ladder from this end is making for, and the one that the player is. */
word_id climb_other_end(const struct game *game, word_id end);
word_id climb_target(const struct game *game);

/* The steps of the ladder that joining the halves would make, or 0 when they do not meet. They meet
 * when the current word is on the other half, or one step from its tip. */
uint32_t climb_joined_steps(const struct game *game);

/* Where practice from a step of the reviewed ladder begins: before it, if that step won. */
uint32_t climb_practice_start(const struct game *game, uint32_t step);

#endif
