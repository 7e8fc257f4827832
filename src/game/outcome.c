#include "config.h"

#include "game/outcome.h"

bool outcome_counts_as_help(event_kind kind)
{
    return kind == EVENT_HINT || kind == EVENT_EXPLORE || kind == EVENT_REVEAL;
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
    if (outcome_counts_as_help(kind))
        outcome_add_help(result, (help_times){when, kind == EVENT_REVEAL ? when : 0}, when);
}
