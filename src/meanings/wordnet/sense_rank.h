/* Which senses a player is likeliest to have in mind. */
#ifndef MEANINGS_WORDNET_SENSE_RANK_H
#define MEANINGS_WORDNET_SENSE_RANK_H

#include "meanings/wordnet/readings.h"

/* Takes at least one sense of a reading, in WordNet's order, and moves the one that a player
 * expects to the front. Returns how likely the reading is beside the word's others: roughly, how
 * often it occurs in WordNet's tagged texts. */
double sense_rank(const reading *read, wordnet_sense *senses, size_t count);

#endif
