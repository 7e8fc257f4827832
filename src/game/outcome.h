/* How a game came out, and what counts as help. The game on the screen and the record, which reads
 * saves without replaying them, both count through outcome_note(), so they cannot disagree. */
#ifndef GAME_OUTCOME_H
#define GAME_OUTCOME_H

#include "base/buffer.h"
#include "game/event.h"

/* When help was first taken, and when the answer was first shown. 0 means never. */
typedef struct {
    uint64_t taken_at, revealed_at;
} help_times;

typedef struct {
    bool reached;  /* the ladder was completed */
    bool is_clued; /* there is no par, and its star is for trying no wrong word */
    bool missed;
    uint32_t steps, par;
    help_times help;
} outcome;

bool outcome_counts_as_help(event_kind kind);

/* Takes note of an event that came before the game was decided. */
void outcome_note(outcome *result, event_kind kind, uint64_t when);

/* Adds the help of another attempt at the same puzzle, as far as it came by `until`. */
void outcome_add_help(outcome *result, help_times other, uint64_t until);

/* A ladder that was completed after the answer was shown does not count as solved. */
static inline bool outcome_is_solved(const outcome *result)
{
    return result->reached && !result->help.revealed_at;
}

/* A star for solving it, one for doing so at par, and one for doing so unaided. */
typedef enum { STAR_SOLVED, STAR_AT_PAR, STAR_UNAIDED } star;
enum { OUTCOME_STARS = 3 };

bool outcome_has_star(const outcome *result, star which);
unsigned outcome_stars(const outcome *result);

/* "★★☆" */
void outcome_add_stars(const outcome *result, buffer *out);

#endif
