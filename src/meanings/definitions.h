/* What an English word means, from WordNet's files where they are installed. No definition is
 * better than a wrong one, so names, abbreviations and offensive senses are never given. */
#ifndef MEANINGS_DEFINITIONS_H
#define MEANINGS_DEFINITIONS_H

#include "base/buffer.h"
#include "base/failure.h"

typedef struct definitions definitions;

typedef struct {
    char base[80];              /* the word that is defined: "mouse" for "mice" */
    const char *part_of_speech; /* "noun", "verb", "adjective" or "adverb" */
    char meaning[512];          /* WordNet's examples are left out */
} definition;

/* Looks in `folder`, or when that is NULL in $WNSEARCHDIR, else $WNHOME and the usual places. Reads
 * nothing yet. Returns NULL, with what to install, when WordNet is not there. */
definitions *definitions_open(const char *folder, failure *why);
void definitions_close(definitions *source);

/* Writes up to `limit` senses of a lower-case word, the likeliest first, and returns how many. */
size_t definitions_find(definitions *source, const char *word, definition *senses, size_t limit);

/* Adds up to `limit` senses, a line each: "core (noun): the center of an object". Returns false,
 * adding nothing, when there is none. */
bool definitions_describe(definitions *source, const char *word, size_t limit, buffer *out);

/* Adds the first sense, cut to a few words. Returns false, adding nothing, when there is none. */
bool definitions_add_brief(definitions *source, const char *word, buffer *out);

/* Adds a meaning of `word` in which it, its base and their relatives are masked, such as
 * "(noun) a line made of twisted fibers". Returns false, adding nothing, when there is none. */
bool definitions_clue(definitions *source, const char *word, buffer *out);

#endif
