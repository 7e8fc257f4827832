#include "config.h"

#include "cli/options.h"

#include "base/number.h"
#include "text/nearest.h"
#include "ui/locale.h"

#include <assert.h>
#include <ctype.h>
#include <getopt.h>
#include <stdio.h>

/* The options that are no settings. */
static const option_form command_options[] = {
    {"clued", NULL, FOR_CLUED, N_("a fixed ladder, with a clue for each rung"), NULL},
    {"pack", "NAME|FILE", FOR_PACK, N_("puzzles that someone has set"), NULL},
    {"number", "N", FOR_NUMBER, N_("how many, or which of a pack to play; also -n N"), NULL},
    {"spelling", "FILE", FOR_SPELLING, N_("ladders whose blanks are this list's words"), NULL},
    {"rated", NULL, FOR_CONTEST, N_("puzzles at your own rating"), NULL},
    {"rush", NULL, FOR_CONTEST, N_("three minutes of puzzles that grow harder"), NULL},
    {"challenge", "CODE", FOR_CHALLENGE, N_("play against a friend's shared result"), NULL},
    {"date", "YYYY-MM-DD", FOR_DAILY, N_("another day's daily"), NULL},
    {"all", NULL, FOR_SOLVE, N_("every shortest ladder, one a line"), NULL},
    {"limit", "N", FOR_SOLVE, N_("no more than N of them"), NULL},
    {"steps", NULL, FOR_SOLVE, N_("the number of steps"), NULL},
    {"length", NULL, FOR_SOLVE, N_("the number of words"), NULL},
    {"count", NULL, FOR_SOLVE, N_("the number of shortest ladders"), NULL},
    {"rating", NULL, FOR_SOLVE, N_("how hard it is, from about 600 to 2600"), NULL},
    {"hint", "N", FOR_SOLVE, N_("the game's Nth hint, and no more"), "1 2 3 4"},
    {"via", "WORD,WORD", FOR_VIA, N_("a shortest ladder through these, in order"), NULL},
    {"batch", "FILE", FOR_SOLVE, N_("solve each pair in FILE"), NULL},
    {"problem", "FILE", FOR_PROBLEM, N_("a test case, as programming sites print one"), NULL},
    {"layers", "N", FOR_EXPLORE, N_("search no further than layer N"), NULL},
    {"near", "WORD", FOR_WORDS, N_("only the words one step from WORD"), NULL},
    {"clues", NULL, FOR_WORDS, N_("each word that has a clue, with it"), NULL},
    {"format", "FORMAT", FOR_FORMAT, N_("json, html, map and so on, by the command"), NULL},
    {"title", "TEXT", FOR_TITLE, N_("the title of a worksheet or pack"), NULL},
    {"no-clues", NULL, FOR_SHEET, N_("a worksheet without clues"), NULL},
    {"bare", NULL, FOR_SHEET, N_("no name line and no instructions"), NULL},
    {"no-family", NULL, FOR_SHEET, N_("a worksheet for adults, with any word"), NULL},
    {"output", "FILE", FOR_SHEET, N_("write the worksheet there; .html makes HTML"), NULL},
    {"help", NULL, FOR_ALL, N_("this help; also -h"), NULL},
    {"version", NULL, FOR_ALL, N_("the version and credits"), NULL},
    {"notices", NULL, FOR_ALL, N_("the copyright notices of the built-in data"), NULL},
    {0},
};

enum { MOST_OPTIONS = 96 };

const option_form *options_all(void)
{
    static const unsigned sets[] = {[SETTING_RULE] = FOR_RULES,
                                    [SETTING_LETTERS] = FOR_LETTERS,
                                    [SETTING_DEALING] = FOR_DEALING,
                                    [SETTING_SCREEN] = FOR_SCREEN};
    static option_form all[MOST_OPTIONS];
    option_form *form = all;
    const setting *row;
    if (all->name)
        return all;
    for (size_t i = 0; (row = settings_at(i)); i++)
        if (row->group != SETTING_NO_OPTION)
            *form++ = (option_form){row->name, row->value_name,
                                    sets[row->group] |
                                        (strcmp(row->name, "family") == 0 ? FOR_FAMILY : 0),
                                    row->summary, row->value_name ? row->choices : NULL};
    assert(form + ARRAY_LENGTH(command_options) <= all + MOST_OPTIONS);
    memcpy(form, command_options, sizeof command_options);
    return all;
}

/* What getopt_long() returns for a word, and for the first long option. */
enum { PLAIN_WORD = 1, FIRST_LONG = 256 };

const option_form *options_named(const char *name, size_t size)
{
    for (const option_form *form = options_all(); form->name; form++)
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
    for (const option_form *form = options_all(); form->name && strlen(near.typed) > 1; form++)
        nearest_offer(&near, form->name);
    return near.best ? FAIL(why, _("unknown option '%s' (did you mean --%s?)"), name, near.best)
                     : FAIL(why, _("unknown option '%s' (try --help)"), name);
}

/* solve's --rating is a switch, and that of any other command takes a value. */
static const option_form *choose_rating(const command_line *line, const option_form *form,
                                        char *next)
{
    const char *command = line->words[0] ? line->words[0] : next;
    if (!optarg && next &&
        (isdigit((unsigned char)*next) || (*next != '-' && strcmp(command, "solve") != 0))) {
        optarg = next;
        optind++;
    }
    if (optarg || (line->words[0] && strcmp(command, "solve") != 0))
        return form;
    for (form++; strcmp(form->name, "rating") != 0;)
        form++;
    return form;
}

/* `typed` is the argument that getopt_long() made `code` of. */
static bool take_option(command_line *line, int code, const char *typed, char *next, failure *why)
{
    const option_form *form = NULL;
    size_t size = strcspn(typed, "=");
    if (typed[1] == '-')
        form = options_named(typed + 2, size - 2);
    else if (code != '?')
        form = code == 'h' ? options_named("help", 4) : options_named("number", 6);
    if (!form)
        return refuse_unknown(typed, why);
    if (strcmp(form->name, "rating") == 0)
        form = choose_rating(line, form, next);
    if (code == ':' || (form->value_name && !optarg))
        return FAIL(why, _("%s needs a value: %s %s"), typed, typed, form->value_name);
    if (code == '?')
        return FAIL(why, _("--%s takes no value"), form->name);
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
    const option_form *forms = options_all();
    struct option known[MOST_OPTIONS] = {{0}};
    for (int i = 0; forms[i].name; i++)
        known[i] = (struct option){
            forms[i].name,
            strcmp(forms[i].name, "rating") == 0 ? optional_argument : forms[i].value_name != NULL,
            NULL, FIRST_LONG + i};
    *line = (command_line){.words = memory_new((size_t)argc + 2, sizeof *line->words)};
    /* The leading - keeps the order, whatever POSIXLY_CORRECT says; the : keeps getopt quiet. */
    for (int at = optind, code; (code = getopt_long(argc, argv, "-:hn:", known, NULL)) != -1;
         at = optind) {
        if (code == PLAIN_WORD)
            line->words[line->word_count++] = locale_argument(optarg);
        else if (!take_option(line, code, argv[at], argv[optind], why))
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

const option_form *options_first_but(const command_line *line, unsigned sets, const char *names)
{
    for (size_t i = 0; i < line->option_count; i++) {
        char name[32];
        snprintf(name, sizeof name, " %s ", line->options[i].form->name);
        if ((line->options[i].form->set & sets) && !strstr(names, name))
            return line->options[i].form;
    }
    return NULL;
}

const option_form *options_first_in(const command_line *line, unsigned sets)
{
    return options_first_but(line, sets, "");
}

bool options_apply(const command_line *line, struct settings *settings, failure *why)
{
    if (options_value(line, "dict") && options_value(line, "words"))
        return FAIL(why, _("--words chooses a built-in list, so it cannot go with --dict"));
    for (size_t i = 0; i < line->option_count; i++) {
        const given_option *given = &line->options[i];
        const setting *row = settings_named(given->form->name);
        char shown[32];
        snprintf(shown, sizeof shown, "--%s", given->form->name);
        if (row && given->form->set != FOR_SOLVE &&
            !settings_apply(settings, row, shown, given->value, why))
            return false;
    }
    return true;
}

bool options_count(const command_line *line, const char *name, uint64_t *value, failure *why)
{
    const char *text = options_value(line, name);
    return !text || number_parse(text, 1, UINT64_MAX, value) ||
           FAIL(why, _("--%s is a whole number from 1, not '%.80s'"), name, text);
}
