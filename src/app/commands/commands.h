/* Everything a player can ask for. One table drives parsing, completion, the help and plain mode,
 * and the screen's keys are names for its commands. The outcome is the app's reply. */
#ifndef APP_COMMANDS_COMMANDS_H
#define APP_COMMANDS_COMMANDS_H

#include "app/app.h"
#include "words/word_table.h"

#pragma GCC diagnostic error "-Wmissing-field-initializers"

/* The most that may be typed or pasted at once, in bytes. */
enum { COMMAND_LINE_LIMIT = 4096 };

/* What must be on the screen for a command to make sense. */
typedef enum {
    NEEDS_NOTHING,
    NEEDS_BOARD, /* an exploration, or a game that has a search */
    NEEDS_GAME,  /* a game that has a search */
    NEEDS_ANY_GAME,
} command_need;

/* A row that leaves out a field, such as the summary that plain mode's help reads, cannot compile.
 */
typedef struct {
    const char *name;
    const char *arguments; /* the arguments as the help shows them */
    const char *summary;
    unsigned least, most; /* how many arguments it takes */
    command_need needs;
    void (*run)(struct app *app, char **arguments); /* the arguments end with NULL */
    const char *choices; /* what Tab completes, with spaces between; may be NULL */
} command;

typedef struct {
    const char *title;
    const command *commands;
    size_t count;
} command_group;

/* Defined in the other files of this folder. */
extern const command_group play_commands, game_commands, tree_commands, ladder_commands,
    menu_commands, telling_commands;

/* Runs a line such as "new 5 hard". A colon before it is allowed. */
void commands_run(struct app *app, const char *line);

/* Plays a word, or refuses it with the reason. If the word or `typed`, the part of it that the
 * player typed, spells a command, the refusal says how to give that. */
bool commands_step(struct app *app, const char *word, const char *typed);

/* Plays each word of a line, as people paste them, and stops at the first refusal. */
void commands_steps(struct app *app, const char *words);

/* Asks for the two words that a command takes, and runs it with them, or with an example. */
void commands_ask_for_arguments(struct app *app, const char *question, const char *name);
void commands_supply(struct app *app, const char *arguments);

/* Answers the question that the last reply asked. */
void commands_answer(struct app *app, bool yes);

/* NULL when there is none. */
const command *commands_find(const char *name);

/* Adds, each followed by a space, what the last word of `line` could be completed to. */
void commands_complete(const char *line, buffer *out);

/* Adds a line for each command that is of use here, or for all. A tab stands between how it is
 * typed and what it does. */
void commands_describe(const struct app *app, bool all, buffer *out);

/* The word that an argument names, or `otherwise` when there is none. Refuses an unknown one. */
word_id commands_word_named(struct app *app, const char *text, word_id otherwise);

/* Replies with a page about the record. */
void commands_show_record(struct app *app, const char *heading,
                          void (*describe)(const struct record *record, buffer *out));

#endif
