/* Letters as small integers. An ASCII letter is its own code; the others are numbered from 128 in
 * the order they are met. A zeroed alphabet is ready for use. */
#ifndef WORDS_ALPHABET_H
#define WORDS_ALPHABET_H

#include "base/buffer.h"

#include <stdint.h>

typedef uint32_t letter_id;

enum { LETTER_NONE = 0, LETTER_FIRST_WIDE = 128 };

typedef struct {
    buffer text;      /* the letters beyond ASCII, end to end */
    uint32_t *ends;   /* where each letter ends in `text` */
    size_t count;     /* how many letters `text` holds */
    size_t capacity;  /* how many letters `ends` has room for */
    letter_id *slots; /* a hash table of the letters in `text` */
    size_t slot_count;
} alphabet;

/* LETTER_NONE when the letter was never added. */
letter_id alphabet_find(const alphabet *letters, const char *text, size_t size);

letter_id alphabet_add(alphabet *letters, const char *text, size_t size);

/* The bytes of a letter beyond ASCII, which have no NUL after them. */
const char *alphabet_text(const alphabet *letters, letter_id letter, size_t *size);

/* One more than the largest id. */
static inline letter_id alphabet_limit(const alphabet *letters)
{
    return (letter_id)(LETTER_FIRST_WIDE + letters->count);
}

void alphabet_free(alphabet *letters);

#endif
