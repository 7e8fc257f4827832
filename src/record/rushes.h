/* The rushes of the record, worked out from their puzzles. */
#ifndef RECORD_RUSHES_H
#define RECORD_RUSHES_H

#include "record/attempt.h"

typedef struct {
    run_mark mark;
    moment ended;
    uint32_t score;
    bool is_a_repeat; /* an earlier one had the same seed, and so the same puzzles */
} past_rush;

/* Zeroed, it is empty. Release it with free(list). */
struct rushes {
    past_rush *list;
    size_t count, capacity;
};

/* Fills it with the rushes of one league. */
void rushes_gather(struct rushes *rushes, const attempt *attempts, size_t count, uint64_t league);

bool rushes_is_a_repeat(const struct rushes *rushes, uint64_t began);

/* The best score of those with a clock, or of those without, that began before a time. */
uint32_t rushes_best(const struct rushes *rushes, bool has_clock, uint64_t before);

#endif
