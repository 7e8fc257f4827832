/* The choices a game starts with. They are set by name: first from the settings file, then from
 * the command line. Zeroed, they are the defaults. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "puzzle/generator/anchored.h"
#include "puzzle/generator/generator.h"
#include "puzzle/rules.h"

typedef enum { THEME_AUTO, THEME_DARK, THEME_LIGHT, THEME_MONO } theme_choice;

/* Owns its strings. */
struct settings {
    struct rules rules;
    puzzle_request request;
    anchors anchors;
    char *seed;           /* NULL to deal by chance */
    char *files_named_in; /* the settings file that named a word list, or NULL */
    theme_choice theme;
    bool show_par, ascii, plain, no_mouse, no_animation;
};

void settings_free(struct settings *settings);

/* A switch takes "yes" or "no". */
bool settings_set(struct settings *settings, const char *name, const char *value, failure *why);

/* Whether an option's value is the name of a file. */
bool settings_names_a_file(const char *name);

/* The options that shape a puzzle: letters, par, difficulty and unique. */
bool settings_set_request(puzzle_request *request, const char *name, const char *value,
                          failure *why);

/* Adds the value of an option that a menu offers, as settings_set() would take it. */
void settings_add_value(const struct settings *settings, const char *name, buffer *out);

const char *settings_theme_name(theme_choice theme);

#endif
