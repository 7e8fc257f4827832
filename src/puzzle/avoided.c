#include "config.h"

#include "puzzle/avoided.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/number.h"

enum { MOST_IN_A_FILE = 100000 };

/* Texts are added in any order, and sorted when they are next asked for. */
typedef struct {
    char **texts;
    size_t count, capacity, sorted;
} text_set;

struct avoided {
    unsigned owners;
    text_set parts[AVOIDED_PARTS];
};

static int by_text(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static const text_set *in_order(avoided *set, avoided_part part)
{
    static const text_set empty;
    text_set *list = set ? &set->parts[part] : NULL;
    if (!list || list->sorted == list->count)
        return list ? list : &empty;
    qsort(list->texts, list->count, sizeof *list->texts, by_text);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++) {
        if (strcmp(list->texts[i], list->texts[kept - 1]) == 0)
            free(list->texts[i]);
        else
            list->texts[kept++] = list->texts[i];
    }
    list->sorted = list->count = kept;
    return list;
}

avoided *avoided_copy(avoided *set)
{
    if (set)
        set->owners++;
    return set;
}

void avoided_free(avoided *set)
{
    if (!set || --set->owners > 0)
        return;
    for (text_set *list = set->parts; list < set->parts + AVOIDED_PARTS; list++) {
        for (size_t i = 0; i < list->count; i++)
            free(list->texts[i]);
        free(list->texts);
    }
    free(set);
}

static void append(text_set *list, const char *text)
{
    MEMORY_RESERVE(list->texts, list->capacity, list->count + 1);
    list->texts[list->count++] = memory_copy_text(text);
}

void avoided_add(avoided **set, avoided_part part, const char *text)
{
    avoided *shared = *set;
    if (!shared || shared->owners > 1) {
        *set = memory_new(1, sizeof **set);
        (*set)->owners = 1;
        for (size_t each = 0; shared && each < AVOIDED_PARTS; each++)
            for (size_t i = 0; i < shared->parts[each].count; i++)
                append(&(*set)->parts[each], shared->parts[each].texts[i]);
        avoided_free(shared);
    }
    append(&(*set)->parts[part], text);
}

bool avoided_add_words(avoided **set, avoided_part part, const char *language, const char *words,
                       failure *why)
{
    buffer read = {0};
    char *list = memory_copy_text(words), *rest;
    bool good = true;
    for (char *item = strtok_r(list, ", ", &rest); item && good;
         item = strtok_r(NULL, ", ", &rest)) {
        word_form word;
        good = word_parse_in(language, item, strlen(item), &word) == WORD_OK ||
               word_read(item, &word, why);
        if (good)
            buffer_add_bytes(&read, word.text, strlen(word.text) + 1);
    }
    for (size_t at = 0; good && at < read.size; at += strlen(read.bytes + at) + 1)
        avoided_add(set, part, read.bytes + at);
    buffer_free(&read);
    free(list);
    return good;
}

bool avoided_add_file(avoided **set, const char *path, word_list_options options, failure *why)
{
    buffer note = {0};
    options.column = "all";
    word_table *table = word_list_read(path, &options, &note, why);
    bool good = table && (table->count <= MOST_IN_A_FILE ||
                          FAIL(why, _("%s has too many words to avoid: the limit is %s"), path,
                               number_grouped(MOST_IN_A_FILE).text));
    for (word_id id = 0; good && id < table->count; id++)
        avoided_add(set, AVOIDED_FROM_FILES, word_table_text(table, id));
    if (good)
        avoided_add(set, AVOIDED_FILE_NAMES, path);
    word_table_free(table);
    buffer_free(&note);
    return good;
}

const char *avoided_at(avoided *set, avoided_part part, size_t index)
{
    const text_set *list = in_order(set, part);
    return index < list->count ? list->texts[index] : NULL;
}

void avoided_list(avoided *set, avoided_part part, buffer *out)
{
    for (size_t i = 0; avoided_at(set, part, i); i++)
        buffer_printf(out, "%s%s", i ? "," : "", avoided_at(set, part, i));
}

bool avoided_has(avoided *set, const char *word)
{
    for (avoided_part part = AVOIDED_TYPED; part <= AVOIDED_FROM_FILES; part++) {
        const text_set *list = in_order(set, part);
        if (list->count > 0 && bsearch(&word, list->texts, list->count, sizeof word, by_text))
            return true;
    }
    return false;
}

static bool is_within(avoided *some, avoided *all)
{
    for (avoided_part part = AVOIDED_TYPED; part <= AVOIDED_FROM_FILES; part++)
        for (size_t i = 0; avoided_at(some, part, i); i++)
            if (!avoided_has(all, avoided_at(some, part, i)))
                return false;
    return true;
}

bool avoided_equal(avoided *a, avoided *b)
{
    return a == b || (is_within(a, b) && is_within(b, a));
}
