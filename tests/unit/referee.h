/* Judges puzzles with a search that shares no code with the solver or the generator: it changes
 * letters in strings and looks the results up. For words of a to z, where a step changes one. */
#ifndef TESTS_REFEREE_H
#define TESTS_REFEREE_H

#include "words/dictionary.h"

typedef struct referee referee;

/* Borrows the dictionary. */
referee *referee_new(const dictionary *words);
void referee_free(referee *judge);

/* Fails the test unless the least steps are `par`, both on all words and on everyday ones. */
void referee_assert_fair(referee *judge, word_id start, word_id goal, uint32_t par);

#endif
