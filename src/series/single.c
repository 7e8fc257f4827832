/* A game by itself. Another is dealt after it, unless its source has one that follows. */
#include "config.h"

#include "series/catalogue.h"

static next_choice next_single(const struct puzzle *last, const struct record *record,
                               struct puzzle *next)
{
    (void)record;
    return last->source->next && last->source->next(last, next) ? NEXT_PUZZLE : NEXT_DEALT;
}

const struct series single_series = {"single", .next = next_single};
