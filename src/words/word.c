#include "config.h"

#include "words/word.h"

#include "base/message.h"

#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <unigbrk.h>
#include <uninorm.h>
#include <unistr.h>

enum { ZERO_WIDTH_NON_JOINER = 0x200C, ZERO_WIDTH_JOINER = 0x200D };

static bool is_letter(ucs4_t c)
{
    if (c < 0x80)
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    return uc_is_general_category_withtable(c, UC_CATEGORY_MASK_L);
}

static bool clings(ucs4_t c)
{
    return uc_is_general_category_withtable(c, UC_CATEGORY_MASK_M) || c == ZERO_WIDTH_JOINER ||
           c == ZERO_WIDTH_NON_JOINER;
}

/* Latin and Cyrillic letters that stand alone, are their own NFC form, and have a lower case that
 * does not depend on what is around them. The capital İ lower-cases to two code points. */
static bool is_simple_letter(ucs4_t c)
{
    return (c >= 0xC0 && c <= 0x24F && c != 0xD7 && c != 0xF7 && c != 0x130) ||
           (c >= 0x400 && c <= 0x481);
}

/* Most words need no normalising or clustering, which would be most of the time spent on a large
 * list. Returns false to leave the word to parse_fully(). */
static bool parse_simply(const uint8_t *text, size_t size, word_form *word)
{
    uint8_t *out = (uint8_t *)word->text;
    size_t length = 0;
    size_t used = 0;
    for (size_t at = 0; at < size; length++) {
        if (length == WORD_MAX_LETTERS)
            return false;
        word->starts[length] = (uint16_t)used;
        uint8_t lower = text[at] | 0x20;
        if (lower >= 'a' && lower <= 'z') {
            out[used++] = lower;
            at++;
            continue;
        }
        ucs4_t c;
        at += (size_t)u8_mbtouc(&c, text + at, size - at);
        if (!is_simple_letter(c))
            return false;
        used += (size_t)u8_uctomb(out + used, uc_tolower(c), 4);
    }
    out[used] = '\0';
    word->starts[length] = (uint16_t)used;
    word->length = length;
    return true;
}

/* Unicode 15.1 joined Indic consonants across a virama. They are kept apart here, as before it, so
 * that a word has the same letters, and a save opens, whatever the version of the library. */
static word_verdict split_letters(word_form *word, size_t size)
{
    const uint8_t *text = (const uint8_t *)word->text;
    char breaks[WORD_MAX_BYTES];
    u8_grapheme_breaks(text, size, breaks);
    word->length = 0;
    bool after_virama = false;
    for (size_t at = 0; at < size;) {
        ucs4_t c;
        size_t next = at + (size_t)u8_mbtouc(&c, text + at, size - at);
        bool begins = is_letter(c) && (breaks[at] || after_virama);
        after_virama = !is_letter(c) && (after_virama || uc_combining_class(c) == UC_CCC_VR);
        if (begins) {
            if (word->length == WORD_MAX_LETTERS)
                return WORD_TOO_LONG;
            word->starts[word->length++] = (uint16_t)at;
        }
        at = next;
    }
    word->starts[word->length] = (uint16_t)size;
    return WORD_OK;
}

static bool is_all_letters(const uint8_t *text, size_t size)
{
    for (size_t at = 0; at < size;) {
        ucs4_t c;
        size_t next = at + (size_t)u8_mbtouc(&c, text + at, size - at);
        if (!is_letter(c) && !(at > 0 && clings(c)))
            return false;
        at = next;
    }
    return true;
}

static word_verdict parse_fully(const char *language, const uint8_t *text, size_t size,
                                word_form *word)
{
    if (!is_all_letters(text, size))
        return WORD_NOT_LETTERS;
    if (size > WORD_MAX_BYTES)
        return WORD_TOO_LONG;
    uint8_t *room = (uint8_t *)word->text;
    size_t used = WORD_MAX_BYTES;
    /* An input method types full-width letters, which only the compatibility form makes plain. That
     * may bring out a capital, so it comes first. */
    bool is_wide = memmem(text, size, "\xEF\xBC", 2) || memmem(text, size, "\xEF\xBD", 2);
    uint8_t *plain = is_wide ? u8_normalize(UNINORM_NFKC, text, size, NULL, &size) : NULL;
    uint8_t *lower = u8_tolower(plain ? plain : text, size, language, UNINORM_NFC, room, &used);
    free(plain);
    if (lower != room) {
        free(lower);
        return WORD_TOO_LONG;
    }
    room[used] = '\0';
    return split_letters(word, used);
}

word_verdict word_parse_in(const char *language, const char *text, size_t size, word_form *word)
{
    const uint8_t *bytes = (const uint8_t *)text;
    if (size == 0)
        return WORD_NOT_LETTERS;
    ucs4_t first;
    u8_mbtouc(&first, bytes, size);
    word->capitalised = first < 0x80 ? first <= 'Z' : uc_tolower(first) != first;
    bool has_language = language && *language;
    /* Of the simple letters, only I has a lower case that depends on the language. */
    if (!(has_language && memchr(text, 'I', size)) && parse_simply(bytes, size, word))
        return WORD_OK;
    return parse_fully(has_language ? language : NULL, bytes, size, word);
}

word_verdict word_parse(const char *text, size_t size, word_form *word)
{
    return word_parse_in(NULL, text, size, word);
}

word_form word_split(const char *text)
{
    word_form word;
    word_parse(text, strlen(text), &word);
    return word;
}

letter_text word_letter(const word_form *word, size_t place)
{
    letter_text letter;
    size_t size = (size_t)(word->starts[place + 1] - word->starts[place]);
    memcpy(letter.text, word->text + word->starts[place], size);
    letter.text[size] = '\0';
    return letter;
}

bool word_read(const char *text, word_form *word, failure *why)
{
    switch (word_parse(text, strlen(text), word)) {
    case WORD_OK:
        return true;
    case WORD_TOO_LONG:
        return FAIL(why,
                    PLURAL("'%.24s...' is too long: a word has at most %d letter",
                           "'%.24s...' is too long: a word has at most %d letters",
                           WORD_MAX_LETTERS),
                    text, WORD_MAX_LETTERS);
    default:
        return FAIL(why, _("'%.80s' is not a word: a word has letters only"), text);
    }
}
