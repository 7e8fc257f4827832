#include "config.h"

#include "cli/options.h"

#include "base/number.h"

#include <getopt.h>

const option_form option_forms[] = {
    {"words", "SIZE", FOR_RULES, true, "the built-in list: everyday, standard or large"},
    {"dict", "FILE", FOR_RULES, true, "your own word list; - is standard input"},
    {"column", "N|all", FOR_RULES, true, "the column of FILE that has the words"},
    {"encoding", "NAME", FOR_RULES, true, "the encoding of FILE"},
    {"no-names", NULL, FOR_RULES, true, "drop the words that FILE has only capitalised"},
    {"moves", "KINDS", FOR_RULES, true, "also allow add-drop, anagram, or both with a comma"},
    {"avoid", "WORD,WORD", FOR_RULES, true, "take words out of the dictionary"},
    {"strict", NULL, FOR_RULES, true, "the goal must be in the dictionary"},

    {"letters", "N", FOR_LETTERS, true, "the length of the words"},
    {"par", "N", FOR_DEALING, true, "a puzzle whose par is exactly N"},
    {"difficulty", "LEVEL", FOR_DEALING, true, "easy, medium or hard"},
    {"unique", NULL, FOR_DEALING, true, "only puzzles with one shortest ladder"},
    {"seed", "TEXT", FOR_DEALING, true, "deal the same puzzles every time"},
    {"number", "N", FOR_GENERATE, false, "generate: how many puzzles; also -n N"},
    {"date", "YYYY-MM-DD", FOR_DAILY, false, "daily: another day's puzzle"},

    {"all", NULL, FOR_SOLVE, false, "solve: every shortest ladder, one a line"},
    {"limit", "N", FOR_SOLVE, false, "solve: no more than N of them"},
    {"steps", NULL, FOR_SOLVE, false, "solve: the number of steps"},
    {"length", NULL, FOR_SOLVE, false, "solve: the number of words"},
    {"count", NULL, FOR_SOLVE, false, "solve: the number of shortest ladders"},
    {"batch", "FILE", FOR_SOLVE, false, "solve: a pair on each line of FILE"},
    {"problem", "FILE", FOR_PROBLEM, false, "solve, explore: a test case as it is printed"},
    {"layers", "N", FOR_EXPLORE, false, "explore: no further than layer N"},
    {"format", "FORMAT", FOR_FORMAT, false,
     "text, json, tree, map or dot; for explore, trace or dot"},
    {"near", "WORD", FOR_WORDS, false, "words: only those one step from WORD"},

    {"plain", NULL, FOR_ALL, true, "play line by line, for screen readers"},
    {"theme", "NAME", FOR_ALL, true, "auto, dark, light or mono"},
    {"ascii", NULL, FOR_ALL, true, "draw with ASCII only"},
    {"no-mouse", NULL, FOR_ALL, true, "leave the mouse to the terminal"},
    {"no-animation", NULL, FOR_ALL, true, "show nothing that moves"},
    {"show-par", NULL, FOR_ALL, true, "show par from the start"},
    {"help", NULL, FOR_ALL, false, "this help; also -h"},
    {"version", NULL, FOR_ALL, false, "the version and credits"},
    {0},
};

/* What getopt_long() returns for a word, and for the first long option. */
enum { PLAIN_WORD = 1, FIRST_LONG = 256 };

static const option_form *form_named(const char *name, size_t size)
{
    for (const option_form *form = option_forms; form->name; form++)
        if (strlen(form->name) == size && strncmp(form->name, name, size) == 0)
            return form;
    return NULL;
}

/* `typed` is the argument that getopt_long() made `code` of. */
static bool take_option(command_line *line, int code, const char *typed, failure *why)
{
    const option_form *form = NULL;
    size_t size = strcspn(typed, "=");
    if (typed[1] == '-')
        form = form_named(typed + 2, size - 2);
    else if (code != '?')
        form = code == 'h' ? form_named("help", 4) : form_named("number", 6);
    if (!form)
        return FAIL(why, "unknown option '%.*s' (try --help)", (int)NUMBER_MIN(size, 80), typed);
    if (code == ':')
        return FAIL(why, "%s needs a value: %s %s", typed, typed, form->value_name);
    if (code == '?')
        return FAIL(why, "--%s takes no value", form->name);
    line->options = memory_resize(line->options, line->option_count + 1, sizeof *line->options);
    line->options[line->option_count++] = (given_option){form, form->value_name ? optarg : "yes"};
    return true;
}

bool options_parse(int argc, char **argv, command_line *line, failure *why)
{
    struct option known[ARRAY_LENGTH(option_forms)] = {{0}};
    for (int i = 0; option_forms[i].name; i++)
        known[i] = (struct option){option_forms[i].name, option_forms[i].value_name != NULL, NULL,
                                   FIRST_LONG + i};
    *line = (command_line){.words = memory_new((size_t)argc + 2, sizeof *line->words)};
    /* The leading - keeps the order, whatever POSIXLY_CORRECT says; the : keeps getopt quiet. */
    for (int at = optind, code; (code = getopt_long(argc, argv, "-:hn:", known, NULL)) != -1;
         at = optind) {
        if (code == PLAIN_WORD)
            line->words[line->word_count++] = optarg;
        else if (!take_option(line, code, argv[at], why))
            return false;
    }
    while (optind < argc)
        line->words[line->word_count++] = argv[optind++];
    return true;
}

void options_free(command_line *line)
{
    free(line->options);
    free(line->words);
}

const char *options_value(const command_line *line, const char *name)
{
    for (size_t i = line->option_count; i-- > 0;)
        if (strcmp(line->options[i].form->name, name) == 0)
            return line->options[i].value;
    return NULL;
}

const option_form *options_first_in(const command_line *line, unsigned sets)
{
    for (size_t i = 0; i < line->option_count; i++)
        if (line->options[i].form->set & sets)
            return line->options[i].form;
    return NULL;
}

bool options_apply(const command_line *line, struct settings *settings, failure *why)
{
    if (options_value(line, "dict") && options_value(line, "words"))
        return FAIL(why, "--words chooses a built-in list, so it cannot go with --dict");
    for (size_t i = 0; i < line->option_count; i++) {
        const given_option *given = &line->options[i];
        if (given->form->is_setting &&
            !settings_set(settings, given->form->name, given->value, why))
            return strstr(why->message, given->form->name) == why->message
                       ? FAIL(why, "--%s", why->message)
                       : FAIL(why, "--%s: %s", given->form->name, why->message);
    }
    return true;
}

bool options_count(const command_line *line, const char *name, uint64_t *value, failure *why)
{
    const char *text = options_value(line, name);
    return !text || number_parse(text, 1, UINT64_MAX, value) ||
           FAIL(why, "--%s is a whole number from 1, not '%.80s'", name, text);
}

bool options_want_json(const command_line *line, bool *json, failure *why)
{
    const char *format = options_value(line, "format");
    *json = format && strcmp(format, "json") == 0;
    return !format || *json || strcmp(format, "text") == 0 ||
           FAIL(why, "--format is text or json here, not '%.80s'", format);
}
