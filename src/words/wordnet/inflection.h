/* The base words that a written form may stand for: "saw" is itself, or the past of "see". */
#ifndef WORDS_INFLECTION_H
#define WORDS_INFLECTION_H

#include "words/wordnet/wordnet.h"

typedef struct {
    wordnet_word base;
    speech_part part;
    bool inflected;
    double share; /* roughly how many of the base's uses take this form, from 0 to 1 */
} reading;

enum { INFLECTION_MAX_READINGS = PART_COUNT * (1 + WORDNET_MAX_BASES) };

/* Writes the readings that English spelling allows, the word itself first, and returns how many.
 * A base need not exist: "asked" gives both "ask" and "aske". `word` fits in a wordnet_word. */
size_t inflection_readings(wordnet *net, const char *word, reading *readings);

#endif
