/* The command line, split into options and words. Options may come anywhere, and are never
 * abbreviated, so that adding one cannot break a script. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "store/settings.h"

/* The sets of options that a command may take. */
enum {
    FOR_ALL = 1 << 0,
    FOR_RULES = 1 << 1,
    FOR_LETTERS = 1 << 2,
    FOR_DEALING = 1 << 3,
    FOR_FORMAT = 1 << 4,
    FOR_SOLVE = 1 << 5,
    FOR_WORDS = 1 << 6,
    FOR_NUMBER = 1 << 7,
    FOR_DAILY = 1 << 8,
    FOR_PROBLEM = 1 << 9,
    FOR_EXPLORE = 1 << 10,
    FOR_CLUED = 1 << 11,
    FOR_PACK = 1 << 12,
    FOR_TITLE = 1 << 13,
    FOR_SHEET = 1 << 14,
    FOR_FAMILY = 1 << 16,
    FOR_CONTEST = 1 << 17,
    FOR_CHALLENGE = 1 << 18,
    FOR_SPELLING = 1 << 19,
    FOR_VIA = 1 << 20,
    FOR_SCREEN = 1 << 15, /* any command lets these pass, though few have a use for them */
};

typedef struct {
    const char *name;
    const char *value_name; /* NULL for a switch */
    unsigned set;
    const char *summary;
    const char *choices; /* the values that a shell offers, with spaces between; may be NULL */
} option_form;

/* The settings and the commands' own options. It ends with a NULL name. */
const option_form *options_all(void);

/* NULL when there is none. */
const option_form *options_named(const char *name, size_t size);

bool options_name_a_file(const option_form *form);

typedef struct {
    const option_form *form;
    char *value; /* "yes" for a switch */
} given_option;

/* Words, and values other than the names of files, are in UTF-8. The options are in the order
 * given, but with those first that decide how the others are read. */
typedef struct {
    given_option *options;
    size_t option_count;
    char **words; /* ends with NULL */
    size_t word_count;
} command_line;

/* Free the line either way. */
bool options_parse(int argc, char **argv, command_line *line, failure *why);
void options_free(command_line *line);

/* The last value given for an option, or NULL. */
const char *options_value(const command_line *line, const char *name);

/* The first option given that is in one of these sets, or NULL. */
const option_form *options_first_in(const command_line *line, unsigned sets);

/* The same, but for those in `names`, which has a space before and after each. */
const option_form *options_first_but(const command_line *line, unsigned sets, const char *names);

bool options_apply(const command_line *line, struct settings *settings, failure *why);

/* Leaves `*value` alone when the option was not given. */
bool options_count(const command_line *line, const char *name, uint64_t *value, failure *why);

#endif
