#include "config.h"

#include "words/alphabet.h"

#include "base/digest.h"
#include "base/memory.h"

#include <string.h>

const char *alphabet_text(const alphabet *letters, letter_id letter, size_t *size)
{
    size_t index = letter - LETTER_FIRST_WIDE;
    uint32_t start = index ? letters->ends[index - 1] : 0;
    *size = letters->ends[index] - start;
    return letters->text.bytes + start;
}

/* The slot that holds the letter, or the empty one where it belongs. */
static letter_id *slot_of(const alphabet *letters, const char *text, size_t size)
{
    size_t mask = letters->slot_count - 1;
    uint64_t digest = digest_bytes(DIGEST_START, text, size);
    for (size_t at = (size_t)(digest ^ digest >> 32) & mask;; at = (at + 1) & mask) {
        letter_id *slot = &letters->slots[at];
        if (*slot == LETTER_NONE)
            return slot;
        size_t known_size;
        const char *known = alphabet_text(letters, *slot, &known_size);
        if (known_size == size && memcmp(known, text, size) == 0)
            return slot;
    }
}

static void widen(alphabet *letters)
{
    free(letters->slots);
    letters->slot_count = letters->slot_count ? letters->slot_count * 2 : 256;
    letters->slots = memory_new(letters->slot_count, sizeof *letters->slots);
    for (letter_id letter = LETTER_FIRST_WIDE; letter < alphabet_limit(letters); letter++) {
        size_t size;
        const char *text = alphabet_text(letters, letter, &size);
        *slot_of(letters, text, size) = letter;
    }
}

letter_id alphabet_find(const alphabet *letters, const char *text, size_t size)
{
    if (size == 1)
        return (unsigned char)*text;
    return letters->count ? *slot_of(letters, text, size) : LETTER_NONE;
}

letter_id alphabet_add(alphabet *letters, const char *text, size_t size)
{
    letter_id letter = alphabet_find(letters, text, size);
    if (letter != LETTER_NONE)
        return letter;
    if (letters->count * 2 >= letters->slot_count)
        widen(letters);
    letter = alphabet_limit(letters);
    *slot_of(letters, text, size) = letter;
    buffer_add_bytes(&letters->text, text, size);
    MEMORY_RESERVE(letters->ends, letters->capacity, letters->count + 1);
    letters->ends[letters->count++] = (uint32_t)letters->text.size;
    return letter;
}

void alphabet_free(alphabet *letters)
{
    buffer_free(&letters->text);
    free(letters->ends);
    free(letters->slots);
    *letters = (alphabet){0};
}
