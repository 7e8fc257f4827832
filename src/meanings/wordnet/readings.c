#include "config.h"

#include "meanings/wordnet/readings.h"

#include "base/memory.h"
#include "meanings/wordnet/word_set.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

static const double shares[PART_COUNT] = {
    [PART_NOUN] = 0.3, [PART_VERB] = 0.15, [PART_ADJECTIVE] = 0.05, [PART_ADVERB] = 0.05};

static bool hisses(const char *base)
{
    return text_ends_with(base, "s") || text_ends_with(base, "x") || text_ends_with(base, "z") ||
           text_ends_with(base, "sh");
}

static bool takes_s(const char *base)
{
    return !hisses(base);
}

static bool takes_es(const char *base)
{
    return hisses(base) || text_ends_with(base, "ch") || text_ends_with(base, "o");
}

/* One short syllable doubles its last consonant, so "hoped" is not from "hop". */
static bool takes_vowel(const char *base)
{
    size_t onset = strcspn(base, "aeiouy");
    if (onset > 0 && base[onset - 1] == 'q' && base[onset] == 'u')
        onset++;
    bool doubles = strlen(base) == onset + 2 && !strchr("aeiouwxy", base[onset + 1]);
    return !doubles;
}

static bool takes_any(const char *base)
{
    (void)base;
    return true;
}

/* WordNet's rules of detachment, each held to the bases that really take that ending. Doubled
 * consonants and most changes of y are in the exception lists. */
static const struct {
    speech_part part;
    const char *ending;
    const char *replacement;
    bool (*suits)(const char *base);
} rules[] = {
    {PART_NOUN, "s", "", takes_s},
    {PART_NOUN, "es", "", takes_es},
    {PART_NOUN, "ies", "y", takes_any},
    {PART_NOUN, "men", "man", takes_any},
    {PART_VERB, "s", "", takes_s},
    {PART_VERB, "es", "", takes_es},
    {PART_VERB, "ies", "y", takes_any},
    {PART_VERB, "ed", "e", takes_any},
    {PART_VERB, "ed", "", takes_vowel},
    {PART_VERB, "ing", "e", takes_any},
    {PART_VERB, "ing", "", takes_vowel},
    {PART_ADJECTIVE, "er", "e", takes_any},
    {PART_ADJECTIVE, "er", "", takes_vowel},
    {PART_ADJECTIVE, "est", "e", takes_any},
    {PART_ADJECTIVE, "est", "", takes_vowel},
};

static reading inflection_of(wordnet_word base, speech_part part)
{
    return (reading){.base = base, .part = part, .inflected = true, .share = shares[part]};
}

static size_t regular_readings(const char *word, speech_part part, reading *readings)
{
    size_t count = 0;
    for (size_t i = 0; i < ARRAY_LENGTH(rules); i++) {
        if (rules[i].part != part || !text_ends_with(word, rules[i].ending))
            continue;
        size_t stem = strlen(word) - strlen(rules[i].ending);
        wordnet_word base;
        snprintf(base.text, sizeof base.text, "%.*s%s", (int)stem, word, rules[i].replacement);
        if (stem >= 2 && rules[i].suits(base.text))
            readings[count++] = inflection_of(base, part);
    }
    return count;
}

static size_t inflected_readings(wordnet *net, const char *word, speech_part part,
                                 reading *readings)
{
    wordnet_word bases[WORDNET_MAX_BASES];
    size_t listed = wordnet_exceptions(net, word, part, bases);
    if (listed == 0)
        return regular_readings(word, part, readings);
    size_t count = 0;
    while (count < listed && strcmp(bases[count].text, word) != 0) {
        readings[count] = inflection_of(bases[count], part);
        count++;
    }
    return count;
}

size_t readings_of(wordnet *net, const char *word, reading *readings)
{
    size_t count = 0;
    if (!word_set_has("only-inflections", word)) {
        for (speech_part part = 0; part < PART_COUNT; part++) {
            readings[count] = (reading){.part = part, .share = 1};
            snprintf(readings[count++].base.text, WORDNET_WORD_SIZE, "%s", word);
        }
    }
    if (!word_set_has("false-inflections", word))
        for (speech_part part = 0; part < PART_COUNT; part++)
            count += inflected_readings(net, word, part, readings + count);
    return count;
}
