/* The puzzles of a pack in turn, but for those that have been played to an end. */
#include "config.h"

#include "series/catalogue.h"

static next_choice next_unplayed(const struct puzzle *last, const struct record *record,
                                 struct puzzle *next)
{
    struct puzzle passed = puzzle_copy(last);
    bool found;
    while ((found = last->source->next(&passed, next)) &&
           record_standing(record, puzzle_identify(next)).decided) {
        puzzle_free(&passed);
        passed = *next;
    }
    puzzle_free(&passed);
    return found ? NEXT_PUZZLE : NEXT_DEALT;
}

const struct series pack_series = {"pack", .next = next_unplayed};
