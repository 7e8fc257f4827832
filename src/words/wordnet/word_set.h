/* A small fixed set of words, written as one string with a space after each: "he it who ". */
#ifndef WORDS_WORD_SET_H
#define WORDS_WORD_SET_H

#include <stdbool.h>
#include <string.h>

/* `word` is not empty. */
static inline bool word_set_has(const char *set, const char *word)
{
    size_t size = strlen(word);
    for (const char *at = set; (at = strstr(at, word)); at++)
        if ((at == set || at[-1] == ' ') && at[size] == ' ')
            return true;
    return false;
}

#endif
