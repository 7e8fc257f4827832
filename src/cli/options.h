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
    FOR_GENERATE = 1 << 7,
    FOR_DAILY = 1 << 8,
    FOR_PROBLEM = 1 << 9,
    FOR_EXPLORE = 1 << 10,
};

typedef struct {
    const char *name;
    const char *value_name; /* NULL for a switch */
    unsigned set;
    bool is_setting; /* settings_set() knows it */
    const char *summary;
} option_form;

/* Ends with a NULL name. */
extern const option_form option_forms[];

typedef struct {
    const option_form *form;
    const char *value; /* "yes" for a switch */
} given_option;

/* Points into argv. */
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

bool options_apply(const command_line *line, struct settings *settings, failure *why);

/* Leaves `*value` alone when the option was not given. */
bool options_count(const command_line *line, const char *name, uint64_t *value, failure *why);

/* For the commands whose --format is text or json. */
bool options_want_json(const command_line *line, bool *json, failure *why);

#endif
