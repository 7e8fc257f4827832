#include "config.h"

#include "words/builtin.h"

#include "base/memory.h"
#include "words/builtin_data.h"

#include <string.h>
#include <strings.h>

static const struct {
    const char *code, *name, *own_name;
    const builtin_data *data;
    bool folds_accents; /* as the language's own word games do */
} languages[] = {
    {"en", "English", "English", &builtin_en, false},
    {"de", "German", "Deutsch", &builtin_de, false},
    {"es", "Spanish", "español", &builtin_es, true},
    {"fr", "French", "français", &builtin_fr, true},
};

const char *builtin_code_of(const char *name)
{
    for (size_t i = 0; i < ARRAY_LENGTH(languages); i++)
        if (strcasecmp(name, languages[i].name) == 0 ||
            strcasecmp(name, languages[i].own_name) == 0)
            return languages[i].code;
    return NULL;
}

static word_table *table_of(builtin_data data)
{
    word_table *table = memory_new(1, sizeof *table);
    table->is_builtin = table->has_sizes = true;
    table->grades = data.grades;
    for (; *data.letters; data.letters += text_character_size(data.letters))
        alphabet_add(&table->letters, data.letters, text_character_size(data.letters));
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++) {
        builtin_shelf size = data.shelves[length];
        bool has_rows = size.text_size > size.count * (length + 1);
        table->shelves[length] =
            (shelf){.first = table->count,
                    .count = size.count,
                    .length = length,
                    .text = data.text,
                    .text_at = has_rows ? data.text_at : NULL,
                    .rows = (const uint8_t *)(has_rows ? data.rows : data.text),
                    .row_size = length + !has_rows,
                    .letter_size = 1};
        table->count += size.count;
        data.text += size.text_size;
        data.text_at += has_rows ? size.count : 0;
        data.rows += has_rows ? size.count * length : 0;
    }
    return table;
}

static size_t place_of(const char *code)
{
    size_t place = 0;
    while (place < ARRAY_LENGTH(languages) &&
           strcmp(*code ? code : "en", languages[place].code) != 0)
        place++;
    return place;
}

const char *builtin_code_at(size_t index)
{
    return index == 0 ? "" : index < ARRAY_LENGTH(languages) ? languages[index].code : NULL;
}

bool builtin_has(const char *code)
{
    return place_of(code) < ARRAY_LENGTH(languages);
}

word_table *builtin_table_of(const char *code)
{
    if (!builtin_has(code))
        return NULL;
    word_table *table = table_of(*languages[place_of(code)].data);
    text_copy(table->writing.language, sizeof table->writing.language, code);
    table->writing.folds_accents = languages[place_of(code)].folds_accents;
    return table;
}

bool builtin_resembles(const word_table *table)
{
    enum { SAMPLE = 100 };
    word_table *english = builtin_table();
    uint32_t tried = 0, known = 0;
    for (word_id id = 0; id < table->count; id += table->count / SAMPLE + 1, tried++) {
        word_form word = word_split(word_table_text(table, id));
        known += word_table_find(english, &word) != WORD_NONE;
    }
    word_table_free(english);
    return known * 2 > tried;
}
