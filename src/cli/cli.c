#include "config.h"

#include "cli/cli.h"

#include "ui/locale.h"
#include "ui/meter.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    const char *name;
    const char *arguments;
    size_t least, most;
    unsigned options;
    int (*run)(invocation *call);
    const char *summary;
} cli_command;

static const cli_command commands[] = {
    {"play", "[START GOAL]", 0, 2, FOR_RULES | FOR_LETTERS | FOR_DEALING, cli_play,
     "play that pair, or a new puzzle"},
    {"daily", "", 0, 0, FOR_RULES | FOR_DAILY, cli_daily, "play the day's puzzle"},
    {"classic", "[N]", 0, 1, FOR_RULES, cli_classic, "list Carroll's puzzles of 1879, or play one"},
    {"explore", "START [GOAL]", 0, 2, FOR_RULES | FOR_FORMAT | FOR_PROBLEM | FOR_EXPLORE,
     cli_explore, "watch the search, with no game"},
    {"solve", "START GOAL", 0, 2, FOR_RULES | FOR_SOLVE | FOR_FORMAT | FOR_PROBLEM, cli_solve,
     "print a shortest ladder"},
    {"check", "WORD...", 1, SIZE_MAX, FOR_RULES, cli_check, "judge a whole ladder"},
    {"words", "[PATTERN]", 0, 1, FOR_RULES | FOR_LETTERS | FOR_WORDS, cli_words,
     "list the dictionary; ? is any letter"},
    {"generate", "", 0, 0, FOR_RULES | FOR_LETTERS | FOR_DEALING | FOR_GENERATE, cli_generate,
     "print fair puzzles"},
    {"analyze", "", 0, 0, FOR_RULES | FOR_LETTERS | FOR_FORMAT, cli_analyze,
     "the shape of the dictionary"},
    {"define", "WORD", 1, 1, 0, cli_define, "what a word means"},
    {"stats", "", 0, 0, FOR_FORMAT, cli_stats, "your record"},
};

int cli_fail(const failure *why)
{
    output_note("%s", why->message);
    return STATUS_ERROR;
}

static void print_row(const char *prefix, const char *name, const char *value, const char *summary)
{
    int used = printf("  %s%s %s", prefix, name, value ? value : "");
    printf("%*s%s\n", 24 - used, "", summary);
}

static int print_help(void)
{
    puts("Usage: " PACKAGE " [COMMAND] [OPTION]...\n"
         "Turn COLD into WARM one letter at a time, with a real word at every step.\n\n"
         "With no command it resumes your game or deals a new one, and\n"
         "'" PACKAGE " cold warm' plays that pair.\n\nCommands:");
    for (size_t i = 0; i < ARRAY_LENGTH(commands); i++)
        print_row("", commands[i].name, commands[i].arguments, commands[i].summary);
    puts("\nOptions:");
    for (const option_form *form = option_forms; form->name; form++)
        print_row("--", form->name, form->value_name, form->summary);
    puts("\nExit status: 0 success; 1 no ladder, an illegal ladder or no match; 2 an error.\n"
         "The full reference is 'man " PACKAGE "'.");
    return STATUS_OK;
}

static int print_version(void)
{
    puts(PACKAGE
         " " VERSION "\n"
         "Free software under the GNU GPL, version 3 or later, with no warranty.\n"
         "The built-in words are from SCOWL, Copyright 2000-2018 Kevin Atkinson, and include\n"
         "the UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford 1993-1999.\n"
         "Their full notice is installed as SCOWL-NOTICE.");
    return STATUS_OK;
}

static const cli_command *choose_command(invocation *call, failure *why)
{
    const command_line *line = call->line;
    call->arguments = line->words;
    for (size_t i = 0; line->word_count > 0 && i < ARRAY_LENGTH(commands); i++) {
        if (strcmp(line->words[0], commands[i].name) == 0) {
            call->named = true;
            call->arguments++;
            return &commands[i];
        }
    }
    if (line->word_count == 0 || line->word_count == 2)
        return &commands[0];
    failure_write(why,
                  "unknown command '%.80s': give a command, or a start and a goal (try --help)",
                  line->words[0]);
    return NULL;
}

static bool check_usage(const invocation *call, const cli_command *chosen, failure *why)
{
    size_t count = call->line->word_count - call->named;
    if (count < chosen->least || count > chosen->most)
        return FAIL(why, "usage: " PACKAGE " %s%s%s", chosen->name, *chosen->arguments ? " " : "",
                    chosen->arguments);
    const option_form *stray = options_first_in(call->line, ~(chosen->options | FOR_ALL));
    return !stray || FAIL(why, "%s does not take --%s (try --help)", chosen->name, stray->name);
}

static int dispatch(const command_line *line)
{
    if (options_value(line, "help") || (line->word_count == 1 && strcmp(*line->words, "help") == 0))
        return print_help();
    if (options_value(line, "version"))
        return print_version();
    failure why;
    meter shown;
    invocation call = {.line = line, .watcher = meter_start(&shown)};
    const cli_command *chosen = choose_command(&call, &why);
    int status;
    if (chosen && check_usage(&call, chosen, &why) && options_apply(line, &call.settings, &why)) {
        call.glyphs = call.settings.ascii ? GLYPHS_ASCII : locale_glyphs();
        status = chosen->run(&call);
    } else {
        status = cli_fail(&why);
    }
    settings_free(&call.settings);
    return status;
}

/* If one were closed, the next file opened would take its number and its output. Each is opened the
 * wrong way round, so that using it still fails. */
static void occupy_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 &&
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
            _exit(STATUS_ERROR);
}

int cli_run(int argc, char **argv)
{
    occupy_closed_streams();
    /* A file that may not grow is a failed write like any other, not a reason to be killed. */
    signal(SIGXFSZ, SIG_IGN);
    failure why;
    command_line line;
    int status = options_parse(argc, argv, &line, &why) ? dispatch(&line) : cli_fail(&why);
    options_free(&line);
    return output_finish() ? status : STATUS_ERROR;
}
