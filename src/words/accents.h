/* The letters of a table that differ only by an accent, for one whose keyboard has none. */
#ifndef WORDS_ACCENTS_H
#define WORDS_ACCENTS_H

#include "words/dictionary.h"

/* A listed word that differs from this one only in its accents, or WORD_NONE. */
word_id accents_suggest(const dictionary *words, const word_form *word);

/* The next of the table's forms of a letter, going round: a, ä, a. The ß counts as a form of s. */
letter_text accents_next_form(const word_table *table, const char *letter);

bool accents_are_used(const word_table *table);

#endif
