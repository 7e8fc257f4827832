#include "config.h"

#include "meanings/wordnet/word_set.h"

#include "base/memory.h"

#include <string.h>

static const struct {
    char set[20], words[84];
} rows[] = {
#define ROW(set, words) {set, " " words " "},
#include "data/wordnet/word-sets.inc"
#undef ROW
};

bool word_set_has(const char *set, const char *word)
{
    size_t size = strlen(word);
    for (size_t i = 0; i < ARRAY_LENGTH(rows); i++) {
        if (strcmp(rows[i].set, set) != 0)
            continue;
        for (const char *at = rows[i].words; (at = strstr(at + 1, word));)
            if (at[-1] == ' ' && at[size] == ' ')
                return true;
    }
    return false;
}
