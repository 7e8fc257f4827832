#include "config.h"

#include "words/accents.h"

#include "base/memory.h"
#include "base/number.h"

#include <string.h>

static letter_text text_of(const alphabet *letters, letter_id letter)
{
    letter_text copy = {{(char)letter}};
    size_t size;
    if (letter >= LETTER_FIRST_WIDE) {
        const char *text = alphabet_text(letters, letter, &size);
        memcpy(copy.text, text, size);
    }
    return copy;
}

static word_form bare(const char *letter)
{
    word_form word = word_split(strcmp(letter, "ß") == 0   ? "s"
                                : strcmp(letter, "ñ") == 0 ? "n"
                                                           : letter);
    return orthography_fold(&word);
}

/* For each letter, the id of its bare form if the table has that, or else its own. */
static letter_id *bare_ids(const alphabet *letters)
{
    letter_id *ids = memory_new(alphabet_limit(letters), sizeof *ids);
    for (letter_id letter = 0; letter < alphabet_limit(letters); letter++) {
        ids[letter] = letter;
        if (letter < LETTER_FIRST_WIDE)
            continue;
        word_form base = bare(text_of(letters, letter).text);
        letter_id known = alphabet_find(letters, base.text, strlen(base.text));
        ids[letter] = known == LETTER_NONE ? letter : known;
    }
    return ids;
}

word_id accents_suggest(const dictionary *words, const word_form *word)
{
    const word_table *table = words->table;
    if (table->letters.count == 0)
        return WORD_NONE;
    letter_id wanted[WORD_MAX_LETTERS];
    for (size_t i = 0; i < word->length; i++) {
        word_form base = bare(word_letter(word, i).text);
        wanted[i] = alphabet_find(&table->letters, base.text, strlen(base.text));
    }
    letter_id *ids = bare_ids(&table->letters);
    const shelf *home = &table->shelves[word->length];
    word_id found = WORD_NONE;
    for (uint32_t row = 0; row < home->count && found == WORD_NONE; row++) {
        size_t same = 0;
        while (same < word->length && ids[shelf_letter(home, row, same)] == wanted[same])
            same++;
        if (same == word->length && dictionary_lists(words, home->first + row) &&
            strcmp(shelf_text(home, row), word->text) != 0)
            found = home->first + row;
    }
    free(ids);
    return found;
}

letter_text accents_next_form(const word_table *table, const char *letter)
{
    const alphabet *letters = &table->letters;
    word_form base = bare(letter);
    letter_id next = LETTER_FIRST_WIDE;
    if (strcmp(base.text, letter) != 0)
        next = NUMBER_MAX(alphabet_find(letters, letter, strlen(letter)) + 1, next);
    for (; next < alphabet_limit(letters); next++) {
        letter_text form = text_of(letters, next);
        if (strcmp(form.text, base.text) != 0 && strcmp(bare(form.text).text, base.text) == 0)
            return form;
    }
    return word_letter(&base, 0);
}

bool accents_are_used(const word_table *table)
{
    for (letter_id letter = LETTER_FIRST_WIDE; letter < alphabet_limit(&table->letters); letter++) {
        letter_text form = text_of(&table->letters, letter);
        if (strcmp(bare(form.text).text, form.text) != 0)
            return true;
    }
    return false;
}
