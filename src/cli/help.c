/* What the program says of itself. */
#include "config.h"

#include "base/memory.h"
#include "cli/table.h"

#include <stdio.h>
#include <string.h>

enum { SUMMARY_COLUMN = 26 };

static void print_row(const char *prefix, const char *name, const char *value, const char *summary)
{
    int used = printf("  %s%s %s", prefix, name, value ? value : "");
    printf("%*s%s\n", SUMMARY_COLUMN - used, "", summary);
}

/* `command` may be NULL, for the options of all. */
static void print_options(const cli_command *command)
{
    static const struct {
        unsigned sets;
        const char *title;
    } groups[] = {
        {FOR_LETTERS | FOR_DEALING | FOR_CLUED | FOR_PACK | FOR_NUMBER | FOR_DAILY | FOR_SPELLING |
             FOR_VIA | FOR_CONTEST | FOR_CHALLENGE,
         N_("Which puzzles:")},
        {FOR_SOLVE | FOR_PROBLEM | FOR_EXPLORE | FOR_WORDS | FOR_FORMAT | FOR_TITLE | FOR_SHEET,
         N_("What to print:")},
        {FOR_SCREEN, N_("The screen:")},
        {FOR_RULES, N_("Words and rules:")},
        {FOR_ALL, N_("About the program:")},
    };
    for (size_t i = 0; i < ARRAY_LENGTH(groups); i++) {
        const char *title = groups[i].title;
        for (const option_form *form = options_all(); form->name; form++) {
            if (!(form->set & groups[i].sets) || (command && !cli_command_takes(command, form)))
                continue;
            if (title)
                printf("\n%s\n", _(title));
            title = NULL;
            print_row("--", form->name, form->value_name,
                      command && form->set == FOR_FORMAT
                          ? cli_list_choices(command->formats).message
                          : _(form->summary));
        }
    }
}

static void print_overview(void)
{
    static const char *const titles[] = {[GROUP_PLAYING] = N_("Playing:"),
                                         [GROUP_SETTING] = N_("Setting puzzles for others:"),
                                         [GROUP_SOLVING] = N_("Solving and exploring:")};
    printf(_("Usage: %s"), PACKAGE " [COMMAND] [OPTION]...");
    printf("\n%s\n\n",
           _("Turn COLD into WARM one letter at a time, with a real word at every step."));
    print_row("", PACKAGE, "", _("your unfinished game, or Home"));
    print_row("", PACKAGE, "daily", _("today's puzzle"));
    print_row("", PACKAGE, "cold warm", _("any pair that you like"));
    print_row("", PACKAGE, "--clued", _("a ladder with a clue for each rung"));
    for (cli_group group = GROUP_PLAYING; group <= GROUP_SOLVING; group++) {
        printf("\n%s\n", _(titles[group]));
        for (const cli_command *command = cli_commands; command->name; command++)
            if (command->group == group)
                print_row("", command->name, command->arguments, _(command->summary));
    }
    print_options(NULL);
    printf("\n%s\n%s\n",
           _("Exit status: 0 success; 1 no ladder, an illegal ladder or no match; 2 an error."),
           _("'wordladder solve --help' is about one command. The full reference is 'man "
             "wordladder'."));
}

int cli_print_help(const cli_command *command)
{
    if (!command) {
        print_overview();
        return STATUS_OK;
    }
    buffer summary = {0};
    text_add_capitalised(&summary, _(command->summary));
    printf(_("Usage: %s"), cli_synopsis(command).message);
    printf("%s\n%s.\n\n%s\n", command->options || command->formats ? " [OPTION]..." : "",
           summary.bytes, _("Examples:"));
    buffer_free(&summary);
    printf("  " PACKAGE " %s\n  " PACKAGE " %s\n", command->example, command->other_example);
    print_options(command);
    return STATUS_OK;
}

int cli_help(invocation *call)
{
    const char *name = call->arguments[0];
    return name && !cli_command_named(name) ? cli_refuse_command(name)
                                            : cli_print_help(name ? cli_command_named(name) : NULL);
}

int cli_print_version(void)
{
    puts(PACKAGE " " VERSION "\nCopyright (C) 2026 The wordladder project.");
    puts(_("Free software under the GNU GPL, version 3 or later, with no warranty.\n"
           "The English words are from SCOWL, Copyright 2000-2018 Kevin Atkinson, and include\n"
           "the UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999.\n"
           "--notices prints the full notices of these and of the other data."));
    return STATUS_OK;
}

int cli_print_notices(void)
{
    fputs(
#include "notices.inc"
        , stdout);
    return STATUS_OK;
}
