#include "config.h"

#include "meanings/wordnet/expected_senses.h"

#include "base/memory.h"

#include <string.h>

static const struct {
    char word[16], part[12], phrase[40];
} senses[] = {
#define ROW(word, part, phrase) {word, part, phrase},
#include "data/wordnet/expected-senses.inc"
#undef ROW
};

bool expected_senses_has(const char *base, speech_part part, const char *gloss)
{
    for (size_t i = 0; i < ARRAY_LENGTH(senses); i++)
        if (*senses[i].word == *base && strcmp(senses[i].word, base) == 0 &&
            strcmp(senses[i].part, wordnet_part_name(part)) == 0)
            return strstr(gloss, senses[i].phrase) != NULL;
    return false;
}
