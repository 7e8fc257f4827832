/* All shortest ladders between two words, held as a layered graph and never as a list.
 *
 * Each word on a shortest ladder is a rung, which knows the rungs that may follow it and how many
 * ladders lead on from it. Counts stop at NUMBER_HUGE. Nothing recurses on a ladder's length. */
#ifndef SOLVER_LADDERS_H
#define SOLVER_LADDERS_H

#include "solver/rung_id.h"
#include "solver/search.h"
#include "words/dictionary.h"

struct ladders;

/* How the rungs that follow a rung are ordered, and so how the ladders are ranked. */
typedef enum {
    LADDERS_BY_CODE_POINT,
    LADDERS_BY_FAMILIARITY, /* the most familiar way on comes first; ties go by code point */
} ladder_order;

/* NULL when there is no ladder. The set borrows the search's dictionary, not the search. */
struct ladders *ladders_find(struct search *search, word_id start, word_id goal,
                             ladder_order order);

/* The ladders that use a word, or that do not, in the same order. NULL when there is none. */
struct ladders *ladders_through(const struct ladders *ladders, word_id word);
struct ladders *ladders_avoiding(const struct ladders *ladders, word_id word);

struct ladders *ladders_of_everyday_words(const struct ladders *ladders);

/* The shortest ladders from a word of the set to its goal, with no search. NULL when the word is on
 * none, or the set passes through a crowd, and ladders_find() must be asked. */
struct ladders *ladders_onward(const struct ladders *ladders, word_id word);

void ladders_free(struct ladders *ladders);

const dictionary *ladders_dictionary(const struct ladders *ladders);
uint32_t ladders_steps(const struct ladders *ladders);
uint64_t ladders_count(const struct ladders *ladders);

/* The first rung of a layer. Layer ladders_steps() + 1 gives the number of rungs. */
rung_id ladders_layer_start(const struct ladders *ladders, uint32_t layer);
uint32_t ladders_layer_size(const struct ladders *ladders, uint32_t layer);

word_id ladders_word(const struct ladders *ladders, rung_id rung);
uint32_t ladders_layer_of(const struct ladders *ladders, rung_id rung);

/* The rungs that may follow one, in order. Valid until another rung of its layer is asked about. */
rung_span ladders_next(const struct ladders *ladders, rung_id rung);

/* For each rung, whether some ladder has both it and this one. The caller frees them. */
bool *ladders_sharing(const struct ladders *ladders, rung_id rung);

/* Changes a ladder of the set, as little as it easily can, so that it passes through a rung. */
void ladders_thread(const struct ladders *ladders, rung_id rung, rung_id *ladder);

/* How many ladders pass through a rung. */
uint64_t ladders_count_through(const struct ladders *ladders, rung_id rung);

/* RUNG_NONE when no ladder uses the word. Takes time in the number of rungs. */
rung_id ladders_rung_of(const struct ladders *ladders, word_id word);

/* The same within one layer, and in the time of that. */
rung_id ladders_rung_in(const struct ladders *ladders, uint32_t layer, word_id word);

/* Writes the ladder of the given rank to `out`, which holds ladders_steps() + 1 rungs.
 * Takes time in the ladder's length, whatever the rank. */
void ladders_nth(const struct ladders *ladders, uint64_t rank, rung_id *out);

/* Adds the words of the first ladder, all but its start. */
void ladders_add_first(const struct ladders *ladders, word_run *out);

/* The rank of a ladder given by its words, or NUMBER_HUGE when it is not in the set. */
uint64_t ladders_rank(const struct ladders *ladders, word_span ladder);

/* Goes through the ladders in order, at a constant cost for each on average. */
typedef struct {
    rung_id *rungs;    /* the ladder now reached */
    uint32_t *choices; /* which of its next rungs each rung took */
    uint32_t changed;  /* the first layer that differs from the ladder before */
} ladder_walk;

ladder_walk ladders_walk(const struct ladders *ladders);
bool ladders_walk_on(const struct ladders *ladders, ladder_walk *walk);
void ladders_walk_free(ladder_walk *walk);

#endif
