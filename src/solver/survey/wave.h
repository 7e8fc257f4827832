/* Hundreds of breadth-first searches of one island at once, a bit each. A step ORs into every word
 * the bits of its neighbours, so it costs one pass over the island however many searches there are.
 */
#ifndef SOLVER_SURVEY_WAVE_H
#define SOLVER_SURVEY_WAVE_H

#include "solver/survey/island.h"

enum { WAVE_LANES = 4, WAVE_SOURCES = 64 * WAVE_LANES };

/* Which of the sources have reached a node. */
typedef struct {
    uint64_t lanes[WAVE_LANES];
} source_set;

typedef struct {
    uint32_t node, first, count; /* its neighbours are that stretch of the island's targets */
} wave_stop;

/* Read it only through the functions. */
typedef struct {
    const island *land;
    source_set *reached, *spare;
    void *room;
    wave_stop *stops, *open; /* every word, and those that some source has still to reach */
    size_t open_count;
} wave;

/* Borrows the island, which has been mapped. */
wave wave_new(const island *land);
void wave_free(wave *searches);

/* Begins again from up to WAVE_SOURCES words, given as nodes. */
void wave_begin(wave *searches, word_span sources);
void wave_step(wave *searches);

/* `source` is a place among those given. */
static inline bool wave_has_reached(const wave *searches, uint32_t node, uint32_t source)
{
    return searches->reached[node].lanes[source / 64] >> source % 64 & 1;
}

/* The first source that has yet to reach some word, or WAVE_SOURCES if none has. */
uint32_t wave_first_unfinished(const wave *searches);

#endif
