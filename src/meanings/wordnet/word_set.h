/* The small sets of words in data/wordnet/word-sets.txt. */
#ifndef MEANINGS_WORDNET_WORD_SET_H
#define MEANINGS_WORDNET_WORD_SET_H

#include <stdbool.h>

/* `word` is not empty. */
bool word_set_has(const char *set, const char *word);

#endif
