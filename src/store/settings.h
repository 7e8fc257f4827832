/* The choices a game starts with. They are set by name: first from the settings file, then from
 * the command line. Zeroed, they are the defaults. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "puzzle/generator/generator.h"
#include "puzzle/rules.h"

typedef enum { THEME_AUTO, THEME_DARK, THEME_LIGHT, THEME_MONO } theme_choice;

/* Owns its strings. */
struct settings {
    struct rules rules;
    puzzle_request request;
    char *seed; /* or NULL */
    theme_choice theme;
    bool show_par, ascii, plain, no_mouse;
};

void settings_free(struct settings *settings);

/* A switch takes "yes" or "no". */
bool settings_set(struct settings *settings, const char *name, const char *value, failure *why);

/* The options that shape a puzzle: letters, par, difficulty and unique. */
bool settings_set_request(puzzle_request *request, const char *name, const char *value,
                          failure *why);

/* Applies lines of "option = value", which it cuts up in place. A bad line is skipped, and named
 * by its number in a line of `problems`. `name` is what those call the text. */
void settings_parse(struct settings *settings, char *text, size_t size, const char *name,
                    buffer *problems);

/* The same for the player's settings file, if there is one. */
void settings_load(struct settings *settings, buffer *problems);

#endif
