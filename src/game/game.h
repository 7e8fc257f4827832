/* A game is a puzzle and a list of events. Everything else about it follows from applying them in
 * order, so saving is writing the list and resuming is applying it again.
 *
 * The player builds a half from each end, and stands at the tip of one. The first win or surrender
 * fixes the outcome. Play may go on afterwards, as practice or to find the other ladders. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/outcome.h"
#include "puzzle/puzzle.h"
#include "record/record.h"
#include "solver/word_run.h"

typedef enum { PHASE_PLAYING, PHASE_WON, PHASE_GAVE_UP } game_phase;

/* The words played from one end, which is the first. Those past `steps` were undone. */
typedef struct {
    word_run words;
    uint32_t steps;
} half;

enum {
    NOTE_EXPLORED = 1,          /* the search was grown from the word */
    NOTE_HELPED = 2,            /* help was taken at it */
    NOTE_REACHED_WITH_HELP = 4, /* it was stepped to from such a word */
};

/* A rung of a clued ladder, as far as it has been played. */
typedef struct {
    word_id word;
    bool is_filled;
    uint8_t letters_told;
} rung_fill;

/* Read the fields freely; change them only through the functions. */
struct game {
    struct puzzle puzzle;
    struct board *board;
    uint32_t par;     /* for a clued ladder, which has none, its steps */
    rung_fill *fills; /* a clued ladder's rungs, with the ends; else NULL */
    event *events;
    size_t event_count, event_capacity;

    uint64_t latest_time; /* of anything done on this puzzle; no later event is dated before it */

    game_phase phase;
    bool par_known;
    bool flipped;   /* the player is working from the goal */
    half halves[2]; /* from the start and from the goal, so `flipped` is an index */

    uint8_t *told[2];      /* for each half and word, the level of hints told there */
    uint8_t *notes;        /* for each word, the NOTE_ flags */
    uint32_t helped_steps; /* at how many words help was taken, before the first ending */

    uint32_t endings; /* how many wins and surrenders there have been */
    outcome result;   /* final once there is an ending */

    size_t deciding_events; /* how many events led up to the first ending */
    word_run deciding;      /* the ladder of the first ending, as it was played */
    word_run reviewed;      /* the ladder of the latest ending, as it was played */
    uint32_t joined_at;     /* the step of it at which the halves were joined, or 0 */

    bool hunting;       /* the shortest ladders not yet found are hidden, to be looked for */
    word_run found;     /* the different ladders won at par, each from start to goal, end to end */
    bool ended_in_hunt; /* the latest ending was one of a hunt */
    bool found_is_news; /* the last win added one to them */
};

/* Copies the puzzle, and takes over the board, which is set to it and has a ladder. */
struct game *game_new(const struct puzzle *puzzle, struct board *board);
void game_free(struct game *game);

/* Frees the game, and hands its board back. */
struct board *game_leave(struct game *game);

/* Returns false, and changes nothing, when the event is not possible now or would do nothing. */
bool game_apply(struct game *game, event what);

/* Takes account of the other attempts at the same puzzle: their help, and their times. */
void game_follow(struct game *game, attempt standing);

/* A result keeps the par that it had, though the word list may have changed since. */
void game_keep_par(struct game *game, uint32_t par);

static inline bool game_is_decided(const struct game *game)
{
    return game->endings > 0;
}

/* A half as far as it goes now, from its end to its tip. */
word_span game_half(const struct game *game, bool from_goal);

/* The half in hand, its tip and its length. */
word_span game_ladder(const struct game *game);
word_id game_current(const struct game *game);
uint32_t game_steps(const struct game *game);

/* The end that a ladder from this end is making for, and the one that the player is. */
word_id game_other_end(const struct game *game, word_id end);
word_id game_target(const struct game *game);

/* The steps of the ladder that joining the halves would make, or 0 when they do not meet. They meet
 * when the current word is on the other half, or one step from its tip. */
uint32_t game_joined_steps(const struct game *game);

/* Adds a ladder that was played from either end, turned to run towards the goal. */
void game_add_forwards(const struct game *game, word_span ladder, word_run *out);

/* Where practice from a step of the reviewed ladder begins: before it, if that step won. */
uint32_t game_practice_start(const struct game *game, uint32_t step);

size_t game_found_count(const struct game *game);

/* Whether a win at par has left shortest ladders to find. */
bool game_can_hunt(const struct game *game);

#endif
