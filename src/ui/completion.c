#include "config.h"

#include "ui/completion.h"

#include "app/commands/commands.h"
#include "base/memory.h"

#include <stdio.h>

#include <readline/readline.h>

/* Readline's hooks take no context. */
static bool needs_colon;
static char *unoffered;

static char *next_choice(const char *typed, int index)
{
    (void)typed, (void)index;
    char *space = strchr(unoffered, ' ');
    if (!space)
        return NULL;
    *space = '\0';
    char *choice = memory_copy_text(unoffered);
    unoffered = space + 1;
    return choice;
}

static char **complete(const char *typed, int start, int end)
{
    (void)start;
    rl_attempted_completion_over = 1; /* never fall back to file names */
    if (needs_colon && *rl_line_buffer != ':')
        return NULL;
    buffer line = {0}, choices = {0};
    buffer_add_bytes(&line, rl_line_buffer, (size_t)end);
    commands_complete(buffer_text(&line), &choices);
    char *all = unoffered = buffer_take(&choices);
    char **matches = rl_completion_matches(typed, next_choice);
    free(all);
    buffer_free(&line);
    return matches;
}

void completion_install(bool after_colon)
{
    static char word_breaks[] = " :";
    needs_colon = after_colon;
    rl_readline_name = PACKAGE;
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = word_breaks;
    rl_variable_bind("show-all-if-ambiguous", "on");
}
