#include "config.h"

#include "ui/plain/plain.h"

#include "app/commands.h"
#include "ui/completion.h"
#include "ui/locale.h"
#include "ui/output.h"
#include "ui/plain/plain_views.h"
#include "words/text.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

/* A line that goes on this long is taken for input that has no lines, and perhaps no end. */
enum { ENDLESS = 1 << 20 };

typedef struct {
    struct app *app;
    glyph_set glyphs;
    bool interactive;
    bool endless;
    int last_byte;
} conversation;

/* Keeps a little more than the limit, so that a longer line is still seen to be too long. */
static char *read_piped_line(conversation *talk)
{
    buffer line = {0};
    int byte = getchar();
    if (byte == '\n' && talk->last_byte == '\r')
        byte = getchar();
    if (byte == EOF)
        return NULL;
    for (size_t size = 0; byte != EOF && byte != '\n' && byte != '\r'; byte = getchar()) {
        char kept = (char)(byte ? byte : ' ');
        if (line.size <= COMMAND_LINE_LIMIT)
            buffer_add_bytes(&line, &kept, 1);
        if ((talk->endless = ++size > ENDLESS))
            break;
    }
    talk->last_byte = byte;
    return buffer_take(&line);
}

static char *read_typed_line(const conversation *talk)
{
    const struct game *game = app_game(talk->app);
    buffer prompt = {0};
    if (game && talk->app->reply != REPLY_QUESTION)
        buffer_add(&prompt, board_name(game->board, game_current(game)).text);
    buffer_add(&prompt, "> ");
    char *typed = readline(buffer_text(&prompt));
    buffer_free(&prompt);
    if (!typed)
        return NULL;
    if (*typed)
        add_history(typed);
    char *line = locale_to_utf8(typed);
    free(typed);
    return line;
}

static char *trim(char *line)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0)
        line += strlen(byte_order_mark);
    return text_trim(line, " \t");
}

static bool is_short_for(const char *line, const char *word)
{
    return strcasecmp(line, word) == 0 || (strlen(line) == 1 && strncasecmp(line, word, 1) == 0);
}

static void obey(struct app *app, char *whole_line)
{
    bool too_long = strlen(whole_line) > COMMAND_LINE_LIMIT;
    const char *line = too_long ? whole_line : trim(whole_line);
    if (app->reply == REPLY_QUESTION && (is_short_for(line, "yes") || is_short_for(line, "no")))
        commands_answer(app, is_short_for(line, "yes"));
    else if (strcmp(line, "?") == 0)
        commands_run(app, "hint");
    else if (too_long || *line == ':' || !*line)
        commands_run(app, line);
    else
        commands_step(app, line, line);
}

static void respond(const conversation *talk)
{
    struct app *app = talk->app;
    if (app->notices.size > 0)
        output_aside(buffer_text(&app->notices), talk->glyphs);
    buffer text = {0};
    plain_describe(app, &text);
    if (text.size > 0)
        output_line(buffer_text(&text), talk->glyphs);
    buffer_free(&text);
    fflush(stdout);
}

bool plain_run(struct app *app, glyph_set glyphs)
{
    conversation talk = {app, glyphs, .interactive = isatty(STDIN_FILENO)};
    if (talk.interactive) {
        completion_install(true);
        rl_outstream = isatty(STDOUT_FILENO) ? stdout : stderr;
    }
    respond(&talk);
    output_line(app_game(app) ? "Type a word, ? for a hint, or :help."
                              : "Type :grow for the next layer, or :help.",
                glyphs);
    while (!app->done && !talk.endless && fflush(stdout) == 0) {
        char *line = talk.interactive ? read_typed_line(&talk) : read_piped_line(&talk);
        if (!line)
            break;
        obey(app, line);
        free(line);
        respond(&talk);
    }
    if (talk.endless)
        output_note("the input is not lines of text: a line may have 4 KiB");
    else if (ferror(stdin))
        output_note("cannot read the input: %s", strerror(errno));
    return !talk.endless && !ferror(stdin);
}
