#include "config.h"

#include "words/ages.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
    char word[20], age[3];
} age_row;

static const age_row rows[] = {
#define ROW(word, age) {word, age},
#include "data/en/ages.inc"
#undef ROW
};

static int by_word(const void *word, const void *row)
{
    return strcmp(word, ((const age_row *)row)->word);
}

unsigned ages_of(const char *word)
{
    const age_row *row = bsearch(word, rows, ARRAY_LENGTH(rows), sizeof *rows, by_word);
    return row ? (unsigned)strtoul(row->age, NULL, 10) : AGE_NONE;
}
