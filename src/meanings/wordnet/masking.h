/* A definition with its answer taken out. */
#ifndef MEANINGS_WORDNET_MASKING_H
#define MEANINGS_WORDNET_MASKING_H

#include "base/buffer.h"
#include "meanings/wordnet/wordnet.h"

typedef enum {
    CLUE_USELESS, /* "in a ___ manner" */
    CLUE_WEAK,    /* "deliver by ___" */
    CLUE_GOOD,
} clue_worth;

/* Adds `meaning` with ___ for `word`, `base` and their obvious relatives: for "sang", also "sing",
 * "sung", "singer" and "singsong". Returns what the rest is worth. Neither word is empty. */
clue_worth masking_hide(wordnet *net, const char *meaning, const char *word, const char *base,
                        buffer *out);

/* Whether `meaning` leans on `base` itself, as "fasten with a hook" does. Reads no file. */
bool masking_is_circular(const char *meaning, const char *base);

#endif
