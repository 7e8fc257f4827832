/* What may be said about the words of one list: the game's own clue if there is one, and else
 * WordNet's definition. Each function returns false, adding nothing, when it has nothing to say. */
#ifndef MEANINGS_MEANINGS_H
#define MEANINGS_MEANINGS_H

#include "meanings/definitions.h"
#include "words/word_table.h"

struct meanings {
    bool is_english; /* another language's words only look like English ones */
    bool
        family; /* nothing unfit for a young child is said or explained, and no clue is WordNet's */
    definitions *wordnet; /* NULL when it is not installed */
};

/* Borrows WordNet. */
struct meanings meanings_of(const word_table *table, bool family, definitions *wordnet);

/* A clue, which does not give the word away. */
bool meanings_add_clue(const struct meanings *meanings, const char *word, buffer *out);

/* A few words, to stand beside a rung. */
bool meanings_add_brief(const struct meanings *meanings, const char *word, buffer *out);

/* Up to `limit` senses, a line each. */
bool meanings_describe(const struct meanings *meanings, const char *word, size_t limit,
                       buffer *out);

#endif
