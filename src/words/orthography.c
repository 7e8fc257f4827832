#include "config.h"

#include "words/orthography.h"

#include "base/memory.h"

#include <string.h>
#include <unicase.h>
#include <uninorm.h>
#include <unistr.h>

enum {
    ACCENTS_FIRST = 0x300,
    ACCENTS_LAST = 0x36F,
    TILDE = 0x303,
    BREVE = 0x306,
    DIAERESIS = 0x308
};
enum { CYRILLIC_I = 0x438, UKRAINIAN_I = 0x456, LIGATURE_AE = 0xE6, LIGATURE_OE = 0x153 };
enum { MOST_DIGRAPHS = 6 };

word_verdict orthography_parse(const orthography *rules, const char *text, size_t size,
                               word_form *word)
{
    word_verdict verdict = word_parse_in(rules->language, text, size, word);
    if (verdict == WORD_OK && rules->folds_accents)
        *word = orthography_fold(word);
    return verdict;
}

static bool is_accent(ucs4_t base, ucs4_t mark)
{
    return mark >= ACCENTS_FIRST && mark <= ACCENTS_LAST && !(base == 'n' && mark == TILDE) &&
           !(base == CYRILLIC_I && mark == BREVE) && !(base == UKRAINIAN_I && mark == DIAERESIS);
}

word_form orthography_fold(const word_form *word)
{
    size_t size = word->starts[word->length];
    if (size == word->length)
        return *word;
    uint8_t *parts = u8_normalize(UNINORM_NFD, (const uint8_t *)word->text, size, NULL, &size);
    if (!parts)
        memory_exhausted();
    buffer bare = {0};
    ucs4_t base = 0;
    for (size_t at = 0, step; at < size; at += step) {
        ucs4_t c;
        step = (size_t)u8_mbtouc(&c, parts + at, size - at);
        if (c == LIGATURE_AE || c == LIGATURE_OE)
            buffer_add(&bare, c == LIGATURE_AE ? "ae" : "oe");
        else if (!is_accent(base, c))
            buffer_add_bytes(&bare, (const char *)parts + at, step);
        base = c;
    }
    word_form folded;
    if (word_parse(buffer_text(&bare), bare.size, &folded) != WORD_OK)
        folded = *word;
    folded.capitalised = word->capitalised;
    buffer_free(&bare);
    free(parts);
    return folded;
}

/* The only capital that depends on the language, and is still one letter, is that of i. */
text_word orthography_upper(const orthography *rules, const char *word)
{
    if (!*rules->language)
        return text_upper(word);
    uint8_t capital[8];
    size_t size = sizeof capital;
    u8_toupper((const uint8_t *)"i", 1, rules->language, NULL, capital, &size);
    buffer dotted = {0};
    for (; *word; word++)
        buffer_add_bytes(&dotted, *word == 'i' ? (const char *)capital : word,
                         *word == 'i' ? size : 1);
    text_word upper = text_upper(buffer_text(&dotted));
    buffer_free(&dotted);
    return upper;
}

static bool with_other_sigma(const word_form *typed, word_form *reading)
{
    bool is_final = text_ends_with(typed->text, "ς");
    if (!is_final && !text_ends_with(typed->text, "σ"))
        return false;
    *reading = *typed;
    memcpy(reading->text + typed->starts[typed->length] - strlen("σ"), is_final ? "σ" : "ς",
           sizeof "σ");
    return true;
}

/* Each bit of `chosen` says whether one digraph stands for a letter. Those that overlap, as in
 * "sss", each have a bit. */
static bool with_digraphs_joined(const word_form *typed, unsigned chosen, word_form *reading)
{
    static const char *const digraphs[][2] = {{"ae", "ä"}, {"oe", "ö"}, {"ue", "ü"}, {"ss", "ß"}};
    char text[sizeof typed->text];
    memcpy(text, typed->text, sizeof text);
    for (size_t at = 0; text[at]; at++) {
        for (size_t i = 0; i < ARRAY_LENGTH(digraphs); i++) {
            if (strncmp(typed->text + at, digraphs[i][0], 2) != 0)
                continue;
            if ((chosen & 1) && text[at] == typed->text[at])
                memcpy(text + at, digraphs[i][1], 2);
            chosen >>= 1;
        }
    }
    *reading = word_split(text);
    return chosen == 0;
}

bool orthography_reading(const orthography *rules, const word_form *typed, unsigned number,
                         word_form *reading)
{
    if (strcmp(rules->language, "de") == 0)
        return number + 1 < 1U << MOST_DIGRAPHS && with_digraphs_joined(typed, number + 1, reading);
    return number == 0 && with_other_sigma(typed, reading);
}
