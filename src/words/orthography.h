/* How a language writes its words: its rules of case, and whether accents tell letters apart.
 * Zeroed, it has Unicode's default rules and keeps every accent. */
#ifndef WORDS_ORTHOGRAPHY_H
#define WORDS_ORTHOGRAPHY_H

#include "text/text.h"
#include "words/word.h"

typedef struct {
    char language[4]; /* an ISO 639 code, or empty */
    bool folds_accents;
} orthography;

/* word_parse() by these rules. */
word_verdict orthography_parse(const orthography *rules, const char *text, size_t size,
                               word_form *word);

/* The word without its accents: é is e, and œ is oe. The letters ñ, й and ї are kept, since no one
 * who writes them thinks of them as accented. */
word_form orthography_fold(const word_form *word);

/* text_upper() by these rules. */
text_word orthography_upper(const orthography *rules, const char *word);

/* Other words that someone who typed this one may have meant, numbered from 0: the other Greek
 * sigma at the end and, in German, ä ö ü ß for ae oe ue ss. False after the last. */
bool orthography_reading(const orthography *rules, const word_form *typed, unsigned number,
                         word_form *reading);

#endif
