/* The base words that a written form may stand for: "saw" is itself, or the past of "see". */
#ifndef MEANINGS_WORDNET_READINGS_H
#define MEANINGS_WORDNET_READINGS_H

#include "meanings/wordnet/wordnet.h"

typedef struct {
    wordnet_word base;
    speech_part part;
    bool inflected;
    double share; /* roughly how many of the base's uses take this form, from 0 to 1 */
} reading;

enum { READINGS_MOST = PART_COUNT * (1 + WORDNET_MAX_BASES) };

/* Writes the readings that English spelling allows, the word itself first, and returns how many.
 * A base need not exist: "asked" gives both "ask" and "aske". `word` fits in a wordnet_word. */
size_t readings_of(wordnet *net, const char *word, reading *readings);

#endif
