/* Which words count and what a step is. Rules are set by name, so the command line, the settings
 * file and saved games all read them in one way. Zeroed, they are the standard game. */
#ifndef PUZZLE_RULES_H
#define PUZZLE_RULES_H

#include "lists/word_list.h"
#include "puzzle/avoided.h"
#include "puzzle/setting.h"
#include "solver/steps/moves.h"
#include "words/dictionary.h"

/* Owns its strings. */
struct rules {
    char *dict; /* a file, "-" for standard input, or NULL for the built-in list */
    char *encoding;
    char *column;
    bool no_names;
    char *frequencies;   /* a file that grades the words of `dict`, or NULL */
    orthography writing; /* without `dict` its language chooses the built-in list; English is "" */
    list_size size;
    move_set moves;
    avoided *avoid;
    bool family;  /* words that are unfit for a young child are left out */
    unsigned age; /* only words that a child of this age knows are everyday; 0 for anyone */
    bool strict;  /* the goal must be listed */
    bool has_private_files; /* someone else chose its files, so no message may quote them */
};

struct rules rules_copy(const struct rules *original);
void rules_free(struct rules *rules);

/* Ends with a NULL name. */
extern const setting rules_settings[];

/* Whether an option decides how the others are read, and so is set before them wherever it stands.
 */
bool rules_comes_first(const char *name);

bool rules_set(struct rules *rules, const char *name, const char *value, failure *why);

/* Gives each file its whole path, so that a saved game finds it again from any folder. */
void rules_anchor(struct rules *rules);

/* Whether the options, which may be set in any order, go together. */
bool rules_check(const struct rules *rules, failure *why);

/* Calls `take` for each option that differs from the standard game. A switch's value is NULL. A
 * file of words to avoid is given by its name, never by its words. */
void rules_each(const struct rules *rules,
                void (*take)(void *context, const char *name, const char *value), void *context);

/* An option's value as others may see it: a file without its folder, and a pipe as "FILE". */
const char *rules_shown_value(const char *name, const char *value);

/* How the rules have a list read. */
word_list_options rules_list_options(const struct rules *rules);

/* Whether both read the same list in the same way; whether they agree in all else; and both. */
bool rules_same_source(const struct rules *a, const struct rules *b);
bool rules_same_play(const struct rules *a, const struct rules *b);
bool rules_equal(const struct rules *a, const struct rules *b);

/* A word with its usual accents, as dictionary_accented() would give it under these rules. */
const char *rules_accented(const struct rules *rules, const char *word);

/* The code of the built-in language whose daily, lesson and packs go with these rules. */
const char *rules_builtin_language(const struct rules *rules);

/* A number for the words and the moves, and 0 for the English game. A player has a rating, a best
 * rush and a streak for each. */
uint64_t rules_league(const struct rules *rules);

#endif
