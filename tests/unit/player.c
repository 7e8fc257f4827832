#include "config.h"

#include "player.h"

#include "store/folders.h"
#include "support.h"
#include "ui/plain/plain_views.h"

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

const char *player_read(struct app *app, const char *lines)
{
    static buffer shown;
    player_run(app, lines);
    buffer_truncate(&shown, 0);
    plain_describe(app, &shown);
    return buffer_text(&shown);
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
    struct ledger ledger = {0};
    ledger_update(&ledger, folder, moment_now().day, NULL);
    ck_assert_str_eq(buffer_text(&ledger.problems), "");
    struct record record = ledger.record;
    record.attempts = NULL;
    ledger_free(&ledger);
    free(folder);
    return record;
}
