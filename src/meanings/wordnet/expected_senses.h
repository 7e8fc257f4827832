/* The common words for which no rule finds the sense that a player expects: by WordNet's counts
 * and order, a kite is a bank check and a mole a molecular weight. */
#ifndef MEANINGS_WORDNET_EXPECTED_SENSES_H
#define MEANINGS_WORDNET_EXPECTED_SENSES_H

#include "meanings/wordnet/wordnet.h"

/* Whether the sense with this gloss comes before all the other senses of `base`. */
bool expected_senses_has(const char *base, speech_part part, const char *gloss);

#endif
