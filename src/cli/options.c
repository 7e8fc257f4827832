#include "config.h"

#include "cli/options.h"

#include "base/number.h"
#include "text/nearest.h"
#include "ui/locale.h"

#include <getopt.h>
#include <stdio.h>

const option_form option_forms[] = {
    {"letters", "N", FOR_LETTERS, true, "the length of the words", "3 4 5 6 7"},
    {"difficulty", "LEVEL", FOR_DEALING, true, "easy, medium or hard", "easy medium hard"},
    {"clued", NULL, FOR_CLUED, false, "a fixed ladder, with a clue for each rung", NULL},
    {"pack", "NAME|FILE", FOR_PACK, false, "puzzles that someone has set", NULL},
    {"par", "N", FOR_DEALING, true, "a puzzle whose par is exactly N", NULL},
    {"unique", NULL, FOR_DEALING, true, "only puzzles with one shortest ladder", NULL},
    {"from", "WORD", FOR_DEALING, true, "puzzles that start there", NULL},
    {"to", "WORD", FOR_DEALING, true, "puzzles that end there", NULL},
    {"ends", "FILE", FOR_DEALING, true, "puzzles with an end, or both, from this list", NULL},
    {"seed", "TEXT", FOR_DEALING, true, "deal the same puzzles every time", NULL},
    {"number", "N", FOR_NUMBER, false, "how many, or which of a pack to play; also -n N", NULL},
    {"date", "YYYY-MM-DD", FOR_DAILY, false, "another day's daily", NULL},
    {"all", NULL, FOR_SOLVE, false, "every shortest ladder, one a line", NULL},
    {"limit", "N", FOR_SOLVE, false, "no more than N of them", NULL},
    {"steps", NULL, FOR_SOLVE, false, "the number of steps", NULL},
    {"length", NULL, FOR_SOLVE, false, "the number of words", NULL},
    {"count", NULL, FOR_SOLVE, false, "the number of shortest ladders", NULL},
    {"hint", "N", FOR_SOLVE, false, "the game's Nth hint, and no more", "1 2 3 4"},
    {"via", "WORD,WORD", FOR_SOLVE, false, "a shortest ladder through these, in order", NULL},
    {"batch", "FILE", FOR_SOLVE, false, "solve each pair in FILE", NULL},
    {"problem", "FILE", FOR_PROBLEM, false, "a test case, as programming sites print one", NULL},
    {"layers", "N", FOR_EXPLORE, false, "search no further than layer N", NULL},
    {"near", "WORD", FOR_WORDS, false, "only the words one step from WORD", NULL},
    {"clues", NULL, FOR_WORDS, false, "each word that has a clue, with it", NULL},
    {"format", "FORMAT", FOR_FORMAT, false, "json, html, map and so on, by the command", NULL},
    {"title", "TEXT", FOR_TITLE, false, "the title of a worksheet or pack", NULL},
    {"no-clues", NULL, FOR_SHEET, false, "a worksheet without clues", NULL},
    {"no-family", NULL, FOR_SHEET, false, "a worksheet for adults, with any word", NULL},
    {"output", "FILE", FOR_SHEET, false, "write the worksheet there; .html makes HTML", NULL},
    {"plain", NULL, FOR_SCREEN, true, "play line by line, for screen readers", NULL},
    {"theme", "NAME", FOR_SCREEN, true, "auto, dark, light or mono", "auto dark light mono"},
    {"ascii", NULL, FOR_SCREEN, true, "draw with ASCII only", NULL},
    {"no-mouse", NULL, FOR_SCREEN, true, "leave the mouse to the terminal", NULL},
    {"no-animation", NULL, FOR_SCREEN, true, "show nothing that moves", NULL},
    {"show-par", NULL, FOR_SCREEN, true, "show par for your own pairs too", NULL},
    {"lang", "CODE", FOR_RULES, true, "en, de, es or fr; with --dict, any language", "en de es fr"},
    {"words", "SIZE", FOR_RULES, true, "the built-in list: everyday, standard or large",
     "everyday standard large"},
    {"family", NULL, FOR_RULES | FOR_FAMILY, true, "leave out what is unfit for a young child",
     NULL},
    {"moves", "KINDS", FOR_RULES, true, "also allow add-drop, anagram, or both with a comma",
     "add-drop anagram add-drop,anagram"},
    {"avoid", "WORD,WORD", FOR_RULES, true, "take words out of the dictionary", NULL},
    {"avoid-file", "FILE", FOR_RULES, true, "the same, from a word list", NULL},
    {"strict", NULL, FOR_RULES, true, "the goal must be in the dictionary", NULL},
    {"dict", "FILE", FOR_RULES, true, "your own word list; - is standard input", NULL},
    {"column", "NAME|N|all", FOR_RULES, true, "the column of a table that has the words", "all"},
    {"encoding", "NAME", FOR_RULES, true, "the encoding of the files, if not UTF-8", NULL},
    {"no-names", NULL, FOR_RULES, true, "drop the words that it has only capitalised", NULL},
    {"frequencies", "FILE", FOR_RULES, true, "how common its words are, for fair puzzles", NULL},
    {"fold-accents", NULL, FOR_RULES, true, "make an accented letter the same as a bare one", NULL},
    {"help", NULL, FOR_ALL, false, "this help; also -h", NULL},
    {"version", NULL, FOR_ALL, false, "the version and credits", NULL},
    {"notices", NULL, FOR_ALL, false, "the copyright notices of the built-in data", NULL},
    {0},
};

/* What getopt_long() returns for a word, and for the first long option. */
enum { PLAIN_WORD = 1, FIRST_LONG = 256 };

const option_form *options_named(const char *name, size_t size)
{
    for (const option_form *form = option_forms; form->name; form++)
        if (strlen(form->name) == size && strncmp(form->name, name, size) == 0)
            return form;
    return NULL;
}

bool options_name_a_file(const option_form *form)
{
    return form->value_name && strstr(form->value_name, "FILE");
}

static bool refuse_unknown(const char *typed, failure *why)
{
    char name[81];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(typed, "="), typed);
    nearest near = {.typed = name + strspn(name, "-")};
    for (const option_form *form = option_forms; form->name && strlen(near.typed) > 1; form++)
        nearest_offer(&near, form->name);
    return near.best ? FAIL(why, "unknown option '%s' (did you mean --%s?)", name, near.best)
                     : FAIL(why, "unknown option '%s' (try --help)", name);
}

/* `typed` is the argument that getopt_long() made `code` of. */
static bool take_option(command_line *line, int code, const char *typed, failure *why)
{
    const option_form *form = NULL;
    size_t size = strcspn(typed, "=");
    if (typed[1] == '-')
        form = options_named(typed + 2, size - 2);
    else if (code != '?')
        form = code == 'h' ? options_named("help", 4) : options_named("number", 6);
    if (!form)
        return refuse_unknown(typed, why);
    if (code == ':')
        return FAIL(why, "%s needs a value: %s %s", typed, typed, form->value_name);
    if (code == '?')
        return FAIL(why, "--%s takes no value", form->name);
    line->options = memory_resize(line->options, line->option_count + 1, sizeof *line->options);
    size_t at = line->option_count++;
    if (rules_comes_first(form->name))
        for (; at > 0 && !rules_comes_first(line->options[at - 1].form->name); at--)
            line->options[at] = line->options[at - 1];
    line->options[at] = (given_option){
        form, options_name_a_file(form) ? memory_copy_text(optarg)
                                        : locale_argument(form->value_name ? optarg : "yes")};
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
            line->words[line->word_count++] = locale_argument(optarg);
        else if (!take_option(line, code, argv[at], why))
            return false;
    }
    while (optind < argc)
        line->words[line->word_count++] = locale_argument(argv[optind++]);
    return true;
}

void options_free(command_line *line)
{
    for (size_t i = 0; i < line->option_count; i++)
        free(line->options[i].value);
    for (size_t i = 0; i < line->word_count; i++)
        free(line->words[i]);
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
