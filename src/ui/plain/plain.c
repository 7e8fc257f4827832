#include "config.h"

#include "ui/plain/plain.h"

#include "app/commands/commands.h"
#include "app/reply.h"
#include "series/catalogue.h"
#include "text/text.h"
#include "ui/meter.h"
#include "ui/output.h"
#include "ui/plain/lines.h"
#include "ui/plain/plain_views.h"
#include "ui/plain/spoken.h"
#include "ui/signals.h"

#include <errno.h>
#include <stdio.h>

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

static void choose(struct app *app, const char *number)
{
    buffer line = {0};
    buffer_printf(&line, "choose %s", number);
    commands_run(app, line.bytes);
    buffer_free(&line);
}

static void obey(struct app *app, char *whole_line)
{
    bool too_long = strlen(whole_line) > COMMAND_LINE_LIMIT;
    const char *line = too_long ? whole_line : trim(whole_line);
    bool is_yes = is_short_for(line, "yes") || is_short_for(line, _("yes"));
    if (app->reply.kind == REPLY_QUESTION &&
        (is_yes || is_short_for(line, "no") || is_short_for(line, _("no"))))
        commands_answer(app, is_yes);
    else if (app->reply.kind == REPLY_REQUEST && *line != ':')
        commands_supply(app, line);
    else if (app->views.current == VIEW_MENU && *line >= '0' && *line <= '9')
        choose(app, line);
    else if (strcmp(line, "?") == 0)
        commands_run(app, "hint");
    else if (strcmp(line, "!") == 0)
        commands_run(app, "giveup");
    else if (too_long || *line == ':' || !*line)
        commands_run(app, line);
    else
        commands_steps(app, line);
}

static void say(const struct app *app, const buffer *text, glyph_set glyphs,
                void (*write)(const char *text, glyph_set glyphs))
{
    buffer spoken = {0};
    if (app->is_spoken)
        spoken_add(&spoken, buffer_text(text));
    if (text->size > 0)
        write(buffer_text(app->is_spoken ? &spoken : text), glyphs);
    buffer_free(&spoken);
}

static void respond(struct app *app, glyph_set glyphs)
{
    buffer text = {0};
    plain_describe(app, &text);
    meter_clear(app->library.watcher);
    say(app, &app->reply.notices, glyphs, output_aside);
    say(app, &text, glyphs, output_line);
    buffer_free(&text);
    fflush(stdout);
}

static char *read_line(const struct app *app, line_source *source)
{
    const struct game *game = app_game(app);
    buffer prompt = {0};
    bool is_at_a_word =
        game && app->views.current != VIEW_MENU && app->reply.kind != REPLY_QUESTION;
    if (is_at_a_word)
        game_say(game, &app->views.seat, TOPIC_PROMPT, &prompt);
    buffer_add(&prompt, "> ");
    char *line = lines_read(source, buffer_text(&prompt));
    buffer_free(&prompt);
    return line;
}

bool plain_run(struct app *app, glyph_set glyphs)
{
    line_source source = lines_open(app->profile.folder);
    app->is_spoken = source.typed;
    respond(app, glyphs);
    if (app->views.current != VIEW_MENU)
        output_line(series_is_running(app_game(app)) ? _("Type a word, ! to skip, or :help.")
                    : app_game(app)                  ? _("Type a word, ? for a hint, or :help.")
                                    : _("Type :grow for the next layer, or :help."),
                    glyphs);
    for (char *line; !app->done && !source.endless && fflush(stdout) == 0 &&
                     (line = read_line(app, &source));) {
        meter shown;
        app->library.watcher = meter_start(&shown, source.typed ? signals_take_interrupt : NULL);
        obey(app, line);
        free(line);
        respond(app, glyphs);
        app->library.watcher = NULL;
    }
    if (app->run.is_on) {
        commands_run(app, "quit");
        respond(app, glyphs);
    }
    lines_close(&source);

    if (source.endless)
        output_note(_("the input is not lines of text: a line may have 4 KiB"));
    else if (ferror(stdin))
        output_note(_("cannot read the input: %s"), strerror(errno));
    return !source.endless && !ferror(stdin);
}
