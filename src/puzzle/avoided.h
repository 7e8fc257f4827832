/* The words that rules take out of the dictionary. Words from a file are kept apart from those that
 * were typed, since only the file's name may be shown to others. */
#ifndef PUZZLE_AVOIDED_H
#define PUZZLE_AVOIDED_H

#include "lists/word_list.h"

/* NULL is the empty set. Copies share their words, so copying is cheap however many there are. */
typedef struct avoided avoided;

typedef enum { AVOIDED_TYPED, AVOIDED_FROM_FILES, AVOIDED_FILE_NAMES, AVOIDED_PARTS } avoided_part;

avoided *avoided_copy(avoided *set);
void avoided_free(avoided *set);

/* Adds the text as it is, or each word of it, with commas or spaces between. A failure changes
 * nothing. */
void avoided_add(avoided **set, avoided_part part, const char *text);
bool avoided_add_words(avoided **set, avoided_part part, const char *language, const char *words,
                       failure *why);

/* Adds every word of a list, so that a saved game does not need the file again. */
bool avoided_add_file(avoided **set, const char *path, word_list_options options, failure *why);

/* A part's texts in order, each once, and then NULL. */
const char *avoided_at(avoided *set, avoided_part part, size_t index);

/* Adds them all, with commas between. */
void avoided_list(avoided *set, avoided_part part, buffer *out);

bool avoided_has(avoided *set, const char *word);
bool avoided_equal(avoided *a, avoided *b);

#endif
