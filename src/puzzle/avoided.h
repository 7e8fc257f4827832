/* The words that rules take out of the dictionary. A failure changes nothing. */
#ifndef PUZZLE_AVOIDED_H
#define PUZZLE_AVOIDED_H

#include "puzzle/rules.h"

/* From words with commas or spaces between. */
bool avoided_add_words(struct rules *rules, const char *value, failure *why);

/* From a word list. Its words join the others, so a saved game does not need the file again. */
bool avoided_add_file(struct rules *rules, const char *value, failure *why);

#endif
