/* A definition with its answer taken out. */
#ifndef WORDS_CLUE_H
#define WORDS_CLUE_H

#include "base/buffer.h"

/* Adds `meaning` with ___ for `word`, `base` and their obvious relatives: for "baked", also
 * "bake", "baking" and "bakery". Returns how many telling words are left, which leaves out the
 * likes of "the" and "something". */
size_t clue_mask(const char *meaning, const char *word, const char *base, buffer *out);

#endif
