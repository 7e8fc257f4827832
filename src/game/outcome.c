#include "config.h"

#include "game/outcome.h"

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
    result->missed = result->missed || (kind->traits & IS_SLIP);
    if (kind->traits & IS_HELP)
        outcome_add_help(result, (help_times){when, kind == EVENT_REVEAL ? when : 0}, when);
}

void outcome_add_sight(outcome *result, const outcome *other, uint64_t ended_at)
{
    keep_earlier(&result->seen_at, other->seen_at, UINT64_MAX);
    keep_earlier(&result->seen_at, other->help.revealed_at, UINT64_MAX);
    keep_earlier(&result->seen_at, other->reached ? 0 : ended_at, UINT64_MAX);
}

/* A try with another par was under other rules. */
void outcome_add_retry(outcome *result, const outcome *retry, uint64_t ended_at)
{
    if (result->steps > result->par && retry->reached && retry->par == result->par &&
        retry->steps <= retry->par && (!result->seen_at || ended_at < result->seen_at))
        result->has_later_par = true;
}

bool outcome_has_star(const outcome *result, star which)
{
    return outcome_is_solved(result) &&
           (which != STAR_AT_PAR || result->has_later_par ||
            (result->steps <= result->par && !result->missed)) &&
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
