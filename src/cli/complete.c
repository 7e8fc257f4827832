/* What the scripts in completion/ ask on each Tab. A line of the answer is a candidate, a tab and
 * what it does. The one line ":files" asks the shell to offer files as well. */
#include "config.h"

#include "cli/table.h"
#include "puzzle/sources/pack.h"

#include <stdio.h>
#include <string.h>

static void offer(const char *typed, const char *prefix, span candidate, const char *summary)
{
    buffer whole = {0};
    buffer_printf(&whole, "%s%.*s", prefix, (int)span_size(candidate), candidate.start);
    if (strncmp(whole.bytes, typed, strlen(typed)) == 0)
        printf("%s\t%s\n", whole.bytes, _(summary));
    buffer_free(&whole);
}

static void offer_values(const cli_command *command, const option_form *form, const char *typed,
                         const char *prefix)
{
    const char *choices = form->set == FOR_FORMAT ? command->formats : form->choices;
    for (span rest = span_of_text(choices ? choices : ""); !span_is_empty(rest);)
        offer(typed, prefix, span_take_until(&rest, ' '), "");
    for (size_t i = 0; form->set == FOR_PACK && pack_builtin_name(i); i++)
        offer(typed, prefix, span_of_text(pack_builtin_name(i)), "a built-in pack");
    if (options_name_a_file(form))
        puts(":files");
}

/* The option that the next word is the value of, or NULL. */
static const option_form *wanting_value(const char *word)
{
    const option_form *form = NULL;
    if (strncmp(word, "--", 2) == 0)
        form = options_named(word + 2, strlen(word + 2));
    else if (strcmp(word, "-n") == 0)
        form = options_named("number", strlen("number"));
    return form && form->value_name ? form : NULL;
}

static void offer_options(const cli_command *command, const char *typed)
{
    const char *equals = strchr(typed, '=');
    for (const option_form *form = options_all(); form->name; form++) {
        if (!cli_command_takes(command, form) && form->set != FOR_ALL)
            continue;
        char prefix[64];
        snprintf(prefix, sizeof prefix, "--%s=", form->name);
        if (!equals)
            offer(typed, "--", span_of_text(form->name), form->summary);
        else if (form->value_name && strncmp(typed, prefix, strlen(prefix)) == 0)
            offer_values(command, form, typed, prefix);
    }
}

int cli_complete(char *const *words)
{
    const option_form *wanting = NULL;
    const char *first = NULL;
    for (; words[0] && words[1]; words++) {
        if (!wanting && !first && **words != '-')
            first = *words;
        wanting = wanting ? NULL : wanting_value(*words);
    }
    const char *typed = *words ? *words : "";
    const cli_command *command =
        first && cli_command_named(first) ? cli_command_named(first) : cli_commands;
    if (wanting)
        offer_values(command, wanting, typed, "");
    else if (*typed == '-')
        offer_options(command, typed);
    else if (!first || command->run == cli_help)
        for (const cli_command *each = cli_commands; each->name; each++)
            offer(typed, "", span_of_text(each->name), each->summary);
    return STATUS_OK;
}
