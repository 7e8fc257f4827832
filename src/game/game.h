/* A game is a puzzle and a list of events. Everything else about it follows from applying them in
 * order, so saving is writing the list and resuming is applying it again.
 *
 * What the events mean is the business of its kind. The first win or surrender fixes the outcome.
 * Play may go on afterwards, as practice or as a sequel. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/kind.h"
#include "game/outcome.h"
#include "puzzle/puzzle.h"

typedef enum { PHASE_PLAYING, PHASE_WON, PHASE_GAVE_UP } game_phase;

enum {
    NOTE_EXPLORED = 1,          /* the search was grown from the word */
    NOTE_HELPED = 2,            /* help was taken at it */
    NOTE_REACHED_WITH_HELP = 4, /* a shared result marks it so */
};

/* Read the fields freely. Only this module and the kinds change them. */
struct game {
    struct puzzle puzzle;
    struct board *board;
    uint32_t par;

    const struct game_kind *kind, *first_kind; /* they differ during a sequel */
    void *state, *first_state;

    event *events;
    size_t event_count, event_capacity;
    uint64_t latest_time; /* of anything done on this puzzle; no later event is dated before it */
    uint64_t opened_at;   /* when, by clock_steady(), it began if it had been open ever since */

    game_phase phase;
    bool par_known;
    uint8_t *notes;        /* for each word, the NOTE_ flags */
    uint32_t helped_steps; /* at how many words help was taken, before the first ending */

    uint32_t endings;       /* how many wins and surrenders there have been */
    outcome result;         /* final once there is an ending */
    bool is_a_retry;        /* another try at the puzzle had ended before this one */
    outcome earlier;        /* how the puzzle stood when this try was opened */
    size_t deciding_events; /* how many events led up to the first ending */
    word_run deciding;      /* the ladder that a shared result shows */
};

/* Copies the puzzle, and takes over the board, which is set to it and has a ladder. */
struct game *game_new(const struct puzzle *puzzle, struct board *board);
void game_free(struct game *game);

/* Frees the game, and hands its board back. */
struct board *game_leave(struct game *game);

/* Returns false, and changes nothing, when the event is not possible now or would do nothing. */
bool game_apply(struct game *game, event what);

/* The same, and settles the seat. */
bool game_play(struct game *game, struct seat *seat, event what);
void game_settle(const struct game *game, struct seat *seat, bool afresh);

/* Moves the focus there, or one on in a direction. False where it cannot go. */
bool game_focus_on(const struct game *game, struct seat *seat, uint32_t focus);
bool game_move_focus(const struct game *game, struct seat *seat, int direction);

/* `seat` may be NULL for the topics from TOPIC_SHARED_SCORE on. */
void game_say(const struct game *game, const struct seat *seat, topic about, buffer *out);

/* "no hints", "help on 2 steps" or "the ladders revealed" */
void game_describe_help(const struct game *game, buffer *out);

/* The sequel that could be played now, or NULL. */
const struct game_kind *game_sequel(const struct game *game);

/* For a kind: ends the play. The first ending is the result, with that ladder and those steps. */
void game_finish(struct game *game, game_phase phase, word_span ladder, uint32_t steps);

/* Takes account of the other tries at the same puzzle: how it stands, and their latest time. */
void game_follow(struct game *game, outcome standing, bool is_a_retry, uint64_t latest_time);

/* How the puzzle stands with this try counted, as the record will have it. */
outcome game_standing(const struct game *game);

/* A result keeps the par that it had, though the word list may have changed since. */
void game_keep_par(struct game *game, uint32_t par);

/* The milliseconds for which it has been open. Setting the clock does not change them. */
uint64_t game_elapsed(const struct game *game);

static inline bool game_is_decided(const struct game *game)
{
    return game->endings > 0;
}

static inline bool game_is_in_sequel(const struct game *game)
{
    return game->kind != game->first_kind;
}

/* Adds a ladder that was played from either end, turned to run towards the goal. */
void game_add_forwards(const struct game *game, word_span ladder, word_run *out);

#endif
