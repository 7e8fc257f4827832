/* The words that count in one game or question: a word table, cut to a list size, less the avoided
 * words, plus a few guests. A guest is a word that is not listed but may be stood on, such as the
 * start of a ladder. A dictionary borrows its table and is cheap to make. */
#ifndef WORDS_DICTIONARY_H
#define WORDS_DICTIONARY_H

#include "words/word_table.h"

/* The sizes of the built-in list. A table read from a file is whole at every size. */
typedef enum {
    LIST_STANDARD,
    LIST_EVERYDAY,
    LIST_LARGE,
    LIST_FORMER, /* has the retired words too, for an old save; no option names it */
} list_size;

const char *list_size_name(list_size size);
bool list_size_parse(const char *name, list_size *size);

enum { DICTIONARY_MAX_GUESTS = 64 };

typedef struct {
    char *text;
    spelling letters;
    uint8_t grade;
} guest;

/* Read the fields freely; change them only through the functions. */
typedef struct {
    const word_table *table;
    list_size size;
    const uint8_t *grades; /* the table's, or else those below; may be NULL */
    uint8_t *own_grades;   /* for a child; NULL unless it has an age */
    uint8_t last_grade;    /* the largest size that is listed, in units of GRADE_SIZE_UNIT */
    uint8_t barred;        /* the marks of a grade that keep a word out */
    bool hides_accents;    /* its words are shown as they are played; its owner may set this */
    bool *avoided;         /* indexed by id; NULL when no word is avoided */
    guest *guests;         /* their ids follow the table's */
    size_t guest_count;
    alphabet guest_letters; /* the letters that the table's alphabet lacks */
} dictionary;

dictionary *dictionary_new(const word_table *table, list_size size);
void dictionary_free(dictionary *words);

/* Takes a word out. Do this before anything is searched. */
void dictionary_avoid(dictionary *words, const word_form *word);

/* The same for every word that is marked as unfit for a young child. */
void dictionary_bar_unfit(dictionary *words);

/* Makes rare, or in a list with no sizes takes out, the words that a child of that age may not
 * know. */
void dictionary_keep_to_age(dictionary *words, unsigned age);

/* word_parse() and word_read() by the table's orthography. Of the words that the text may mean,
 * they give the first that the table has. */
word_verdict dictionary_parse(const dictionary *words, const char *text, word_form *word);
bool dictionary_read(const dictionary *words, const char *text, word_form *word, failure *why);

/* A word with its usual accents, where the table is a built-in one that has folded them. */
const char *dictionary_accented(const dictionary *words, const char *text);

/* Any text so, and in capitals by the table's orthography. */
text_word dictionary_upper(const dictionary *words, const char *text);

/* The id of a listed word or a guest, else WORD_NONE. */
word_id dictionary_find(const dictionary *words, const word_form *word);

/* Like dictionary_find(), but an unlisted word becomes a guest. WORD_NONE when there is no room. */
word_id dictionary_admit(dictionary *words, const word_form *word);

void dictionary_dismiss_guests(dictionary *words);

/* The name of the smallest built-in list that has a word which this one is too small for, or NULL.
 */
const char *dictionary_larger_list(const dictionary *words, const word_form *word);

/* One more than the largest id there can be, for sizing arrays. */
static inline size_t dictionary_id_limit(const dictionary *words)
{
    return (size_t)words->table->count + DICTIONARY_MAX_GUESTS;
}

static inline bool dictionary_is_guest(const dictionary *words, word_id word)
{
    return word >= words->table->count;
}

/* Whether a word of the table is in this dictionary. A barred mark outweighs any size. */
static inline bool dictionary_lists(const dictionary *words, word_id word)
{
    const uint8_t *grades = words->grades;
    return (!grades || (grades[word] & (GRADE_SIZE_MASK | words->barred)) <= words->last_grade) &&
           (!words->avoided || !words->avoided[word]);
}

const char *dictionary_text(const dictionary *words, word_id word);
void dictionary_spell(const dictionary *words, word_id word, spelling *out);
size_t dictionary_length(const dictionary *words, word_id word);

/* The columns that the word takes on a terminal. */
int dictionary_width(const dictionary *words, word_id word);

/* Spells any word. Letters that the dictionary lacks get ids that none of its words use. */
void dictionary_spell_form(dictionary *words, const word_form *word, spelling *out);

/* The SCOWL size, from 10 for the commonest words to 80. It is 0 in a table without grades. */
unsigned dictionary_rarity(const dictionary *words, word_id word);

/* Without grades, every word is everyday, fit and a good end. */
bool dictionary_is_everyday(const dictionary *words, word_id word);
bool dictionary_is_unfit(const dictionary *words, word_id word);
bool dictionary_is_good_end(const dictionary *words, word_id word);

/* Everyday and fit: a word that the game may choose, or count on a player to find. */
bool dictionary_is_fair(const dictionary *words, word_id word);

/* Summed over a ladder, the least total has the fewest unfit words, then the fewest outside the
 * everyday list, then the least sum of SCOWL sizes. A coarse word counts as many unfit ones. */
uint64_t dictionary_strangeness(const dictionary *words, word_id word);

/* Code-point order, as strcmp() gives it. */
int dictionary_compare(const dictionary *words, word_id a, word_id b);

/* The same as a rule for id_sort(), whose context is the dictionary. */
bool dictionary_comes_first(const void *words, word_id a, word_id b);

#endif
