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
static const volume *find_list(app *state, const rules *set, bool asked_for, failure *why)
{
    struct stat status;
    if (set->dict && !asked_for && !library_find(&state->lists, set)) {
        if (strcmp(set->dict, "-") == 0) {
            failure_write(why,
                          "had its word list from standard input (give it again with --dict -)");
            return NULL;
        }
        if (stat(set->dict, &status) != 0 || !S_ISREG(status.st_mode)) {
            failure_write(why, "needs the word list %s, which is gone", set->dict);
            return NULL;
        }
    }
    buffer note = {0};
    const volume *list = library_load(&state->lists, set, &note, why);
    buffer_free(&note);
    if (!list)
        failure_write(why, "needs a word list that cannot be read (%s)", why->message);
    return list;
}

static void welcome_back(app *state)
{
    const game *play = state->play;
    const rules *set = &play->puzzle->rules;
    /* One who was playing in German, or with other moves, expects the same of the next puzzle. */
    if (set->dict || set->moves != MOVES_CHANGE_ONLY) {
        rules_free(&state->options.rules);
        rules kept = *set;
        kept.avoid = NULL;
        state->options.rules = rules_copy(&kept);
    }
    if (play->phase != PHASE_PLAYING) {
        review_describe_ending(play, app_reply(state, REPLY_NEWS));
        return;
    }
    if (play->event_count > 0)
        buffer_add(&state->reply_text, "Resumed. ");
    explain_rule(play->puzzle, app_reply(state, REPLY_NEWS));
}

/* Takes over the file on success. */
static bool take_up(app *state, const transcript *read, save *file, bool asked_for, failure *why)
{
    const volume *list = find_list(state, &read->rules, asked_for, why);
    if (!list)
        return false;
    bool changed = list->digest != read->digest;
    /* The built-in list has no digest, because a later release may correct it. */
    game *play = transcript_replay(read, list->table, changed || !read->rules.dict, why);
    if (!play)
        return false;
    if (changed) {
        save_branch(file, list->digest);
        app_trouble(state,
                    "The word list %s has changed since this game was saved, so par may "
                    "differ. Your moves stand.",
                    read->rules.dict);
    }
    if (read->cut_short)
        app_trouble(state, "The saved game was damaged at its last line. It goes on in a copy, "
                           "without that line.");
    save_resume(file, play);
    app_take_game(state, play, file);
    welcome_back(state);
    return true;
}

static bool try_resuming(app *state, const char *path, terms wanted)
{
    save *file;
    transcript read;
    failure why;
    save_opening opening = save_open(state->folder, path, &file, &read, &why);
    bool suits = opening != SAVE_UNREADABLE &&
                 (!wanted.same_rules || rules_equal(&read.rules, &state->options.rules));
    bool available = opening != SAVE_IN_USE || wanted.even_in_use;
    bool resumed = suits && available && take_up(state, &read, file, wanted.same_rules, &why);
    if (suits && opening == SAVE_IN_USE) {
        buffer_separate(&state->notices, "\n");
        buffer_printf(&state->notices, "%s → ", text_upper(read.start).text);
        buffer_printf(&state->notices, "%s is open in another terminal, so this is %s.",
                      text_upper(read.goal).text, resumed ? "a copy" : "another game");
    } else if (!resumed && (suits || opening == SAVE_UNREADABLE)) {
        app_trouble(state, "A saved game %s. It is left as it is, in %s.", why.message, path);
    }
    if (!resumed)
        save_close(file);
    transcript_free(&read);
    return resumed;
}

static void list_games(const app *state, const char *part, const char *prefix, archive_listing *out)
{
    archive_list(state->recording ? state->folder : NULL, part, prefix, out);
}

/* Takes up the first of the games that will do, and frees the listing. */
static bool resume_first(app *state, archive_listing *games, terms wanted)
{
    bool resumed = false;
    for (size_t i = 0; i < games->count && !resumed; i++)
        resumed = try_resuming(state, games->entries[i].path, wanted);
    archive_listing_free(games);
    return resumed;
}

bool resume_latest(app *state, bool same_rules)
{
    archive_listing games = {0};
    list_games(state, ARCHIVE_UNFINISHED, "", &games);
    return resume_first(state, &games, (terms){.same_rules = same_rules});
}

bool resume_daily(app *state, puzzle_origin origin)
{
    const game *play = state->play;
    if (play && play->origin.kind == PUZZLE_DAILY && play->origin.day == origin.day) {
        app_explore(state, NULL);
        return true;
    }
    buffer prefix = {0};
    archive_add_prefix(&prefix, origin);
    archive_listing games = {0};
    list_games(state, ARCHIVE_FINISHED, buffer_text(&prefix), &games);
    list_games(state, ARCHIVE_UNFINISHED, buffer_text(&prefix), &games);
    buffer_free(&prefix);
    return resume_first(state, &games, (terms){.even_in_use = true});
}

static archive_listing other_games(const app *state)
{
    archive_listing games = {0};
    list_games(state, ARCHIVE_UNFINISHED, "", &games);
    size_t kept = 0;
    for (size_t i = 0; i < games.count; i++) {
        if (state->file && save_is_at(state->file, games.entries[i].path))
            free(games.entries[i].path);
        else
            games.entries[kept++] = games.entries[i];
    }
    games.count = kept;
    return games;
}

size_t resume_list(app *state, buffer *out)
{
    archive_listing games = other_games(state);
    size_t count = games.count;
    for (size_t i = 0; i < count; i++) {
        transcript read;
        failure why;
        buffer_printf(out, "\n%3zu  ", i + 1);
        if (archive_read(games.entries[i].path, &read, &why)) {
            buffer_printf(out, "%s  %s → ", date_format(read.summary.began.day).text,
                          text_upper(read.start).text);
            buffer_printf(out, "%s  ", text_upper(read.goal).text);
            review_describe_origin(read.summary.origin, out);
        } else {
            buffer_printf(out, "%s %s", games.entries[i].path, why.message);
        }
        transcript_free(&read);
    }
    archive_listing_free(&games);
    return count;
}

bool resume_numbered(app *state, size_t number)
{
    archive_listing games = other_games(state);
    bool resumed = number <= games.count && try_resuming(state, games.entries[number - 1].path,
                                                         (terms){.even_in_use = true});
    archive_listing_free(&games);
    return resumed;
}
