/* Three minutes of puzzles that grow harder. A win scores 1, or 2 and ten seconds at par, and a
 * skip costs ten seconds. With no clock, it ends at the third puzzle that is not solved at par. */
#ifndef SERIES_RUSH_H
#define SERIES_RUSH_H

#include "game/share.h"
#include "series/run.h"

uint32_t rush_score(const struct run *run);

/* Gives the run a friend's ghost, and the same clock as theirs. */
bool rush_accept(struct run *run, const char *code, failure *why);

/* "You win, by 14 to 12." Adds nothing without a friend. */
void rush_compare(const struct run *run, buffer *out);

void rush_share(const struct run *run, share_form form, buffer *out);

#endif
