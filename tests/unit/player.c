#include "config.h"

#include "player.h"

#include "app/commands/commands.h"
#include "app/reply.h"
#include "game/ladder/climb.h"
#include "store/archive.h"
#include "store/folders.h"
#include "store/ledger.h"
#include "store/settings.h"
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

void player_solve(struct app *app)
{
    struct game *game = app_game(app);
    word_run way = {0};
    ladders_add_first(board_ladders_between(game->board, climb_current(game), climb_target(game)),
                      &way);
    buffer words = {0};
    for (size_t i = 0; i < way.count; i++)
        buffer_printf(&words, "%sstep %s", i ? ";" : "", board_text(game->board, way.words[i]));
    player_run(app, buffer_text(&words));
    buffer_free(&words);
    free(way.words);
}

void player_copy_saves(const char *name)
{
    buffer path = {0}, text = {0};
    buffer_printf(&path, SOURCE_DIR "/tests/saves/%s", name);
    for (size_t part = 0; part < ARCHIVE_PARTS; part++) {
        archive_listing games = {0};
        archive_list(path.bytes, archive_parts[part], "", &games);
        for (size_t i = 0; i < games.count; i++) {
            buffer copy = {0};
            buffer_printf(&copy, "%s/" PACKAGE "/%s", scratch_folder(), archive_parts[part]);
            ck_assert(folders_make(copy.bytes, &(failure){0}));
            buffer_add(&copy, strrchr(games.entries[i].path, '/'));
            buffer_truncate(&text, 0);
            read_file(games.entries[i].path, &text);
            write_file(copy.bytes, text.bytes, text.size);
            buffer_free(&copy);
        }
        archive_listing_free(&games);
    }
    buffer_free(&path);
    buffer_free(&text);
}

struct record player_record(void)
{
    char *folder = folders_state();
    struct ledger ledger = {0};
    ledger_update(&ledger, folder, moment_now().day, true, NULL);
    ck_assert_str_eq(buffer_text(&ledger.problems), "");
    struct record record = ledger.record;
    record.attempts = NULL;
    ledger_free(&ledger);
    free(folder);
    return record;
}
