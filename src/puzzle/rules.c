#include "config.h"

#include "puzzle/rules.h"

#include "base/digest.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/number.h"
#include "lists/cell.h"
#include "puzzle/avoided.h"
#include "words/ages.h"
#include "words/builtin.h"
#include "words/usual_accents.h"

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

static void replace(char **text, const char *value)
{
    free(*text);
    *text = copy_or_null(value);
}

static bool set_dict(void *owner, const char *value, failure *why)
{
    struct rules *rules = owner;
    (void)why;
    replace(&rules->dict,
            strcmp(value, "/dev/stdin") == 0 || strcmp(value, "/dev/fd/0") == 0 ? "-" : value);
    rules->size = LIST_STANDARD;
    return true;
}

static bool set_column(void *owner, const char *value, failure *why)
{
    struct rules *rules = owner;
    (void)why;
    if (!cell_has_letter(span_of_text(value)) && !number_parse(value, 1, INT16_MAX, &(uint64_t){0}))
        return false;
    replace(&rules->column, value);
    return true;
}

static bool set_words(void *owner, const char *value, failure *why)
{
    struct rules *rules = owner;
    (void)why;
    if (!list_size_parse(value, &rules->size))
        return false;
    replace(&rules->dict, NULL);
    replace(&rules->frequencies, NULL);
    return true;
}

static bool set_moves(void *owner, const char *value, failure *why)
{
    struct rules *rules = owner;
    (void)why;
    move_set moves;
    if (!moves_parse(value, &moves))
        return false;
    rules->moves = moves;
    return true;
}

/* Takes "de", "DE", "de_DE.UTF-8" and "German". */
static bool set_language(void *owner, const char *value, failure *why)
{
    struct rules *rules = owner;
    const char *code = builtin_code_of(value) ? builtin_code_of(value) : value;
    size_t size = strcspn(code, "_-.");
    word_form word;
    if (size != 2 || word_parse(code, size, &word) != WORD_OK || word.length != size)
        return false;
    (void)why;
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

static bool set_avoid(void *owner, const char *value, failure *why)
{
    struct rules *rules = owner;
    return avoided_add_words(&rules->avoid, AVOIDED_TYPED, rules->writing.language, value, why);
}

static bool set_avoid_file(void *owner, const char *value, failure *why)
{
    struct rules *rules = owner;
    return avoided_add_file(&rules->avoid, value, rules_list_options(rules), why);
}

static bool set_age(void *owner, const char *value, failure *why)
{
    struct rules *rules = owner;
    uint64_t age = 0;
    (void)why;
    if (!number_parse(value, AGE_LEAST, AGE_MOST, &age))
        return false;
    rules->age = (unsigned)age;
    return rules->family = true;
}

static void get_age(const void *owner, buffer *out)
{
    const struct rules *rules = owner;
    buffer_add(out, rules->age ? GROUPED(rules->age) : "");
}

static void get_moves(const void *owner, buffer *out)
{
    const struct rules *rules = owner;
    buffer_add(out, rules->moves ? moves_name(rules->moves) : "");
}

static void get_words(const void *owner, buffer *out)
{
    const struct rules *rules = owner;
    buffer_add(out, rules->size != LIST_STANDARD ? list_size_name(rules->size) : "");
}

static void get_language(const void *owner, buffer *out)
{
    buffer_add(out, ((const struct rules *)owner)->writing.language);
}

static void get_avoid(const void *owner, buffer *out)
{
    avoided_list(((const struct rules *)owner)->avoid, AVOIDED_TYPED, out);
}

#define AT(field) .offset = offsetof(struct rules, field)
const setting rules_settings[] = {
    {"moves", "KINDS", SETTING_RULE, N_("also allow add-drop, anagram, or both with a comma"),
     "change add-drop anagram add-drop,anagram", .set = set_moves,
     N_("%s is add-drop, anagram or add-drop,anagram, not '%.80s'"), get_moves, N_("Moves allowed"),
     N_("A step may always change a letter. It can add or drop one too, or rearrange them.")},
    {"words", "SIZE", SETTING_RULE, N_("the built-in list: everyday, standard or large"),
     "standard large everyday", .set = set_words,
     N_("%s is everyday, standard or large, not '%.80s'"), get_words, N_("Word list"),
     N_("The words that count in new puzzles. The large list has the rarest.")},
    {"lang", "CODE", SETTING_RULE, N_("en, de, es or fr; with --dict, any language"), "en de es fr",
     .set = set_language,
     N_("%s is an ISO 639 code of two letters, not '%.80s': the built-in languages are en, de, es "
        "and fr"),
     get_language, N_("Language"),
     N_("The words of new puzzles: English, German, Spanish or French."), true},
    {"family", NULL, SETTING_RULE, N_("leave out what is unfit for a young child"), "no yes",
     AT(family), .label = N_("For children"),
     N_("Leaves out the words that are unfit for a young child.")},
    {"age", "N", SETTING_RULE, N_("keep to the words that a child of N knows"), "6 7 8 9 10 11 12",
     .set = set_age, N_("%s is from 6 to 12, not '%.80s'"), get_age},
    {"avoid", "WORD,WORD", SETTING_RULE, N_("take words out of the dictionary"), .set = set_avoid,
     .get = get_avoid},
    {"avoid-file", "FILE", SETTING_RULE, N_("the same, from a word list"), .set = set_avoid_file},
    {"strict", NULL, SETTING_RULE, N_("the goal must be in the dictionary"), AT(strict)},
    {"dict", "FILE", SETTING_RULE, N_("your own word list; - is standard input"), AT(dict),
     set_dict},
    {"column", "NAME|N|all", SETTING_RULE, N_("the column of a table that has the words"), "all",
     AT(column), set_column, N_("%s is a heading, a number from 1, or all, not '%.80s'")},
    {"encoding", "NAME", SETTING_RULE, N_("the encoding of the files, if not UTF-8"), AT(encoding),
     .comes_first = true},
    {"no-names", NULL, SETTING_RULE, N_("drop the words that it has only capitalised"),
     AT(no_names)},
    {"frequencies", "FILE", SETTING_RULE, N_("how common its words are, for fair puzzles"),
     AT(frequencies)},
    {"fold-accents", NULL, SETTING_RULE, N_("make an accented letter the same as a bare one"),
     AT(writing.folds_accents)},
    {0},
};

bool rules_comes_first(const char *name)
{
    const setting *row = setting_named(rules_settings, name);
    return row && row->comes_first;
}

bool rules_set(struct rules *rules, const char *name, const char *value, failure *why)
{
    const setting *row = setting_named(rules_settings, name);
    return row ? setting_apply(row, rules, name, value, why)
               : FAIL(why, _("unknown option '%.80s'"), name);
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
        return FAIL(why, _("--frequencies grades your own list, so it goes with --dict"));
    if (rules->frequencies && strcmp(rules->frequencies, "-") == 0 && strcmp(rules->dict, "-") == 0)
        return FAIL(why, _("--dict and --frequencies cannot both read standard input"));
    if (rules->age && *rules->writing.language)
        return FAIL(why, _("only English words have ages, so --age cannot go with --lang %s"),
                    rules->writing.language);
    return rules->dict || builtin_has(rules->writing.language) ||
           FAIL(why,
                _("there is no built-in list for '%s': the built-in languages are en, de, es and "
                  "fr, and any other needs --dict FILE"),
                rules->writing.language);
}

void rules_each(const struct rules *rules,
                void (*take)(void *context, const char *name, const char *value), void *context)
{
    for (const setting *row = rules_settings; row->name; row++) {
        buffer value = {0};
        bool is_a_set = row->set == set_avoid_file;
        for (size_t i = 0; is_a_set && avoided_at(rules->avoid, AVOIDED_FILE_NAMES, i); i++)
            take(context, row->name, avoided_at(rules->avoid, AVOIDED_FILE_NAMES, i));
        if (!is_a_set)
            setting_add_value(row, rules, &value);
        if (value.size > 0)
            take(context, row->name, row->value_name ? value.bytes : NULL);
        buffer_free(&value);
    }
}

const char *rules_shown_value(const char *name, const char *value)
{
    if (!setting_names_a_file(setting_named(rules_settings, name)))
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
           a->age == b->age && same_writing(a, b);
}

bool rules_equal(const struct rules *a, const struct rules *b)
{
    return rules_same_source(a, b) && rules_same_play(a, b);
}

const char *rules_accented(const struct rules *rules, const char *word)
{
    return rules->dict ? word : usual_accents_of(rules->writing.language, word);
}

const char *rules_builtin_language(const struct rules *rules)
{
    return builtin_has(rules->writing.language) ? rules->writing.language : "";
}

uint64_t rules_league(const struct rules *rules)
{
    const char *list =
        rules->dict ? rules_shown_value("dict", rules->dict) : rules->writing.language;
    return (digest_bytes(DIGEST_START, list, strlen(list)) ^ DIGEST_START) + rules->moves +
           4 * (uint64_t)rules->age;
}
