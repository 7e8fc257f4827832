#include "config.h"

#include "player.h"

#include "store/archive.h"
#include "store/folders.h"
#include "support.h"

struct app *player_start_with(const char *options)
{
    struct settings settings = {0};
    char *copy = memory_copy_text(options), *rest;
    for (char *value = strtok_r(copy, " ", &rest); value; value = strtok_r(NULL, " ", &rest)) {
        const char *name = strsep(&value, "=");
        failure why;
        ck_assert_msg(settings_set(&settings, name, value, &why), "%s", why.message);
    }
    free(copy);
    setenv("XDG_STATE_HOME", scratch_folder(), 1);
    setenv("XDG_CONFIG_HOME", scratch_folder(), 1);
    return app_new(settings, true, NULL);
}

struct app *player_start(void)
{
    return player_start_with("");
}

const char *player_run(struct app *app, const char *lines)
{
    char *copy = memory_copy_text(lines);
    for (char *rest = copy, *line; (line = strsep(&rest, ";"));) {
        if (strcmp(line, "y") != 0 && strcmp(line, "n") != 0) {
            commands_run(app, line);
            continue;
        }
        ck_assert_msg(app->reply.kind == REPLY_QUESTION, "nothing was asked in '%s'", lines);
        commands_answer(app, *line == 'y');
    }
    free(copy);
    return buffer_text(&app->reply.text);
}

struct app *player_in_game(const char *lines)
{
    struct app *app = player_start();
    player_run(app, "play cold warm");
    player_run(app, lines);
    return app;
}

struct record player_record(void)
{
    char *folder = folders_state();
    buffer problems = {0};
    struct record record = archive_tally(folder, moment_now().day, &problems);
    ck_assert_str_eq(buffer_text(&problems), "");
    free(record.attempts);
    record.attempts = NULL;
    free(folder);
    return record;
}
