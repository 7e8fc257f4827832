/* Recognises regular English inflections by their spelling, given a way to ask about other words.
 * A rule cannot know that news is not the plural of new: data/en/corrections.txt has the
 * exceptions.
 */
#ifndef BUILD_AUX_INFLECTION_H
#define BUILD_AUX_INFLECTION_H

#include <stdbool.h>

typedef struct {
    bool (*has)(const void *context, const char *word);
    const void *context;
} vocabulary;

/* Whether `word` is the plural, past, -ing, comparative or superlative form of a known word. */
bool inflection_is_regular(const vocabulary *known, const char *word);

#endif
