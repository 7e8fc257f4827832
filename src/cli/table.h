/* The commands of the command line. This table and that of options.h drive the parsing, the help
 * and the shells' completion. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "cli/cli.h"

typedef enum { GROUP_PLAYING, GROUP_SETTING, GROUP_SOLVING } cli_group;

typedef struct {
    const char *name;
    const char *arguments;
    size_t least, most;
    unsigned options;
    const char *formats; /* the values of --format, with spaces between; NULL when it takes none */
    int (*run)(invocation *call);
    cli_group group;

    const char *summary; /* goes through _() */
    const char *example, *other_example;
} cli_command;

/* Ends with a NULL name. The first is the one that is implied. */
extern const cli_command cli_commands[];

/* NULL when there is none. */
const cli_command *cli_command_named(const char *name);

bool cli_command_takes(const cli_command *command, const option_form *option);

/* "wordladder solve START GOAL" */
failure cli_synopsis(const cli_command *command);

/* Says that there is no such command, and which is nearest. Returns STATUS_ERROR. */
int cli_refuse_command(const char *typed);

/* With NULL, the help of the whole program. */
int cli_print_help(const cli_command *command);
int cli_print_version(void);
int cli_print_notices(void);

/* Prints what the last of some words, which end with NULL, could be completed to. */
int cli_complete(char *const *words);

#endif
