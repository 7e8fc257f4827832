/* Any bytes as lines typed in a game, with each view drawn as the commands leave it. */
#include "config.h"

#include "app/commands.h"
#include "ui/plain/plain_views.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    buffer copy = {0}, shown = {0};
    buffer_add_bytes(&copy, (const char *)data, size);
    char *text = buffer_take(&copy);
    struct app *app =
        app_new((struct settings){.rules.size = LIST_EVERYDAY, .seed = memory_copy_text("seed")},
                false, NULL);
    commands_run(app, "play cold warm");
    for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
        commands_complete(line, &shown);
        if (app->reply.kind == REPLY_QUESTION && strcmp(line, "y") == 0)
            commands_answer(app, true);
        else
            commands_run(app, line);
        buffer_truncate(&shown, 0);
        plain_describe(app, &shown);
    }
    app_free(app);
    buffer_free(&shown);
    free(text);
    return 0;
}
