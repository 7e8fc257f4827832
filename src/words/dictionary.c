#include "config.h"

#include "words/dictionary.h"

#include "base/memory.h"
#include "text/text.h"
#include "words/ages.h"
#include "words/unfit.h"
#include "words/usual_accents.h"

#include <strings.h>

static const struct {
    const char *name;
    unsigned scowl_size;
} sizes[] = {
    [LIST_EVERYDAY] = {"everyday", SIZE_EVERYDAY},
    [LIST_STANDARD] = {"standard", SIZE_STANDARD},
    [LIST_LARGE] = {"large", SIZE_LARGE},
    [LIST_FORMER] = {"former", SIZE_RETIRED},
};

const char *list_size_name(list_size size)
{
    return sizes[size].name;
}

bool list_size_parse(const char *name, list_size *size)
{
    for (size_t i = 0; i <= LIST_LARGE; i++) {
        if (strcasecmp(name, sizes[i].name) == 0) {
            *size = (list_size)i;
            return true;
        }
    }
    return false;
}

dictionary *dictionary_new(const word_table *table, list_size size)
{
    dictionary *words = memory_new(1, sizeof *words);
    words->table = table;
    words->size = size;
    words->grades = table->grades;
    words->last_grade = (uint8_t)(sizes[size].scowl_size / GRADE_SIZE_UNIT);
    return words;
}

void dictionary_free(dictionary *words)
{
    if (!words)
        return;
    dictionary_dismiss_guests(words);
    free(words->guests);
    free(words->avoided);
    free(words->own_grades);
    free(words);
}

void dictionary_avoid(dictionary *words, const word_form *word)
{
    word_id id = word_table_find(words->table, word);
    if (id == WORD_NONE)
        return;
    if (!words->avoided)
        words->avoided = memory_new(words->table->count, sizeof *words->avoided);
    words->avoided[id] = true;
}

void dictionary_keep_to_age(dictionary *words, unsigned age)
{
    const word_table *table = words->table;
    uint8_t *grades =
        table->has_sizes ? memcpy(memory_new(table->count, 1), table->grades, table->count) : NULL;
    for (word_id id = 0; id < table->count; id++) {
        if (!dictionary_is_everyday(words, id) || ages_of(word_table_text(table, id)) <= age)
            continue;
        word_form word = word_split(word_table_text(table, id));
        if (grades)
            grades[id] =
                (uint8_t)((grades[id] & ~GRADE_SIZE_MASK) | (SIZE_EVERYDAY / GRADE_SIZE_UNIT + 1));
        else
            dictionary_avoid(words, &word);
    }
    words->own_grades = grades;
    words->grades = grades ? grades : table->grades;
}

void dictionary_bar_unfit(dictionary *words)
{
    words->barred = GRADE_UNFIT;
}

word_verdict dictionary_parse(const dictionary *words, const char *text, word_form *word)
{
    const word_table *table = words->table;
    word_verdict verdict = orthography_parse(&table->writing, text, strlen(text), word);
    if (verdict != WORD_OK || word_table_find(table, word) != WORD_NONE)
        return verdict;
    word_form other;
    for (unsigned i = 0; orthography_reading(&table->writing, word, i, &other); i++) {
        if (word_table_find(table, &other) != WORD_NONE) {
            *word = other;
            break;
        }
    }
    return WORD_OK;
}

bool dictionary_read(const dictionary *words, const char *text, word_form *word, failure *why)
{
    return dictionary_parse(words, text, word) == WORD_OK || word_read(text, word, why);
}

const char *dictionary_accented(const dictionary *words, const char *text)
{
    return words->table->is_builtin && !words->hides_accents
               ? usual_accents_of(words->table->writing.language, text)
               : text;
}

text_word dictionary_upper(const dictionary *words, const char *text)
{
    return orthography_upper(&words->table->writing, dictionary_accented(words, text));
}

word_id dictionary_find(const dictionary *words, const word_form *word)
{
    word_id id = word_table_find(words->table, word);
    if (id != WORD_NONE && dictionary_lists(words, id))
        return id;
    for (size_t i = 0; i < words->guest_count; i++)
        if (strcmp(words->guests[i].text, word->text) == 0)
            return words->table->count + (word_id)i;
    return WORD_NONE;
}

void dictionary_spell_form(dictionary *words, const word_form *word, spelling *out)
{
    const alphabet *known = &words->table->letters;
    out->length = word->length;
    for (size_t i = 0; i < word->length; i++) {
        const char *text = word->text + word->starts[i];
        size_t size = (size_t)(word->starts[i + 1] - word->starts[i]);
        out->letters[i] = alphabet_find(known, text, size);
        if (out->letters[i] == LETTER_NONE)
            out->letters[i] =
                (letter_id)known->count + alphabet_add(&words->guest_letters, text, size);
    }
}

static uint8_t grade_for_guest(const word_table *table, const word_form *word)
{
    word_id id = word_table_find(table, word);
    if (id != WORD_NONE)
        return table->grades ? table->grades[id] : 0;
    return (table->has_sizes ? SIZE_UNKNOWN / GRADE_SIZE_UNIT : 0) |
           unfit_marks_of(table->writing.language, word);
}

word_id dictionary_admit(dictionary *words, const word_form *word)
{
    word_id id = dictionary_find(words, word);
    if (id != WORD_NONE || words->guest_count == DICTIONARY_MAX_GUESTS)
        return id;
    words->guests = memory_resize(words->guests, words->guest_count + 1, sizeof *words->guests);
    guest *added = &words->guests[words->guest_count];
    added->text = memory_copy_text(word->text);
    added->grade = grade_for_guest(words->table, word);
    dictionary_spell_form(words, word, &added->letters);
    return words->table->count + (word_id)words->guest_count++;
}

void dictionary_dismiss_guests(dictionary *words)
{
    while (words->guest_count > 0)
        free(words->guests[--words->guest_count].text);
    alphabet_free(&words->guest_letters);
}

const char *dictionary_larger_list(const dictionary *words, const word_form *word)
{
    word_id id = word_table_find(words->table, word);
    if (id == WORD_NONE || dictionary_rarity(words, id) <= sizes[words->size].scowl_size ||
        dictionary_rarity(words, id) > SIZE_LARGE ||
        (words->table->grades[id] & (words->barred | GRADE_COARSE)))
        return NULL;
    bool standard = dictionary_rarity(words, id) <= sizes[LIST_STANDARD].scowl_size;
    return sizes[standard ? LIST_STANDARD : LIST_LARGE].name;
}

static const guest *guest_of(const dictionary *words, word_id word)
{
    return &words->guests[word - words->table->count];
}

const char *dictionary_text(const dictionary *words, word_id word)
{
    if (dictionary_is_guest(words, word))
        return guest_of(words, word)->text;
    return word_table_text(words->table, word);
}

void dictionary_spell(const dictionary *words, word_id word, spelling *out)
{
    if (dictionary_is_guest(words, word)) {
        *out = guest_of(words, word)->letters;
        return;
    }
    const shelf *home = word_table_shelf_of(words->table, word);
    shelf_spell(home, word - home->first, out);
}

size_t dictionary_length(const dictionary *words, word_id word)
{
    return dictionary_is_guest(words, word) ? guest_of(words, word)->letters.length
                                            : word_table_shelf_of(words->table, word)->length;
}

int dictionary_width(const dictionary *words, word_id word)
{
    bool all_ascii = words->table->letters.count == 0 && !dictionary_is_guest(words, word);
    return all_ascii ? (int)dictionary_length(words, word)
                     : text_width(dictionary_text(words, word));
}

static unsigned grade_of(const dictionary *words, word_id word)
{
    if (dictionary_is_guest(words, word))
        return guest_of(words, word)->grade;
    return words->grades ? words->grades[word] : 0;
}

unsigned dictionary_rarity(const dictionary *words, word_id word)
{
    return (grade_of(words, word) & GRADE_SIZE_MASK) * GRADE_SIZE_UNIT;
}

bool dictionary_is_everyday(const dictionary *words, word_id word)
{
    return dictionary_rarity(words, word) <= sizes[LIST_EVERYDAY].scowl_size;
}

bool dictionary_is_fair(const dictionary *words, word_id word)
{
    return (grade_of(words, word) & (GRADE_SIZE_MASK | GRADE_UNFIT)) <=
           SIZE_EVERYDAY / GRADE_SIZE_UNIT;
}

bool dictionary_is_unfit(const dictionary *words, word_id word)
{
    return grade_of(words, word) & GRADE_UNFIT;
}

bool dictionary_is_good_end(const dictionary *words, word_id word)
{
    return dictionary_rarity(words, word) <= SIZE_WELL_KNOWN &&
           !(grade_of(words, word) & (GRADE_NO_END | GRADE_UNFIT));
}

uint64_t dictionary_strangeness(const dictionary *words, word_id word)
{
    /* Each field has room for a ladder through every built-in word. */
    uint64_t offence = grade_of(words, word) & GRADE_COARSE ? 16 : dictionary_is_unfit(words, word);
    return offence << 45 | (uint64_t)!dictionary_is_everyday(words, word) << 26 |
           dictionary_rarity(words, word);
}

int dictionary_compare(const dictionary *words, word_id a, word_id b)
{
    return strcmp(dictionary_text(words, a), dictionary_text(words, b));
}

bool dictionary_comes_first(const void *words, word_id a, word_id b)
{
    return dictionary_compare(words, a, b) < 0;
}
