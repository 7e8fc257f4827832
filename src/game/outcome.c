#include "config.h"

#include "game/outcome.h"

bool outcome_counts_as_help(event_kind kind)
{
    return kind == EVENT_HINT || kind == EVENT_EXPLORE || kind == EVENT_REVEAL ||
           kind == EVENT_LETTER;
}

static void keep_earlier(uint64_t *time, uint64_t other, uint64_t until)
{
    if (other != 0 && other <= until && (*time == 0 || other < *time))
        *time = other;
}

void outcome_add_help(outcome *result, help_times other, uint64_t until)
{
    keep_earlier(&result->help.taken_at, other.taken_at, until);
    keep_earlier(&result->help.revealed_at, other.revealed_at, until);
}

void outcome_note(outcome *result, event_kind kind, uint64_t when)
{
    result->missed = result->missed || kind == EVENT_MISS;
    if (outcome_counts_as_help(kind))
        outcome_add_help(result, (help_times){when, kind == EVENT_REVEAL ? when : 0}, when);
}

bool outcome_has_star(const outcome *result, star which)
{
    return outcome_is_solved(result) &&
           (which != STAR_AT_PAR || (result->steps <= result->par && !result->missed)) &&
           (which != STAR_UNAIDED || !result->help.taken_at);
}

unsigned outcome_stars(const outcome *result)
{
    unsigned stars = 0;
    for (star which = STAR_SOLVED; which <= STAR_UNAIDED; which++)
        stars += outcome_has_star(result, which);
    return stars;
}

void outcome_add_stars(const outcome *result, buffer *out)
{
    buffer_repeat(out, "★", outcome_stars(result));
    buffer_repeat(out, "☆", OUTCOME_STARS - outcome_stars(result));
}
