/* One island at a time, copied out of the stored steps as a small graph of its own.
 *
 * Its nodes are its words, numbered from 0 in the order that a search reaches them, and then its
 * crowds. A word leads to words and crowds, and a crowd to its members. */
#ifndef SOLVER_SURVEY_ISLAND_H
#define SOLVER_SURVEY_ISLAND_H

#include "solver/steps/links.h"

/* Read the fields freely; change them only through the functions. */
typedef struct {
    const links *stored;
    uint32_t *word_places;  /* each word's place in `words`, plus one; indexed like the links */
    uint32_t *crowd_places; /* each crowd's place in `crowds`, plus one */
    word_run words, crowds;
    uint32_t depth; /* the most steps from its first word to another */
    word_run starts, targets;
} island;

/* Borrows the links, which have room for `count` ids and must gain no more shelves. */
island island_new(const links *stored, size_t count);
void island_free(island *land);

/* Moves to the island of a word and finds its words. False if that island was visited before. */
bool island_visit(island *land, word_id word);

/* Copies the steps of the island now visited, for island_next(). */
void island_map(island *land);

static inline size_t island_nodes(const island *land)
{
    return land->words.count + land->crowds.count;
}

/* The nodes that a node leads to. Fit for short_copy(). */
static inline word_span island_next(const island *land, size_t node)
{
    const uint32_t *start = land->starts.words + node;
    return (word_span){land->targets.words + start[0], start[1] - start[0]};
}

#endif
