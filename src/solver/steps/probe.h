/* Finds a word's neighbours by trying every letter in every place against a hash table of one
 * shelf. It is quick to set up and slow to ask, which suits a single short search. */
#ifndef SOLVER_STEPS_PROBE_H
#define SOLVER_STEPS_PROBE_H

#include "solver/word_run.h"
#include "words/dictionary.h"

struct probe;

/* Indexes the listed words of one length. */
struct probe *probe_new(const dictionary *words, size_t length);
void probe_free(struct probe *probe);

/* The listed word with this spelling, or WORD_NONE. */
word_id probe_find(const struct probe *probe, const spelling *word);

/* Adds the listed words that differ from `word` in exactly one letter. */
void probe_changes(const struct probe *probe, const spelling *word, word_run *out);

/* How many look-ups probe_changes() makes. */
size_t probe_cost(const struct probe *probe);

#endif
