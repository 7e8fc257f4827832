/* A whole island laid out in rings. Ring N has the words that are N steps from the start, so a
 * breadth-first search fills them from the inside out. With a goal, each ring's words are turned so
 * that those nearest the goal face it: the shortest ladders then run along the axis, and a search
 * from the goal spreads from one spot. A word's place depends on no search, and is the same on
 * every run. */
#ifndef DIAGRAM_FLOOD_FLOOD_H
#define DIAGRAM_FLOOD_FLOOD_H

#include "solver/steps/graph.h"

enum { FLOOD_SMALL_ISLAND = 48 };

typedef struct {
    float x, y; /* from -1 to 1 */
} flood_place;

/* Read the fields freely, once it is laid out. */
struct flood {
    struct graph *graph;
    word_id start, goal;
    bool is_everyday;    /* other words are left out */
    word_run words;      /* ring after ring */
    word_run starts;     /* where each ring starts in `words`, and then their number */
    flood_place *places; /* in the order of `words` */
    uint32_t *indexes;   /* each word's place in `words`, plus one; 0 off the island */

    word_run from_goal, goal_starts;
    uint32_t *to_goal; /* each word's steps, plus one */
    bool is_measured[2];
    uint32_t rings_placed;
};

/* Borrows the graph. `goal` may be WORD_NONE; the places then say nothing of one. */
struct flood *flood_new(struct graph *graph, word_id start, word_id goal, bool is_everyday);
void flood_free(struct flood *flood);

/* Does one layer's share of the work. False when there is none left to do. */
bool flood_work(struct flood *flood);

static inline uint32_t flood_rings(const struct flood *flood)
{
    return (uint32_t)flood->starts.count - 1;
}

static inline bool flood_is_ready(const struct flood *flood)
{
    return flood->places && flood->rings_placed == flood_rings(flood);
}

/* The ring of a word that is on the island. */
uint32_t flood_ring_of(const struct flood *flood, word_id word);

#endif
