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
    bool reached;    /* the ladder was completed */
    bool has_no_par; /* its second star is for making no slip */
    bool missed;
    uint32_t steps, par;
    help_times help;
    uint64_t seen_at;   /* when the answers were first seen after the ending, or 0 */
    bool has_later_par; /* another try reached par before then */
} outcome;

/* Takes note of an event that came before the game was decided. */
void outcome_note(outcome *result, event_kind kind, uint64_t when);

/* Adds the help of another attempt at the same puzzle, as far as it came by `until`. */
void outcome_add_help(outcome *result, help_times other, uint64_t until);

/* A ladder that was completed after the answer was shown does not count as solved. */
static inline bool outcome_is_solved(const outcome *result)
{
    return result->reached && !result->help.revealed_at;
}

/* Whether it was solved over par, and another try may still earn that star. */
static inline bool outcome_awaits_par(const outcome *result)
{
    return outcome_is_solved(result) && result->steps > result->par && !result->seen_at &&
           !result->has_later_par;
}

/* Takes account of a later try at the same puzzle, which ended at that time, or 0 if it has not.
 * Every try's sight of the answers is added before any try's par. */
void outcome_add_retry(outcome *result, const outcome *retry, uint64_t ended_at);
void outcome_add_sight(outcome *result, const outcome *other, uint64_t ended_at);

/* A star for solving it, one for doing so at par, and one for doing so unaided. */
typedef enum { STAR_SOLVED, STAR_AT_PAR, STAR_UNAIDED } star;
enum { OUTCOME_STARS = 3 };

bool outcome_has_star(const outcome *result, star which);
unsigned outcome_stars(const outcome *result);

/* "★★☆" */
void outcome_add_stars(const outcome *result, buffer *out);

#endif
