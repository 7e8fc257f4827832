/* A game is a puzzle and a list of events. Everything else about it follows from applying them in
 * order, so saving is writing the list and resuming is applying it again.
 *
 * The first win or surrender fixes the outcome. Play may go on afterwards, as practice. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "base/date.h"
#include "puzzle/board.h"

typedef enum { PUZZLE_FREE, PUZZLE_DAILY, PUZZLE_CLASSIC } puzzle_kind;

/* Where a puzzle came from. */
typedef struct {
    puzzle_kind kind;
    date day;        /* of a daily */
    unsigned number; /* of a classic */
} puzzle_origin;

typedef enum {
    EVENT_STEP, /* to `word` */
    EVENT_UNDO,
    EVENT_REDO,
    EVENT_RESTART, /* undoes every step */
    EVENT_FLIP,    /* swaps the ends; each direction keeps its own ladder */
    EVENT_PAR,     /* par was asked for */
    EVENT_HINT,    /* the current word's hints were told up to level `number` */
    EVENT_EXPLORE, /* the search was grown from `word` */
    EVENT_REVEAL,  /* the shortest ladders were shown */
    EVENT_GIVE_UP,
    EVENT_PRACTISE, /* from step `number` of the reviewed ladder */
    EVENT_HUNT,     /* for another shortest ladder */
} event_kind;

typedef struct {
    event_kind kind;
    word_id word;
    uint32_t number;
    uint64_t when; /* in microseconds since 1970; 0 is now */
} event;

typedef enum { PHASE_PLAYING, PHASE_WON, PHASE_GAVE_UP } game_phase;

typedef struct {
    bool solved;
    bool revealed;
    uint32_t steps, par, hints;
} outcome;

/* The steps taken in one direction. Those past `steps` were undone and can be redone. */
typedef struct {
    word_run words;
    uint32_t steps;
} trail;

/* Read the fields freely; change them only through game_apply(). */
struct game {
    struct board *board;
    puzzle_origin origin;
    event *events;
    size_t event_count, event_capacity;

    game_phase phase;
    bool decided;   /* `result` is final */
    outcome result; /* kept up to date until then */
    bool par_known;
    bool flipped;
    trail trails[2];        /* by `flipped` */
    uint8_t *told[2];       /* by `flipped` and word: the level of hints told */
    bool *explored;         /* by word */
    uint32_t endings;       /* wins and surrenders so far */
    size_t deciding_events; /* how many events led up to the first of them */
    word_run deciding;      /* its ladder */
    word_run reviewed;      /* the ladder of the last */
    bool hunting;           /* for the shortest ladders not yet found, which stay hidden */
    word_run found;         /* the different ladders won at par, end to end */
    bool found_is_news;     /* the last win added to them */
};

/* Takes over the board, which must have a ladder of at least one step. */
struct game *game_new(struct board *board, puzzle_origin origin);
void game_free(struct game *game);

/* Frees the game, and hands its board back. */
struct board *game_leave(struct game *game);

/* Returns false, and changes nothing, when the event is not possible now or would do nothing. */
bool game_apply(struct game *game, event what);

/* The start or the goal as the puzzle was set, whichever way it is being played. */
const char *game_end(const struct game *game, bool goal);

/* Where practice from a step of the reviewed ladder begins: before it, if that step won. */
uint32_t game_practice_start(const struct game *game, uint32_t step);

/* The ladder so far, from the start to the current word. */
word_span game_ladder(const struct game *game);
word_id game_current(const struct game *game);
uint32_t game_steps(const struct game *game);

/* Whether the shortest ladders are still to be kept from the player. */
bool game_has_secrets(const struct game *game);

/* Whether growing the search from a word would count as a hint. */
bool game_charges_for_exploring(const struct game *game, word_id word);

size_t game_found_count(const struct game *game);

/* Whether a win at par has left shortest ladders to find. */
bool game_can_hunt(const struct game *game);

#endif
