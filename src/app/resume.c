#include "config.h"

#include "app/resume.h"

#include "game/review.h"
#include "puzzle/explain.h"

#include <sys/stat.h>

typedef struct {
    bool same_rules;
    bool even_in_use;
} terms;

/* A saved game never makes the program wait on a terminal or a pipe for its list. */
static const volume *find_list(struct app *app, const struct rules *rules, bool asked_for,
                               failure *why)
{
    struct stat status;
    if (rules->dict && !asked_for && !library_find(&app->library, rules)) {
        if (strcmp(rules->dict, "-") == 0) {
            failure_write(why,
                          "had its word list from standard input (give it again with --dict -)");
            return NULL;
        }
        if (stat(rules->dict, &status) != 0 || !S_ISREG(status.st_mode)) {
            failure_write(why, "needs the word list %s, which is gone", rules->dict);
            return NULL;
        }
    }
    buffer note = {0};
    const volume *list = library_load(&app->library, rules, &note, why);
    buffer_free(&note);
    if (!list)
        failure_write(why, "needs a word list that cannot be read (%s)", why->message);
    return list;
}

static void welcome_back(struct app *app)
{
    const struct game *game = app->game;
    const struct rules *rules = &game->board->rules;
    /* One who was playing in German, or with other moves, expects the same of the next puzzle. */
    if (rules->dict || rules->moves != MOVES_CHANGE_ONLY) {
        rules_free(&app->settings.rules);
        struct rules kept = *rules;
        kept.avoid = NULL;
        app->settings.rules = rules_copy(&kept);
    }
    if (game->phase != PHASE_PLAYING) {
        review_describe_ending(game, app_reply(app, REPLY_NEWS));
        return;
    }
    if (game->event_count > 0)
        buffer_add(&app->reply_text, "Resumed. ");
    explain_rule(game->board, app_reply(app, REPLY_NEWS));
}

/* Takes over the file on success. */
static bool take_up(struct app *app, const struct transcript *transcript, struct save *save,
                    bool asked_for, failure *why)
{
    const volume *list = find_list(app, &transcript->rules, asked_for, why);
    if (!list)
        return false;
    bool changed = list->digest != transcript->digest;
    /* The built-in list has no digest, because a later release may correct it. */
    struct game *game =
        transcript_replay(transcript, list->table, changed || !transcript->rules.dict, why);
    if (!game)
        return false;
    if (changed) {
        save_branch(save, list->digest);
        app_trouble(app,
                    "The word list %s has changed since this game was saved, so par may "
                    "differ. Your moves stand.",
                    transcript->rules.dict);
    }
    if (transcript->cut_short)
        app_trouble(app, "The saved game was damaged at its last line. It goes on in a copy, "
                         "without that line.");
    save_resume(save, game);
    app_take_game(app, game, save);
    welcome_back(app);
    return true;
}

static bool try_resuming(struct app *app, const char *path, terms wanted)
{
    struct save *save;
    struct transcript transcript;
    failure why;
    save_opening opening = save_open(app->folder, path, &save, &transcript, &why);
    bool suits = opening != SAVE_UNREADABLE &&
                 (!wanted.same_rules || rules_equal(&transcript.rules, &app->settings.rules));
    bool available = opening != SAVE_IN_USE || wanted.even_in_use;
    bool resumed = suits && available && take_up(app, &transcript, save, wanted.same_rules, &why);
    if (suits && opening == SAVE_IN_USE) {
        buffer_separate(&app->notices, "\n");
        buffer_printf(&app->notices, "%s → ", text_upper(transcript.start).text);
        buffer_printf(&app->notices, "%s is open in another terminal, so this is %s.",
                      text_upper(transcript.goal).text, resumed ? "a copy" : "another game");
    } else if (!resumed && (suits || opening == SAVE_UNREADABLE)) {
        app_trouble(app, "A saved game %s. It is left as it is, in %s.", why.message, path);
    }
    if (!resumed)
        save_close(save);
    transcript_free(&transcript);
    return resumed;
}

static void list_games(const struct app *app, const char *part, const char *prefix,
                       archive_listing *out)
{
    archive_list(app->recording ? app->folder : NULL, part, prefix, out);
}

/* Takes up the first of the games that will do, and frees the listing. */
static bool resume_first(struct app *app, archive_listing *games, terms wanted)
{
    bool resumed = false;
    for (size_t i = 0; i < games->count && !resumed; i++)
        resumed = try_resuming(app, games->entries[i].path, wanted);
    archive_listing_free(games);
    return resumed;
}

bool resume_latest(struct app *app, bool same_rules)
{
    archive_listing games = {0};
    list_games(app, ARCHIVE_UNFINISHED, "", &games);
    return resume_first(app, &games, (terms){.same_rules = same_rules});
}

bool resume_daily(struct app *app, puzzle_origin origin)
{
    const struct game *game = app->game;
    if (game && game->origin.kind == PUZZLE_DAILY && game->origin.day == origin.day) {
        app_explore(app, NULL);
        return true;
    }
    buffer prefix = {0};
    archive_add_prefix(&prefix, origin);
    archive_listing games = {0};
    list_games(app, ARCHIVE_FINISHED, buffer_text(&prefix), &games);
    list_games(app, ARCHIVE_UNFINISHED, buffer_text(&prefix), &games);
    buffer_free(&prefix);
    return resume_first(app, &games, (terms){.even_in_use = true});
}

static archive_listing other_games(const struct app *app)
{
    archive_listing games = {0};
    list_games(app, ARCHIVE_UNFINISHED, "", &games);
    size_t kept = 0;
    for (size_t i = 0; i < games.count; i++) {
        if (app->save && save_is_at(app->save, games.entries[i].path))
            free(games.entries[i].path);
        else
            games.entries[kept++] = games.entries[i];
    }
    games.count = kept;
    return games;
}

size_t resume_list(struct app *app, buffer *out)
{
    archive_listing games = other_games(app);
    size_t count = games.count;
    for (size_t i = 0; i < count; i++) {
        struct transcript transcript;
        failure why;
        buffer_printf(out, "\n%3zu  ", i + 1);
        if (archive_read(games.entries[i].path, &transcript, &why)) {
            buffer_printf(out, "%s  %s → ", date_format(transcript.summary.began.day).text,
                          text_upper(transcript.start).text);
            buffer_printf(out, "%s  ", text_upper(transcript.goal).text);
            review_describe_origin(transcript.summary.origin, out);
        } else {
            buffer_printf(out, "%s %s", games.entries[i].path, why.message);
        }
        transcript_free(&transcript);
    }
    archive_listing_free(&games);
    return count;
}

bool resume_numbered(struct app *app, size_t number)
{
    archive_listing games = other_games(app);
    bool resumed = number <= games.count &&
                   try_resuming(app, games.entries[number - 1].path, (terms){.even_in_use = true});
    archive_listing_free(&games);
    return resumed;
}
