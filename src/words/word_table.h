/* A word list in memory, never changed once it is made.
 *
 * Words are numbered by length and then in code-point order, so the words of one length, a shelf,
 * have consecutive ids, and the same words get the same ids whatever file they came from. */
#ifndef WORDS_WORD_TABLE_H
#define WORDS_WORD_TABLE_H

#include "words/alphabet.h"
#include "words/grade.h"
#include "words/orthography.h"
#include "words/word.h"

#include <string.h>

typedef uint32_t word_id;
#define WORD_NONE UINT32_MAX

/* A word as the solver sees it. */
typedef struct {
    size_t length;
    letter_id letters[WORD_MAX_LETTERS];
} spelling;

/* The words of one length. Their letters are packed in rows, as narrow as the alphabet allows.
 * On a shelf of ASCII words the text serves as the rows. */
typedef struct {
    word_id first;
    uint32_t count;
    size_t length;
    const char *text;        /* each word with its NUL */
    const uint32_t *text_at; /* where each word starts; NULL when `text` is `rows` */
    const uint8_t *rows;
    size_t row_size;    /* the bytes from one row to the next */
    size_t letter_size; /* 1, 2 or 4 bytes */
} shelf;

typedef struct {
    shelf shelves[WORD_MAX_LETTERS + 1]; /* indexed by length */
    uint32_t count;
    alphabet letters;
    const uint8_t *grades; /* by id; NULL where no word has a size or a mark */
    bool has_sizes;        /* some words are better known than others */
    orthography writing;
    bool is_builtin; /* it owns neither its shelves nor its grades */
} word_table;

static inline const uint8_t *shelf_row(const shelf *words, uint32_t index)
{
    return words->rows + index * words->row_size;
}

static inline letter_id shelf_letter(const shelf *words, uint32_t index, size_t position)
{
    const uint8_t *row = shelf_row(words, index);
    if (words->letter_size == 1)
        return row[position];
    if (words->letter_size == 2) {
        uint16_t narrow;
        memcpy(&narrow, row + 2 * position, sizeof narrow);
        return narrow;
    }
    letter_id wide;
    memcpy(&wide, row + 4 * position, sizeof wide);
    return wide;
}

static inline const char *shelf_text(const shelf *words, uint32_t index)
{
    return words->text + (words->text_at ? words->text_at[index] : index * words->row_size);
}

void shelf_spell(const shelf *words, uint32_t index, spelling *out);

const shelf *word_table_shelf_of(const word_table *table, word_id word);

const char *word_table_text(const word_table *table, word_id word);

/* A binary search. WORD_NONE when the word is not there. */
word_id word_table_find(const word_table *table, const word_form *word);

/* The same for the same words, on every platform. Saved games hold it, so it must not change. */
uint64_t word_table_digest(const word_table *table);

void word_table_free(word_table *table);

#endif
