#include "config.h"

#include "puzzle/rules.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/number.h"
#include "lists/cell.h"
#include "puzzle/avoided.h"
#include "words/builtin.h"

#include <stdio.h>
#include <strings.h>

static char *copy_or_null(const char *text)
{
    return text ? memory_copy_text(text) : NULL;
}

struct rules rules_copy(const struct rules *original)
{
    struct rules copy = *original;
    copy.dict = copy_or_null(original->dict);
    copy.encoding = copy_or_null(original->encoding);
    copy.column = copy_or_null(original->column);
    copy.frequencies = copy_or_null(original->frequencies);
    copy.avoid = avoided_copy(original->avoid);
    return copy;
}

void rules_free(struct rules *rules)
{
    free(rules->dict);
    free(rules->encoding);
    free(rules->column);
    free(rules->frequencies);
    avoided_free(rules->avoid);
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
    replace(&rules->dict,
            strcmp(value, "/dev/stdin") == 0 || strcmp(value, "/dev/fd/0") == 0 ? "-" : value);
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
    uint64_t number;
    if (!*value ||
        (!cell_has_letter(span_of_text(value)) && !number_parse(value, 1, INT16_MAX, &number)))
        return FAIL(why, _("column is a heading, a number from 1, or all, not '%.80s'"), value);
    replace(&rules->column, value);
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
    replace(&rules->frequencies, NULL);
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

static bool set_frequencies(struct rules *rules, const char *value, failure *why)
{
    if (!*value)
        return FAIL(why, "frequencies needs the name of a file");
    replace(&rules->frequencies, value);
    return true;
}

/* Takes "de", "DE", "de_DE.UTF-8" and "German". */
static bool set_language(struct rules *rules, const char *value, failure *why)
{
    const char *code = builtin_code_of(value) ? builtin_code_of(value) : value;
    size_t size = strcspn(code, "_-.");
    word_form word;
    if (size != 2 || word_parse(code, size, &word) != WORD_OK || word.length != size)
        return FAIL(why,
                    "lang is an ISO 639 code of two letters, not '%.80s': the built-in languages "
                    "are " BUILTIN_CODES,
                    value);
    text_copy(rules->writing.language, sizeof rules->writing.language,
              strcmp(word.text, "en") == 0 ? "" : word.text);
    return true;
}

word_list_options rules_list_options(const struct rules *rules)
{
    return (word_list_options){.encoding = rules->encoding,
                               .column = rules->column,
                               .language = rules->writing.language,
                               .is_private = rules->has_private_files};
}

static bool set_avoid(struct rules *rules, const char *value, failure *why)
{
    return avoided_add_words(&rules->avoid, AVOIDED_TYPED, rules->writing.language, value, why);
}

static bool set_avoid_file(struct rules *rules, const char *value, failure *why)
{
    return avoided_add_file(&rules->avoid, value, rules_list_options(rules), why);
}

static bool set_fold_accents(struct rules *rules, const char *value, failure *why)
{
    return rules_parse_switch("fold-accents", value, &rules->writing.folds_accents, why);
}

static bool set_family(struct rules *rules, const char *value, failure *why)
{
    return rules_parse_switch("family", value, &rules->family, why);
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
        {"dict", set_dict},
        {"encoding", set_encoding},
        {"column", set_column},
        {"words", set_words},
        {"no-names", set_no_names},
        {"moves", set_moves},
        {"avoid", set_avoid},
        {"strict", set_strict},
        {"avoid-file", set_avoid_file},
        {"lang", set_language},
        {"fold-accents", set_fold_accents},
        {"frequencies", set_frequencies},
        {"family", set_family},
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

bool rules_comes_first(const char *name)
{
    return strcmp(name, "lang") == 0 || strcmp(name, "encoding") == 0;
}

bool rules_names_a_file(const char *name)
{
    return strcmp(name, "dict") == 0 || strcmp(name, "frequencies") == 0 ||
           strcmp(name, "avoid-file") == 0;
}

bool rules_set(struct rules *rules, const char *name, const char *value, failure *why)
{
    const rule_option *option = option_named(name);
    return option ? option->set(rules, value, why) : FAIL(why, "unknown option '%.80s'", name);
}

static void anchor(char **path)
{
    char *whole = *path && **path != '/' && strcmp(*path, "-") != 0 ? realpath(*path, NULL) : NULL;
    if (whole)
        replace(path, whole);
    free(whole);
}

void rules_anchor(struct rules *rules)
{
    anchor(&rules->dict);
    anchor(&rules->frequencies);
}

bool rules_check(const struct rules *rules, failure *why)
{
    if (rules->frequencies && !rules->dict)
        return FAIL(why, "--frequencies grades your own list, so it goes with --dict");
    if (rules->frequencies && strcmp(rules->frequencies, "-") == 0 && strcmp(rules->dict, "-") == 0)
        return FAIL(why, "--dict and --frequencies cannot both read standard input");
    return rules->dict || builtin_has(rules->writing.language) ||
           FAIL(why,
                "there is no built-in list for '%s': the built-in languages are " BUILTIN_CODES
                ", and any other needs --dict FILE",
                rules->writing.language);
}

void rules_each(const struct rules *rules,
                void (*take)(void *context, const char *name, const char *value), void *context)
{

    if (rules->dict)
        take(context, "dict", rules->dict);
    if (rules->encoding)
        take(context, "encoding", rules->encoding);
    if (rules->column)
        take(context, "column", rules->column);
    if (rules->no_names)
        take(context, "no-names", NULL);
    if (rules->frequencies)
        take(context, "frequencies", rules->frequencies);
    if (*rules->writing.language)
        take(context, "lang", rules->writing.language);
    if (rules->writing.folds_accents)
        take(context, "fold-accents", NULL);
    if (rules->family)
        take(context, "family", NULL);
    if (rules->size != LIST_STANDARD)
        take(context, "words", list_size_name(rules->size));
    if (rules->moves != MOVES_CHANGE_ONLY)
        take(context, "moves", moves_name(rules->moves));
    buffer typed = {0};
    avoided_list(rules->avoid, AVOIDED_TYPED, &typed);
    if (typed.size > 0)
        take(context, "avoid", typed.bytes);
    buffer_free(&typed);
    for (size_t i = 0; avoided_at(rules->avoid, AVOIDED_FILE_NAMES, i); i++)
        take(context, "avoid-file", avoided_at(rules->avoid, AVOIDED_FILE_NAMES, i));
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

static bool same_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_writing(const struct rules *a, const struct rules *b)
{
    return strcmp(a->writing.language, b->writing.language) == 0 &&
           a->writing.folds_accents == b->writing.folds_accents;
}

bool rules_same_source(const struct rules *a, const struct rules *b)
{
    return same_text(a->dict, b->dict) && same_text(a->encoding, b->encoding) &&
           same_text(a->column, b->column) && a->no_names == b->no_names &&
           same_text(a->frequencies, b->frequencies) && same_writing(a, b);
}

bool rules_same_play(const struct rules *a, const struct rules *b)
{
    return !a->dict == !b->dict && a->size == b->size && a->moves == b->moves &&
           avoided_equal(a->avoid, b->avoid) && a->strict == b->strict && a->family == b->family &&
           same_writing(a, b);
}

bool rules_equal(const struct rules *a, const struct rules *b)
{
    return rules_same_source(a, b) && rules_same_play(a, b);
}
