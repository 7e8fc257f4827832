#include "config.h"

#include "words/usual_accents.h"

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    char bare[12], shown[14];
} spelling_row;

#define ROW(bare, shown) {bare, shown},
static const spelling_row spanish[] = {
#include "data/es/accents.inc"
};
static const spelling_row french[] = {
#include "data/fr/accents.inc"
};
#undef ROW

static int by_bare_word(const void *word, const void *row)
{
    return strcmp(word, ((const spelling_row *)row)->bare);
}

const char *usual_accents_of(const char *language, const char *word)
{
    bool is_french = strcmp(language, "fr") == 0;
    const spelling_row *row =
        is_french || strcmp(language, "es") == 0
            ? bsearch(word, is_french ? french : spanish,
                      is_french ? ARRAY_LENGTH(french) : ARRAY_LENGTH(spanish), sizeof *row,
                      by_bare_word)
            : NULL;
    return row ? row->shown : word;
}
