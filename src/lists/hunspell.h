/* The parts of hunspell(5) that say which stems of a .dic are words, and how they are spelt. The
 * rules for prefixes and suffixes are not applied. */
#ifndef LISTS_HUNSPELL_H
#define LISTS_HUNSPELL_H

#include "base/failure.h"
#include "text/span.h"

typedef struct {
    span stem, flags;
} hunspell_entry;

/* Splits a line such as "cold/SM po:adj", and leaves out its morphological fields. */
hunspell_entry hunspell_split(span line);

/* What an .aff file declares. */
typedef struct hunspell_affixes hunspell_affixes;

/* Reads NAME.aff for a path NAME.dic. `*affixes` is the caller's to free, and is NULL for any other
 * path or when there is no such file. `encoding`, unless NULL, overrides the file's SET. */
bool hunspell_read_beside(const char *path, const char *encoding, hunspell_affixes **affixes,
                          failure *why);
void hunspell_free(hunspell_affixes *affixes);

/* The encoding that SET names, for iconv. NULL for none and for UTF-8, which needs no naming. */
const char *hunspell_encoding(const hunspell_affixes *affixes);

/* Whether an entry's flags say that its stem is no word by itself: those of FORBIDDENWORD,
 * ONLYINCOMPOUND and NEEDAFFIX. */
bool hunspell_bars(const hunspell_affixes *affixes, span flags);

#endif
