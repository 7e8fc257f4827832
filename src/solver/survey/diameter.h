/* The exact diameter of an island, in far fewer searches than it has words.
 *
 * A word is open while it might be one end of a pair further apart than the best so far. A search
 * from any word bounds every other word's distances by the triangle inequality, and so closes many
 * at once (eccentricity bounding, after Takes and Kosters). On an island where all words are alike,
 * such as a cube, it closes few; those left are then searched from hundreds at a time, a bit each.
 * The words of a large crowd are alike too, but a single search from the crowd bounds them all.
 */
#ifndef SOLVER_SURVEY_DIAMETER_H
#define SOLVER_SURVEY_DIAMETER_H

#include "base/progress.h"
#include "solver/survey/island.h"

typedef struct {
    uint32_t steps;
    word_id ends[2]; /* the lesser id first */
} far_pair;

/* Makes `best` the island's furthest pair, unless it is as far apart already. */
void diameter_widen(island *land, far_pair *best, const progress *watcher);

#endif
