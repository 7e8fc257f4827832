/* Breadth-first search from both ends at once, always growing the smaller frontier. One search
 * object answers any number of questions, and each costs only the words that it visits. */
#ifndef SOLVER_SEARCH_H
#define SOLVER_SEARCH_H

#include "solver/steps/graph.h"
#include "solver/word_run.h"

#define STEPS_NONE UINT32_MAX

struct search;

/* Borrows the graph. */
struct search *search_new(struct graph *graph);
void search_free(struct search *search);

struct graph *search_graph(const struct search *search);

/* The least number of steps between two words, or STEPS_NONE. */
uint32_t search_steps(struct search *search, word_id start, word_id goal);

/* How many words the last question reached. */
size_t search_reached(const struct search *search);

/* How many words a search from one end alone visits, if it goes on for so many steps from the words
 * that it has reached. Its newest layer starts at `frontier` among those. */
uint32_t search_count_within(struct search *search, word_span reached, size_t frontier,
                             uint32_t steps);

/* The words that lie on shortest ladders, layer after layer from the start to the goal. */
typedef struct {
    uint32_t steps;
    word_span words;
    const uint32_t *layer_starts; /* where each layer starts in `words`, then the number of words */
    const uint32_t *places;       /* each word's place in `words`, plus one; 0 when off the route */
} route;

/* False when there is no ladder. The route is valid until the next question. */
bool search_route(struct search *search, word_id start, word_id goal, route *found);

#endif
