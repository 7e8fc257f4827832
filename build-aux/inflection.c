#include "inflection.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LETTERS = 64 };

/* The part of a word before its ending. */
typedef struct {
    const char *text;
    size_t size;
} stem;

/* A stem has a vowel, which spares thing and shed. */
static bool cut(const char *word, const char *ending, stem *rest)
{
    size_t size = strlen(word), ending_size = strlen(ending);
    if (size < ending_size + 2 || strcmp(word + size - ending_size, ending) != 0)
        return false;
    *rest = (stem){word, size - ending_size};
    return strcspn(word, "aeiouy") < rest->size;
}

static char last_of(stem rest)
{
    return rest.text[rest.size - 1];
}

static stem shortened(stem rest)
{
    return (stem){rest.text, rest.size - 1};
}

static bool makes_word(const vocabulary *known, stem rest, const char *ending)
{
    char word[MOST_LETTERS];
    snprintf(word, sizeof word, "%.*s%s", (int)rest.size, rest.text, ending);
    return known->has(known->context, word);
}

/* Undoes what an ending that begins with a vowel does to walk, bake, stop, carry and die. */
static bool has_base(const vocabulary *known, stem rest)
{
    char last = last_of(rest);
    return makes_word(known, rest, "") || makes_word(known, rest, "e") ||
           (last == last_of(shortened(rest)) && makes_word(known, shortened(rest), "")) ||
           (last == 'i' && makes_word(known, shortened(rest), "y")) ||
           (last == 'y' && makes_word(known, shortened(rest), "ie"));
}

static bool is_plural(const vocabulary *known, const char *word)
{
    stem rest;
    if (cut(word, "s", &rest) && last_of(rest) != 's' && makes_word(known, rest, ""))
        return true;
    return cut(word, "es", &rest) && strchr("hiosxz", last_of(rest)) && has_base(known, rest);
}

/* Feed and seed are not made from fee and see. */
static bool is_past(const vocabulary *known, const char *word)
{
    stem rest;
    return cut(word, "ed", &rest) && last_of(rest) != 'e' && has_base(known, rest);
}

/* Each degree vouches for the other, which spares corner and forest. */
static bool is_degree(const vocabulary *known, const char *word)
{
    stem rest;
    return (cut(word, "er", &rest) || cut(word, "est", &rest)) && has_base(known, rest) &&
           makes_word(known, rest, "er") && makes_word(known, rest, "est");
}

bool inflection_is_regular(const vocabulary *known, const char *word)
{
    stem rest;
    return is_plural(known, word) || is_past(known, word) || is_degree(known, word) ||
           (cut(word, "ing", &rest) && has_base(known, rest));
}
