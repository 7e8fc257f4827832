/* Which of WordNet's senses a player may be shown. */
#ifndef MEANINGS_WORDNET_SENSE_FILTER_H
#define MEANINGS_WORDNET_SENSE_FILTER_H

#include "meanings/wordnet/wordnet.h"

/* False for a word that WordNet has only freak or offensive entries for: "who", "or". */
bool sense_filter_allows_word(const char *word);

/* False for a name, an abbreviation, a symbol, and a sense that is offensive or sexual slang. */
bool sense_filter_allows(const char *base, const wordnet_sense *sense);

#endif
