/* A setting is one row, which gives its option, its line in a file, its row in a menu and its help.
 * The rows of the rules are in rules.c, since packs and saves have those too, and the others in
 * store/settings.c. */
#ifndef PUZZLE_SETTING_H
#define PUZZLE_SETTING_H

#include "base/buffer.h"
#include "base/failure.h"

typedef enum {
    SETTING_RULE,
    SETTING_LETTERS,
    SETTING_DEALING,
    SETTING_SCREEN,
    SETTING_NO_OPTION
} setting_group;

typedef struct {
    const char *name;
    const char *value_name; /* NULL for a switch */
    setting_group group;
    const char *summary;
    const char *choices; /* with spaces between, the usual one first; may be NULL */

    /* A switch's bool or a text's pointer, within the owner, where there are no functions. */
    size_t offset;
    /* False for a value that is not as `expected` says, or else with a message of its own. */
    bool (*set)(void *owner, const char *value, failure *why);
    const char *expected;                        /* it takes the name and the value */
    void (*get)(const void *owner, buffer *out); /* adds nothing for the usual value */

    const char *label, *about; /* NULL keeps it out of the menus */
    bool comes_first;          /* it decides how the others are read */
} setting;

/* In a table that ends with a NULL name. NULL when there is none. */
const setting *setting_named(const setting *table, const char *name);

/* A switch takes "yes" or "no". A message calls the setting `shown`. */
bool setting_apply(const setting *row, void *owner, const char *shown, const char *value,
                   failure *why);

/* Adds its value, unless that is the usual one. A switch that is on is "yes". */
void setting_add_value(const setting *row, const void *owner, buffer *out);

bool setting_parse_switch(const char *value, bool *on);
bool setting_names_a_file(const setting *row);

#endif
