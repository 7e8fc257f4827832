/* WordNet's database files, as wndb(5) and cntlist(5) describe them. This module reports what they
 * say and judges none of it. Whatever is missing or damaged is simply not found. */
#ifndef MEANINGS_WORDNET_WORDNET_H
#define MEANINGS_WORDNET_WORDNET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct wordnet wordnet;

typedef enum { PART_NOUN, PART_VERB, PART_ADJECTIVE, PART_ADVERB, PART_COUNT } speech_part;

/* "noun", "verb", "adjective" or "adverb". */
const char *wordnet_part_name(speech_part part);

/* The lexicographer files that matter to us, numbered as in lexnames(5). */
enum {
    TOPIC_ANIMAL = 5,
    TOPIC_ARTIFACT = 6,
    TOPIC_BODY = 8,
    TOPIC_FOOD = 13,
    TOPIC_PERSON = 18,
    TOPIC_PLANT = 20,
    TOPIC_QUANTITY = 23,
    TOPIC_SUBSTANCE = 27,
    TOPIC_TIME = 28,
};

/* What WordNet's usage pointers say about a sense. */
enum {
    MARK_OFFENSIVE = 1 << 0, /* a slur, an obscenity or a disparagement */
    MARK_INFORMAL = 1 << 1,
    MARK_ARCHAIC = 1 << 2,
};

enum {
    WORDNET_WORD_SIZE = 80,
    WORDNET_GLOSS_SIZE = 512,
    WORDNET_MAX_SENSES = 64,
    WORDNET_MAX_BASES = 4,
};

typedef struct {
    char text[WORDNET_WORD_SIZE];
} wordnet_word;

/* One meaning of one word. */
typedef struct {
    unsigned topic;
    unsigned marks;
    uint32_t tags;      /* how often it was met in WordNet's tagged texts */
    bool capitalised;   /* in this sense the word is never written all in lower case */
    bool first;         /* it is the first that WordNet lists for this word and part of speech */
    bool leads;         /* the word is the first, and so the plainest, of its synonyms */
    char synonyms[512]; /* includes the word itself; a space follows each */
    char gloss[WORDNET_GLOSS_SIZE]; /* the examples are left out */
} wordnet_sense;

/* NULL when `folder` has no WordNet. Each file is opened when it is first needed. */
wordnet *wordnet_open(const char *folder);
void wordnet_close(wordnet *net);

/* Whether `base` has an entry, as any part of speech. */
bool wordnet_has(wordnet *net, const char *base);

/* Writes up to WORDNET_MAX_SENSES senses of a base word in WordNet's order, which is the most
 * tagged first and arbitrary among the untagged, and returns how many. */
size_t wordnet_senses(wordnet *net, const char *base, speech_part part, wordnet_sense *senses);

/* Writes up to WORDNET_MAX_BASES words of which `form` is an irregular inflection, and returns how
 * many. A word that only looks inflected, such as "bed", may be given as its own base. */
size_t wordnet_exceptions(wordnet *net, const char *form, speech_part part, wordnet_word *bases);

#endif
