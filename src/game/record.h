/* The player's record, worked out afresh from every attempt that was ever saved.
 *
 * A puzzle counts once, by the attempt that ended first, together with any help taken before then
 * in other attempts. So neither replaying a puzzle nor revealing it can improve the record. */
#ifndef GAME_RECORD_H
#define GAME_RECORD_H

#include "game/game.h"

typedef struct {
    uint64_t puzzle; /* record_identify() of its ends */
    moment began, ended;
    uint64_t helped_at, revealed_at; /* when each first happened, in microseconds; or 0 */
    puzzle_origin origin;
    outcome result;
    bool decided;
    bool touched;     /* anything was done in it */
    bool usual_rules; /* the built-in words and the plain move */
} attempt;

enum { RECORD_BARS = 6, RECORD_MAX_CLASSICS = 64 };

typedef struct {
    uint32_t played, solved, at_par, without_hints;
    uint32_t streak, best_streak;                /* of dailies solved on their day */
    uint32_t over_par[RECORD_BARS];              /* the last is that many steps or more */
    uint32_t classic_steps[RECORD_MAX_CLASSICS]; /* by number; 0 when not solved */
} record;

/* The same for the same ends, either way round, whatever the rules. */
uint64_t record_identify(const char *start, const char *goal);

/* Reorders the attempts. */
record record_tally(attempt *attempts, size_t count, date today);

/* The figures and a bar chart, as lines of at most 38 columns. */
void record_describe(const record *tally, buffer *out);

/* Carroll's puzzles, with the player's steps beside his. */
void record_describe_classics(const record *tally, buffer *out);

#endif
