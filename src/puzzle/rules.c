#include "config.h"

#include "puzzle/rules.h"

#include "base/memory.h"
#include "base/number.h"
#include "words/builtin.h"

#include <stdio.h>

enum { MAX_COLUMN = 9999 };

static char *copy_or_null(const char *text)
{
    return text ? memory_copy_text(text) : NULL;
}

struct rules rules_copy(const struct rules *original)
{
    struct rules copy = *original;
    copy.dict = copy_or_null(original->dict);
    copy.encoding = copy_or_null(original->encoding);
    copy.avoid = copy_or_null(original->avoid);
    return copy;
}

void rules_free(struct rules *rules)
{
    free(rules->dict);
    free(rules->encoding);
    free(rules->avoid);
    *rules = (struct rules){0};
}

bool rules_parse_switch(const char *name, const char *value, bool *on, failure *why)
{
    static const char *const spellings[] = {"no", "yes", "off", "on", "false", "true"};
    for (size_t i = 0; i < ARRAY_LENGTH(spellings); i++) {
        if (strcasecmp(value, spellings[i]) == 0) {
            *on = i % 2;
            return true;
        }
    }
    return FAIL(why, "%s is yes or no, not '%.80s'", name, value);
}

static void replace(char **text, const char *value)
{
    free(*text);
    *text = copy_or_null(value);
}

static bool set_dict(struct rules *rules, const char *value, failure *why)
{
    if (!*value)
        return FAIL(why, "dict needs the name of a file");
    replace(&rules->dict, value);
    rules->size = LIST_STANDARD;
    return true;
}

static bool set_encoding(struct rules *rules, const char *value, failure *why)
{
    if (!*value)
        return FAIL(why, "encoding needs a name, such as ISO-8859-2");
    replace(&rules->encoding, value);
    return true;
}

static bool set_column(struct rules *rules, const char *value, failure *why)
{
    uint64_t column;
    if (strcasecmp(value, "all") == 0)
        rules->column = COLUMN_ALL;
    else if (number_parse(value, 1, MAX_COLUMN, &column))
        rules->column = (int)column;
    else
        return FAIL(why, "column is a number from 1, or all, not '%.80s'", value);
    return true;
}

static bool set_no_names(struct rules *rules, const char *value, failure *why)
{
    return rules_parse_switch("no-names", value, &rules->no_names, why);
}

static bool set_words(struct rules *rules, const char *value, failure *why)
{
    if (!list_size_parse(value, &rules->size))
        return FAIL(why, "words is everyday, standard or large, not '%.80s'", value);
    replace(&rules->dict, NULL);
    return true;
}

static bool set_moves(struct rules *rules, const char *value, failure *why)
{
    move_set moves;
    if (!moves_parse(value, &moves))
        return FAIL(why, "moves is add-drop, anagram or add-drop,anagram, not '%.80s'", value);
    rules->moves = moves;
    return true;
}

/* The list is kept in order and without repeats, so that the same words make the same rules. */
static void add_avoided(struct rules *rules, const word_form *word)
{
    if (rules_avoid(rules, word))
        return;
    const char *list = rules->avoid ? rules->avoid : "", *rest = list;
    while (*rest && strcmp(rest, word->text) < 0)
        rest += strcspn(rest, ",") + 1;
    buffer all = {0};
    buffer_printf(&all, "%.*s%s,%s", (int)(rest - list), list, word->text, rest);
    free(rules->avoid);
    rules->avoid = buffer_take(&all);
}

static bool set_avoid(struct rules *rules, const char *value, failure *why)
{
    struct rules changed = {.avoid = copy_or_null(rules->avoid)};
    char *list = memory_copy_text(value);
    char *rest;
    bool good = true;
    for (char *item = strtok_r(list, ", ", &rest); item && good;
         item = strtok_r(NULL, ", ", &rest)) {
        word_form word;
        good = word_read(item, &word, why);
        if (good)
            add_avoided(&changed, &word);
    }
    if (good)
        replace(&rules->avoid, changed.avoid);
    rules_free(&changed);
    free(list);
    return good;
}

static bool set_strict(struct rules *rules, const char *value, failure *why)
{
    return rules_parse_switch("strict", value, &rules->strict, why);
}

typedef struct {
    const char *name;
    bool (*set)(struct rules *rules, const char *value, failure *why);
} rule_option;

static const rule_option *option_named(const char *name)
{
    static const rule_option options[] = {
        {"dict", set_dict},   {"encoding", set_encoding}, {"column", set_column},
        {"words", set_words}, {"no-names", set_no_names}, {"moves", set_moves},
        {"avoid", set_avoid}, {"strict", set_strict},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(options); i++)
        if (strcmp(name, options[i].name) == 0)
            return &options[i];
    return NULL;
}

bool rules_has_option(const char *name)
{
    return option_named(name) != NULL;
}

bool rules_names_a_file(const char *name)
{
    return strcmp(name, "dict") == 0;
}

bool rules_set(struct rules *rules, const char *name, const char *value, failure *why)
{
    const rule_option *option = option_named(name);
    return option ? option->set(rules, value, why) : FAIL(why, "unknown option '%.80s'", name);
}

void rules_each(const struct rules *rules,
                void (*take)(void *context, const char *name, const char *value), void *context)
{
    char column[16];
    snprintf(column, sizeof column, "%d", rules->column);
    if (rules->dict)
        take(context, "dict", rules->dict);
    if (rules->encoding)
        take(context, "encoding", rules->encoding);
    if (rules->column != COLUMN_GUESS)
        take(context, "column", rules->column == COLUMN_ALL ? "all" : column);
    if (rules->no_names)
        take(context, "no-names", NULL);
    if (rules->size != LIST_STANDARD)
        take(context, "words", list_size_name(rules->size));
    if (rules->moves != MOVES_CHANGE_ONLY)
        take(context, "moves", moves_name(rules->moves));
    if (rules->avoid) {
        char *list = memory_copy_text(rules->avoid);
        list[strlen(list) - 1] = '\0';
        take(context, "avoid", list);
        free(list);
    }
    if (rules->strict)
        take(context, "strict", NULL);
}

const char *rules_shown_value(const char *name, const char *value)
{
    if (!rules_names_a_file(name))
        return value;
    if (strcmp(value, "-") == 0 || strstr(value, "/dev/") == value ||
        strstr(value, "/proc/") == value)
        return "FILE";
    return strrchr(value, '/') ? strrchr(value, '/') + 1 : value;
}

bool rules_avoid(const struct rules *rules, const word_form *word)
{
    size_t size = word->starts[word->length];
    for (const char *item = rules->avoid; item && *item; item += strcspn(item, ",") + 1)
        if (strncmp(item, word->text, size) == 0 && item[size] == ',')
            return true;
    return false;
}

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool rules_same_source(const struct rules *a, const struct rules *b)
{
    return same_text(a->dict, b->dict) && same_text(a->encoding, b->encoding) &&
           a->column == b->column && a->no_names == b->no_names;
}

bool rules_same_play(const struct rules *a, const struct rules *b)
{
    return !a->dict == !b->dict && a->size == b->size && a->moves == b->moves &&
           same_text(a->avoid, b->avoid) && a->strict == b->strict;
}

bool rules_equal(const struct rules *a, const struct rules *b)
{
    return rules_same_source(a, b) && rules_same_play(a, b);
}

word_table *rules_load(const struct rules *rules, size_t only_length, const progress *watcher,
                       buffer *note, failure *why)
{
    if (!rules->dict)
        return builtin_table();
    word_list_options options = {.encoding = rules->encoding,
                                 .column = rules->column,
                                 .no_names = rules->no_names,
                                 .only_length = rules->moves & MOVES_ADD_DROP ? 0 : only_length,
                                 .watcher = watcher};
    return word_list_read(rules->dict, &options, note, why);
}

dictionary *rules_dictionary(const struct rules *rules, const word_table *table)
{
    dictionary *words = dictionary_new(table, rules->size);
    for (const char *item = rules->avoid; item && *item; item += strcspn(item, ",") + 1) {
        word_form word;
        if (word_parse(item, strcspn(item, ","), &word) == WORD_OK)
            dictionary_avoid(words, &word);
    }
    return words;
}
