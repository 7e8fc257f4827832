#include "config.h"

#include "cli/table.h"

#include <string.h>

enum { FOR_NEW = FOR_RULES | FOR_LETTERS | FOR_DEALING | FOR_CLUED | FOR_PACK | FOR_NUMBER };

const cli_command cli_commands[] = {
    {"play", "[START GOAL]", 0, 2, FOR_NEW | FOR_CONTEST | FOR_CHALLENGE | FOR_SCREEN, NULL,
     cli_play, GROUP_PLAYING, N_("play that pair, or a new puzzle"), "play cold warm",
     "play --letters 5 --difficulty hard"},
    {"daily", "", 0, 0, FOR_RULES | FOR_DAILY | FOR_CHALLENGE | FOR_SCREEN, NULL, cli_daily,
     GROUP_PLAYING, N_("play the day's puzzle"), "daily", "daily --date 2026-12-01"},
    {"packs", "", 0, 0, 0, NULL, cli_packs, GROUP_PLAYING,
     N_("list the built-in packs, which --pack plays"), "packs", "--pack opposites"},
    {"classic", "[N]", 0, 1, FOR_RULES | FOR_CHALLENGE | FOR_SCREEN, NULL, cli_classic,
     GROUP_PLAYING, N_("list Carroll's puzzles of 1879, or play one"), "classic", "classic 1"},
    {"stats", "", 0, 0, FOR_RULES, "text json", cli_stats, GROUP_PLAYING, N_("your record"),
     "stats", "stats --format json"},
    {"worksheet", "[START GOAL]", 0, 2, FOR_NEW | FOR_SPELLING | FOR_VIA | FOR_TITLE | FOR_SHEET,
     "text html", cli_worksheet, GROUP_SETTING, N_("ladders to print, with clues and answers"),
     "worksheet cold warm", "worksheet --spelling words.txt --age 7 --output week.html"},
    {"generate", "[START GOAL]", 0, 2, FOR_NEW | FOR_SPELLING | FOR_VIA | FOR_TITLE,
     "text json pack", cli_generate, GROUP_SETTING, N_("print fair puzzles"),
     "generate -n 10 --letters 5", "generate --from snow -n 3 --format pack"},
    {"check", "WORD...", 0, SIZE_MAX, FOR_RULES | FOR_PACK, NULL, cli_check, GROUP_SETTING,
     N_("judge a whole ladder, or a pack"), "check cold cord card ward warm",
     "check --pack opposites"},
    {"solve", "START GOAL", 0, 2, FOR_RULES | FOR_SOLVE | FOR_VIA | FOR_PROBLEM,
     "text json tree map dot", cli_solve, GROUP_SOLVING, N_("print a shortest ladder"),
     "solve cold warm --all", "solve black white --format map"},
    {"explore", "START [GOAL]", 0, 2, FOR_RULES | FOR_PROBLEM | FOR_EXPLORE | FOR_SCREEN,
     "trace dot race", cli_explore, GROUP_SOLVING, N_("watch the search, with no game"),
     "explore cold warm", "explore cold --format trace --layers 1"},
    {"words", "[PATTERN]", 0, 1, FOR_RULES | FOR_LETTERS | FOR_WORDS, NULL, cli_words,
     GROUP_SOLVING, N_("list the dictionary; ? is any letter"), "words 'c?ld'",
     "words --near cold --clues"},
    {"analyze", "", 0, 0, FOR_RULES | FOR_LETTERS, "text json", cli_analyze, GROUP_SOLVING,
     N_("the shape of the dictionary"), "analyze --letters 5", "analyze --lang fr --format json"},
    {"define", "WORD", 1, 1, FOR_FAMILY, NULL, cli_define, GROUP_SOLVING,
     N_("what an English word means"), "define corm", "define geese"},
    {"help", "[COMMAND]", 0, 1, 0, NULL, cli_help, GROUP_SOLVING,
     N_("a command's options, with examples"), "help solve", "play --help"},
    {0},
};

const cli_command *cli_command_named(const char *name)
{
    for (const cli_command *command = cli_commands; command->name; command++)
        if (strcmp(name, command->name) == 0)
            return command;
    return NULL;
}

bool cli_command_takes(const cli_command *command, const option_form *option)
{
    return option->set & (command->options | (command->formats ? FOR_FORMAT : 0));
}

failure cli_synopsis(const cli_command *command)
{
    failure line;
    failure_write(&line, PACKAGE " %s%s%s", command->name, *command->arguments ? " " : "",
                  command->arguments);
    return line;
}
