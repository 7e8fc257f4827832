/* From a command line to the command that it asks for. */
#include "config.h"

#include "cli/table.h"
#include "text/nearest.h"
#include "ui/locale.h"
#include "ui/meter.h"
#include "ui/output.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <strings.h>
#include <unistd.h>

static const char *nearest_command(const char *typed)
{
    nearest near = {.typed = typed};
    for (const cli_command *command = cli_commands; command->name; command++)
        nearest_offer(&near, command->name);
    return near.best;
}

int cli_refuse_command(const char *typed)
{
    if (nearest_command(typed))
        output_note(_("unknown command '%.80s' (did you mean %s?)"), typed, nearest_command(typed));
    else
        output_note(
            _("unknown command '%.80s': give a command, or a start and a goal (try --help)"),
            typed);
    return STATUS_ERROR;
}

static bool could_be_a_pair(const command_line *line)
{
    word_form first, second;
    failure why;
    return line->word_count == 2 && word_read(line->words[0], &first, &why) &&
           word_read(line->words[1], &second, &why) &&
           (first.length == second.length || options_value(line, "moves"));
}

/* NULL when the words are neither a command nor a pair. */
static const cli_command *choose_command(invocation *call)
{
    const command_line *line = call->line;
    const cli_command *named = line->word_count > 0 ? cli_command_named(line->words[0]) : NULL;
    call->named = named != NULL;
    call->arguments = line->words + call->named;
    return call->named                                      ? named
           : line->word_count == 0 || line->word_count == 2 ? cli_commands
                                                            : NULL;
}

static bool has_format(const cli_command *command, const char *format)
{
    for (span rest = span_of_text(command->formats); !span_is_empty(rest);) {
        span known = span_take_until(&rest, ' ');
        if (strlen(format) == span_size(known) &&
            strncasecmp(format, known.start, span_size(known)) == 0)
            return true;
    }
    return false;
}

static bool check_usage(const invocation *call, const cli_command *chosen, failure *why)
{
    const command_line *line = call->line;
    /* Options come first: the value of a mistaken one may have been counted as a word. */
    for (size_t i = 0; i < line->option_count; i++) {
        const option_form *form = line->options[i].form;
        if (!cli_command_takes(chosen, form) && form->set != FOR_SCREEN)
            return FAIL(why, _("%s does not take --%s (try wordladder %s --help)"), chosen->name,
                        form->name, chosen->name);
    }
    size_t count = line->word_count - call->named;
    if (count < chosen->least || count > chosen->most)
        return FAIL(why, _("usage: %s"), cli_synopsis(chosen).message);
    const char *format = options_value(line, "format");
    return !format || has_format(chosen, format) ||
           FAIL(why, _("--format is %s here, not '%.80s'"),
                cli_list_choices(chosen->formats).message, format);
}

static void note_dropped_lists(const command_line *line)
{
    const char *last = options_value(line, "dict");
    for (size_t i = 0; i < line->option_count; i++)
        if (strcmp(line->options[i].form->name, "dict") == 0 &&
            strcmp(line->options[i].value, last) != 0)
            output_note(
                _("only the last --dict is read, so %s is not: join the lists into one file"),
                line->options[i].value);
}

static int dispatch(const command_line *line)
{
    meter shown;
    invocation call = {.line = line, .watcher = meter_start(&shown, NULL)};
    const cli_command *chosen = choose_command(&call);
    if (options_value(line, "help"))
        return cli_print_help(call.named ? chosen : NULL);
    if (options_value(line, "version") || options_value(line, "notices"))
        return options_value(line, "notices") ? cli_print_notices() : cli_print_version();
    if (!chosen)
        return cli_refuse_command(line->words[0]);
    failure why;
    int status;
    if (check_usage(&call, chosen, &why) && options_apply(line, &call.settings, &why)) {
        note_dropped_lists(line);
        call.glyphs = call.settings.ascii ? GLYPHS_ASCII : locale_glyphs();
        status = chosen->run(&call);
    } else {
        status = cli_fail(&why);
    }
    if (status == STATUS_ERROR && !call.named && line->word_count == 2 && !could_be_a_pair(line) &&
        nearest_command(line->words[0]))
        output_note(_("did you mean the command %s?"), nearest_command(line->words[0]));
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
    locale_find_catalogues(argv[0]);
    /* A file that may not grow is a failed write like any other, not a reason to be killed. */
    signal(SIGXFSZ, SIG_IGN);
    if (argc > 1 && strcmp(argv[1], "--complete") == 0)
        return cli_complete(argv + 2);
    failure why;
    command_line line;
    int status = options_parse(argc, argv, &line, &why) ? dispatch(&line) : cli_fail(&why);
    options_free(&line);
    return output_finish() ? status : STATUS_ERROR;
}
