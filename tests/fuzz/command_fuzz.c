/* Any bytes as lines typed in a game, with each view drawn as the commands leave it. Nothing is
 * recorded and no file can be opened (see no_files.c), so the only packs are the built-in ones. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/reply.h"
#include "ui/plain/plain_views.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Two lines stand for what is not typed: a tab at the end completes, and "spoken" turns the forms
 * for a screen reader on or off. */
static void enter(struct app *app, char *line, buffer *shown)
{
    if (text_ends_with(line, "\t"))
        commands_complete(text_trim(line, "\t"), shown);
    else if (strcmp(line, "spoken") == 0)
        app->is_spoken = !app->is_spoken;
    else if (app->reply.kind == REPLY_QUESTION && (*line == 'y' || *line == 'n') && !line[1])
        commands_answer(app, *line == 'y');
    else if (app->reply.kind == REPLY_REQUEST)
        commands_supply(app, line);
    else
        commands_run(app, line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    buffer copy = {0}, shown = {0};
    buffer_add_bytes(&copy, (const char *)data, size);
    char *text = buffer_take(&copy);
    struct app *app = app_new((struct settings){.seed = memory_copy_text("seed")}, false, NULL);
    assert(!app->profile.folder);
    /* An input that begins with a colon starts with no game. */
    if (*text != ':')
        commands_run(app, "play cold warm");
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
        enter(app, line, &shown);
        buffer_truncate(&shown, 0);
        plain_describe(app, &shown);
    }
    app_free(app);
    buffer_free(&shown);
    free(text);
    return 0;
}
