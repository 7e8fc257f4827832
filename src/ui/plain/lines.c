#include "config.h"

#include "ui/plain/lines.h"

#include "app/commands/commands.h"
#include "ui/completion.h"
#include "ui/history.h"
#include "ui/locale.h"
#include "ui/signals.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <unistd.h>

#include <readline/readline.h>

/* A line that goes on this long is taken for input that has no lines, and perhaps no end. */
enum { ENDLESS = 1 << 20 };

/* On macOS poll() does not support devices, and so terminals. */
static bool input_is_ready(void)
{
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    return select(STDIN_FILENO + 1, &input, NULL, NULL, &(struct timeval){0}) != 0;
}

/* Readline would let a signal end the program at once, before the game has been put away. */
static int next_byte(FILE *input)
{
    while (!signals_ask_to_end() && !input_is_ready()) {
        signals_wait_for_input(-1);
        rl_check_signals();
    }
    return signals_ask_to_end() ? EOF : rl_getc(input);
}

line_source lines_open(const char *folder)
{
    line_source source = {.typed = isatty(STDIN_FILENO)};
    if (source.typed) {
        signals_catch(false);
        completion_install(true);
        history_open(folder);
        rl_outstream = isatty(STDOUT_FILENO) ? stdout : stderr;
        rl_getc_function = next_byte;
    }
    return source;
}

void lines_close(const line_source *source)
{
    if (!source->typed)
        return;
    history_close();
    signals_release();
}

static char *read_piped(line_source *source)
{
    buffer line = {0};
    int byte = getchar();
    if (byte == '\n' && source->last_byte == '\r')
        byte = getchar();
    if (byte == EOF)
        return NULL;
    for (size_t size = 0; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar()) {
        char kept = (char)(byte ? byte : ' ');
        if (line.size <= COMMAND_LINE_LIMIT)
            buffer_add_bytes(&line, &kept, 1);
        if ((source->endless = ++size > ENDLESS))
            break;
    }
    source->last_byte = byte;
    return buffer_take(&line);
}

static char *read_typed(const char *prompt)
{
    char *typed = readline(prompt);
    char *line = typed && !signals_ask_to_end() ? locale_to_utf8(typed) : NULL;
    if (line)
        history_remember(typed);
    free(typed);
    return line;
}

char *lines_read(line_source *source, const char *prompt)
{
    return source->typed ? read_typed(prompt) : read_piped(source);
}
