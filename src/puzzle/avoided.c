#include "config.h"

#include "puzzle/avoided.h"

#include "base/memory.h"
#include "base/number.h"
#include "lists/word_list.h"

#include <string.h>

enum { MOST_AVOIDED = 100000 };

static int by_text(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

/* `more` is words, each followed by a comma. The list is kept in order and without repeats, so that
 * the same words make the same rules. */
static void add_avoided(struct rules *rules, buffer *more)
{
    buffer_add(more, rules->avoid ? rules->avoid : "");
    char **items = memory_new(more->size, sizeof *items);
    size_t count = 0;
    for (char *rest = more->bytes, *item; (item = strsep(&rest, ",")) && *item;)
        items[count++] = item;
    qsort(items, count, sizeof *items, by_text);
    buffer all = {0};
    for (size_t i = 0; i < count; i++)
        if (i == 0 || strcmp(items[i], items[i - 1]) != 0)
            buffer_printf(&all, "%s,", items[i]);
    free(rules->avoid);
    rules->avoid = all.bytes;
    free(items);
}

bool avoided_add_words(struct rules *rules, const char *value, failure *why)
{
    buffer words = {0};
    char *list = memory_copy_text(value);
    char *rest;
    bool good = true;
    for (char *item = strtok_r(list, ", ", &rest); item && good;
         item = strtok_r(NULL, ", ", &rest)) {
        word_form word;
        good = word_parse_in(rules->writing.language, item, strlen(item), &word) == WORD_OK ||
               word_read(item, &word, why);
        if (good)
            buffer_printf(&words, "%s,", word.text);
    }
    if (good)
        add_avoided(rules, &words);
    buffer_free(&words);
    free(list);
    return good;
}

bool avoided_add_file(struct rules *rules, const char *value, failure *why)
{
    buffer note = {0}, words = {0};
    word_table *table = word_list_read(
        value, &(word_list_options){.language = rules->writing.language}, &note, why);
    bool good =
        table && (table->count <= MOST_AVOIDED ||
                  FAIL(why, "%s has %s: the limit is %s", value,
                       number_of(table->count, "word").text, number_grouped(MOST_AVOIDED).text));
    for (word_id id = 0; good && id < table->count; id++)
        buffer_printf(&words, "%s,", word_table_text(table, id));
    if (good)
        add_avoided(rules, &words);
    word_table_free(table);
    buffer_free(&words);
    buffer_free(&note);
    return good;
}

bool rules_avoid(const struct rules *rules, const word_form *word)
{
    size_t size = word->starts[word->length];
    for (const char *item = rules->avoid; item && *item; item += strcspn(item, ",") + 1)
        if (strncmp(item, word->text, size) == 0 && item[size] == ',')
            return true;
    return false;
}
