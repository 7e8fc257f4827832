/* Finds words by a hash of their text, for when there are millions to find. Zeroed but for its
 * table, it is ready. A shelf is hashed when it is first asked about. */
#ifndef WORDS_WORD_INDEX_H
#define WORDS_WORD_INDEX_H

#include "text/span.h"
#include "words/word_table.h"

typedef struct {
    const word_table *table;
    struct word_slot *slots[WORD_MAX_LETTERS + 1];
    unsigned shifts[WORD_MAX_LETTERS + 1];
} word_index;

void word_index_free(word_index *index);

/* The word that is spelled just so in ASCII. WORD_NONE for any other text, though it may be a word
 * once it has been parsed. */
word_id word_index_find(word_index *index, span text);

#endif
