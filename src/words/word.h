/* What a word is: the lower-case NFC form of some UTF-8 text that is all letters, where a letter is
 * a grapheme cluster with its marks and joiners. None of this depends on the locale. */
#ifndef WORDS_WORD_H
#define WORDS_WORD_H

#include "base/failure.h"
#include "text/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WORD_MAX_LETTERS = 64, WORD_MAX_BYTES = TEXT_WORD_BYTES };

typedef struct {
    size_t length;                         /* counted in letters, not bytes */
    bool capitalised;                      /* the first letter was written as a capital */
    uint16_t starts[WORD_MAX_LETTERS + 1]; /* where each letter starts, then the size of `text` */
    char text[WORD_MAX_BYTES + 1];
} word_form;

typedef enum { WORD_OK, WORD_NOT_LETTERS, WORD_TOO_LONG } word_verdict;

/* Any bytes may be given. Empty text and invalid UTF-8 are WORD_NOT_LETTERS. */
word_verdict word_parse(const char *text, size_t size, word_form *word);

/* The same by the rules of case of a language, which is an ISO 639 code, empty or NULL. */
word_verdict word_parse_in(const char *language, const char *text, size_t size, word_form *word);

/* The letters of text that is known to be a word, such as one from a table. */
word_form word_split(const char *text);

/* Returned by value, so `word_letter(word, i).text` can be an argument. */
typedef struct {
    char text[WORD_MAX_BYTES + 1];
} letter_text;

letter_text word_letter(const word_form *word, size_t place);

/* word_parse() for something the user typed, with a message when it is no word. */
bool word_read(const char *text, word_form *word, failure *why);

#endif
