/* A queue that gives its most promising word first, and the guess that a promise is made of. */
#ifndef SOLVER_RACE_SHORTLIST_H
#define SOLVER_RACE_SHORTLIST_H

#include "solver/steps/graph.h"

typedef struct {
    uint32_t cost, tie, order;
    word_id word;
} shortlist_place;

/* Zeroed, it is empty. Release it with free(list.places). */
typedef struct {
    shortlist_place *places;
    size_t count, capacity;
    uint32_t added;
} shortlist;

/* The least cost comes first, then the least `tie`, then the word that was added first. */
void shortlist_add(shortlist *list, word_id word, uint32_t cost, uint32_t tie);

/* WORD_NONE when it is empty. */
word_id shortlist_take(shortlist *list);

/* A number of steps that no ladder between two words can beat, under the graph's moves. It is 0
 * only for the same word, and one step changes it by at most one. */
uint32_t shortlist_guess(const struct graph *graph, word_id from, word_id to);

#endif
