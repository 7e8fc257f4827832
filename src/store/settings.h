/* The choices a game starts with. They are set by name: first from the settings file, then from
 * the command line. Zeroed, they are the defaults. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "puzzle/generator/anchored.h"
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
    bool show_par, ascii, plain, no_mouse, no_animation, no_clock;
};

void settings_free(struct settings *settings);

/* Every setting in turn, the rules among them, and then NULL. */
const setting *settings_at(size_t index);
const setting *settings_named(const char *name);

/* A switch takes "yes" or "no". A message calls the setting `shown`, or by its name. */
bool settings_apply(struct settings *settings, const setting *row, const char *shown,
                    const char *value, failure *why);
bool settings_set(struct settings *settings, const char *name, const char *value, failure *why);

/* Adds the value of a setting that has choices, as settings_set() would take it. */
void settings_add_value(const struct settings *settings, const setting *row, buffer *out);

#endif
