#include "config.h"

#include "meanings/clues.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
    char word[20], clue[61];
} clue_row;

static const clue_row rows[] = {
#define ROW(word, clue) {word, clue},
#include "data/clues.inc"
#undef ROW
};

static int by_word(const void *word, const void *row)
{
    return strcmp(word, ((const clue_row *)row)->word);
}

const char *clues_find(const char *word)
{
    const clue_row *row = bsearch(word, rows, ARRAY_LENGTH(rows), sizeof *rows, by_word);
    return row ? row->clue : NULL;
}
