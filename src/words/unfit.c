#include "config.h"

#include "words/unfit.h"

#include "base/memory.h"
#include "words/builtin.h"

#include <unictype.h>
#include <unistr.h>

enum { MARKS = GRADE_UNFIT | GRADE_COARSE };

static bool is_stated(const char *language)
{
    return *language && builtin_has(language);
}

/* 0 for a word that the table lacks. */
static uint8_t grade_in(const word_table *marked, const word_form *word)
{
    word_id id = word_table_find(marked, word);
    if (id == WORD_NONE && marked->writing.folds_accents) {
        word_form bare = orthography_fold(word);
        id = word_table_find(marked, &bare);
    }
    return id == WORD_NONE ? 0 : marked->grades[id];
}

uint8_t unfit_marks_of(const char *language, const word_form *word)
{
    uint8_t marks = 0;
    for (size_t i = 0; builtin_code_at(i); i++) {
        word_table *marked = builtin_table_of(is_stated(language) ? language : builtin_code_at(i));
        uint8_t grade = grade_in(marked, word);
        word_table_free(marked);
        marks |= grade & MARKS;
        if (is_stated(language) || (i == 0 && grade))
            break;
    }
    return marks;
}

static bool is_letter_at(const char *text)
{
    ucs4_t c;
    u8_mbtouc(&c, (const uint8_t *)text, text_character_size(text));
    return uc_is_alpha(c) || uc_combining_class(c) != 0;
}

bool unfit_is_in(const char *language, const char *text, word_form *found)
{
    word_form own, *word = found ? found : &own;
    while (*text) {
        const char *start = text;
        while (*text && is_letter_at(text))
            text += text_character_size(text);
        if (text == start)
            text += text_character_size(text);
        else if (word_parse(start, (size_t)(text - start), word) == WORD_OK &&
                 unfit_marks_of(language, word))
            return true;
    }
    return false;
}

typedef struct {
    word_table *table;
    const word_table *marked;
    const word_table *innocent; /* its words take no mark; may be NULL */
} marking;

static void mark(const marking *work, const word_form *word, uint8_t grade)
{
    word_table *table = work->table;
    word_id id = grade & MARKS ? word_table_find(table, word) : WORD_NONE;
    if (id == WORD_NONE || (work->innocent && grade_in(work->innocent, word)))
        return;
    uint8_t *grades = table->grades ? (uint8_t *)table->grades : memory_new(table->count, 1);
    grades[id] |= grade & MARKS;
    table->grades = grades;
}

/* The marked words are few, so they are looked up in the table and not the other way round. */
static void mark_listed(const marking *work, const shelf *home)
{
    const uint8_t *grades = work->marked->grades + home->first;
    bool folds = work->table->writing.folds_accents;
    if (!folds && work->table->shelves[home->length].count == 0)
        return;
    for (uint32_t i = 0; i < home->count; i++) {
        if (!(grades[i] & MARKS))
            continue;
        word_form word = word_split(shelf_text(home, i));
        if (folds)
            word = orthography_fold(&word);
        mark(work, &word, grades[i]);
    }
}

/* The Spanish and French marks are on words without accents, which a file's words may have. */
static void mark_accented(const marking *work, const shelf *home)
{
    enum { FIRST_BYTE_OF_LATIN = 0xC3, OF_OE = 0xC5 };
    for (uint32_t i = 0; home->text_at && i < home->count; i++) {
        const unsigned char *at = (const unsigned char *)shelf_text(home, i);
        bool has_accent = false, is_other = false;
        for (; *at && !is_other; at++) {
            has_accent = has_accent || *at >= FIRST_BYTE_OF_LATIN;
            is_other = *at > FIRST_BYTE_OF_LATIN && !(*at == OF_OE && at[1] == 0x93);
        }
        if (has_accent && !is_other) {
            word_form word = word_split(shelf_text(home, i));
            mark(work, &word, grade_in(work->marked, &word));
        }
    }
}

static void mark_by(word_table *table, const char *code, const word_table *innocent)
{
    word_table *marked = builtin_table_of(code);
    marking work = {table, marked, innocent};
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++) {
        mark_listed(&work, &marked->shelves[length]);
        if (marked->writing.folds_accents)
            mark_accented(&work, &table->shelves[length]);
    }
    word_table_free(marked);
}

void unfit_mark(word_table *table, bool is_thorough)
{
    const char *language = table->writing.language;
    mark_by(table, is_stated(language) ? language : "", NULL);
    if (is_stated(language) || !is_thorough)
        return;
    word_table *english = builtin_table();
    for (size_t i = 1; builtin_code_at(i); i++)
        mark_by(table, builtin_code_at(i), english);
    word_table_free(english);
}
