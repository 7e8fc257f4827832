#include "config.h"

#include "app/resume.h"

#include "app/library.h"
#include "app/parked.h"
#include "app/profile.h"
#include "app/reply.h"
#include "app/rival.h"
#include "puzzle/puzzle.h"
#include "store/archive.h"
#include "store/migration.h"
#include "store/replay.h"
#include "store/save.h"

/* A look through saved games for one that will do. */
typedef struct {
    bool same_rules;
    bool even_in_use;
    const struct puzzle *daily; /* if not NULL, a game that is unfinished must have its ends */
    size_t stranded;            /* how many suited, but could not be resumed */
    buffer trouble;             /* what was wrong with the first of those */
} quest;

static const loaded_list *find_list(struct app *app, const struct rules *rules, bool asked_for,
                                    failure *why)
{
    if (!asked_for && !library_find(&app->library, rules) && !library_can_find(rules, why))
        return NULL;
    buffer note = {0};
    const loaded_list *list = library_load(&app->library, rules, &note, why);
    buffer_free(&note);
    if (!list)
        failure_write(why, _("it needs a word list that cannot be read (%s)"), why->message);
    return list;
}

/* One who was playing on other words, or with other moves, expects the same of the next puzzle. */
static void adopt_rules(struct app *app, struct rules rules)
{
    rules.avoid = NULL;
    rules.has_private_files = false;
    rules.family = rules.family || app->settings.rules.family;
    if (rules_equal(&rules, &(struct rules){0}))
        return;
    rules_free(&app->settings.rules);
    app->settings.rules = rules_copy(&rules);
}

static void welcome_back(struct app *app)
{
    const struct game *game = app->profile.game;
    bool is_on = game->phase == PHASE_PLAYING;
    if (is_on && game->event_count > 0)
        buffer_printf(&app->reply.text, "%s ", _("Resumed."));
    app_say(app, is_on ? TOPIC_TASK : TOPIC_ENDING,
            reply_as(&app->reply, is_on ? REPLY_NEWS : REPLY_ENDING));
}

/* Takes over the file on success. */
static bool take_up(struct app *app, const struct transcript *transcript, struct save *save,
                    bool asked_for, failure *why)
{
    const struct rules *rules = &transcript->puzzle.rules;
    const loaded_list *list = find_list(app, rules, asked_for, why);
    struct game *game = list ? replay(transcript, list->table, why) : NULL;
    if (!game)
        return false;

    bool changed = list->digest != transcript->digest;
    if (changed ||
        (game->event_count < transcript->event_count && transcript->version == TRANSCRIPT_VERSION))
        save_branch(save, list->digest);
    if (changed)
        reply_trouble(&app->reply,
                      _("The word list %s has changed since this game was saved, so par may "
                        "differ. Your moves stand."),
                      rules->dict);
    if (transcript->cut_short)
        reply_trouble(&app->reply, _("The saved game was damaged at its last line. It goes on in a "
                                     "copy, without that line."));
    save_resume(save, game);
    app_take_game(app, game, save);
    if (!asked_for && !transcript->puzzle.source->has_own_rules)
        adopt_rules(app, *rules);
    welcome_back(app);
    if (game->puzzle.challenge)
        rival_accept(app, game->puzzle.challenge);
    return true;
}

/* A list with the same words is the same list, whatever it is called now. The game then goes on in
 * a copy, which has the new name. */
static bool is_under_the_settings(struct app *app, struct transcript *transcript, struct save *save)
{
    struct rules *saved = &transcript->puzzle.rules;
    const struct rules *wanted = &app->settings.rules;
    if (!rules_same_play(saved, wanted) || rules_same_source(saved, wanted))
        return rules_equal(saved, wanted);

    failure why;
    const loaded_list *list = library_load(&app->library, wanted, reply_notice(&app->reply), &why);
    if (!list || list->digest != transcript->digest)
        return false;
    rules_free(saved);
    *saved = rules_copy(wanted);
    save_branch(save, list->digest);
    return true;
}

/* A later release may have dealt the date again. A result stands, but a look ahead does not. */
static bool is_of_daily(const struct transcript *transcript, const struct puzzle *daily)
{
    const struct puzzle *saved = &transcript->puzzle;
    return puzzle_is_same(saved, daily) &&
           (transcript->summary.decided ||
            (!transcript->is_only_a_reveal && strcmp(saved->start, daily->start) == 0 &&
             strcmp(saved->goal, daily->goal) == 0));
}

static bool try_resuming(struct app *app, const char *path, quest *wanted)
{
    struct save *save;
    struct transcript transcript;
    failure why;
    save_opening opening = save_open(app->profile.folder, path, &save, &transcript, &why);
    if (opening != SAVE_UNREADABLE) {
        migration_of_list(&transcript);
        migration_of_hunt(&transcript);
    }
    bool suits = opening != SAVE_UNREADABLE &&
                 (!wanted->daily || is_of_daily(&transcript, wanted->daily)) &&
                 (!wanted->same_rules || is_under_the_settings(app, &transcript, save));
    bool available = opening != SAVE_IN_USE || wanted->even_in_use;
    bool resumed = suits && available && take_up(app, &transcript, save, wanted->same_rules, &why);

    if (suits && opening == SAVE_IN_USE) {
        buffer ends = {0};
        puzzle_add_ends(&transcript.puzzle, &ends);
        buffer_printf(reply_notice(&app->reply),
                      resumed ? _("%s is open in another terminal, so this is a copy.")
                              : _("%s is open in another terminal, so this is another game."),
                      ends.bytes);
        buffer_free(&ends);
    } else if (!resumed && (suits || opening == SAVE_UNREADABLE) && wanted->stranded++ == 0) {
        buffer_add(&wanted->trouble, why.message);
    }
    if (!resumed)
        save_close(save);
    transcript_free(&transcript);
    return resumed;
}

static void report_stranded(struct app *app, quest *done)
{
    if (done->stranded == 1)
        reply_trouble(&app->reply,
                      _("A saved game cannot be resumed: %s. Continue, in Home, can put it away."),
                      buffer_text(&done->trouble));
    else if (done->stranded > 1)
        reply_trouble(&app->reply,
                      _("%zu saved games cannot be resumed. Continue, in Home, has them."),
                      done->stranded);
    buffer_free(&done->trouble);
}

/* Takes up the first of the games that will do, and frees the listing. */
static bool resume_first(struct app *app, archive_listing *games, quest wanted)
{
    bool resumed = false;
    for (size_t i = 0; i < games->count && !resumed; i++)
        resumed = try_resuming(app, games->entries[i].path, &wanted);
    report_stranded(app, &wanted);
    archive_listing_free(games);
    return resumed;
}

bool resume_latest(struct app *app, bool same_rules)
{
    archive_listing games = {0};
    archive_list(profile_folder(&app->profile), ARCHIVE_UNFINISHED, "", &games);
    return resume_first(app, &games, (quest){.same_rules = same_rules});
}

bool resume_daily(struct app *app, const struct puzzle *daily)
{
    const struct game *game = app->profile.game;
    if (game && puzzle_is_same(&game->puzzle, daily)) {
        app_explore(app, NULL);
        return true;
    }
    buffer prefix = {0};
    archive_add_prefix(&prefix, daily);
    archive_listing games = {0};
    archive_list(profile_folder(&app->profile), ARCHIVE_FINISHED, buffer_text(&prefix), &games);
    archive_list(profile_folder(&app->profile), ARCHIVE_UNFINISHED, buffer_text(&prefix), &games);
    buffer_free(&prefix);
    return resume_first(app, &games, (quest){.even_in_use = true, .daily = daily});
}

bool resume_unfinished(struct app *app, const struct puzzle *puzzle)
{
    const struct game *game = profile_unfinished_game(&app->profile);
    if (game && puzzle_is_same(&game->puzzle, puzzle)) {
        app_explore(app, NULL);
        return true;
    }
    parked_games parked = parked_list(&app->profile);
    bool resumed = false;
    for (size_t i = 0; i < parked.count && !resumed; i++) {
        const struct puzzle *saved = &parked.games[i].transcript.puzzle;
        resumed = parked.games[i].playable && puzzle_is_same(saved, puzzle) &&
                  rules_equal(&saved->rules, &puzzle->rules) &&
                  resume_file(app, parked.games[i].path);
    }
    parked_free(&parked);
    return resumed;
}

bool resume_file(struct app *app, const char *path)
{
    quest wanted = {.even_in_use = true};
    bool resumed = try_resuming(app, path, &wanted);
    report_stranded(app, &wanted);
    return resumed;
}

bool resume_attempt(struct app *app, uint64_t puzzle, uint64_t began)
{
    archive_listing games = {0};
    attempt standing = record_standing(app_record(app), puzzle);
    archive_list_puzzle(profile_folder(&app->profile), puzzle,
                        standing.is_daily ? &standing.day : NULL, &games);
    const char *path = NULL;
    for (size_t i = 0; i < games.count && !path; i++) {
        struct transcript transcript;
        failure why;
        if (archive_read(games.entries[i].path, &transcript, &why) &&
            (transcript.summary.decided || !standing.decided) &&
            transcript.summary.began.microseconds == began)
            path = games.entries[i].path;
        transcript_free(&transcript);
    }
    bool is_in_hand = path && strcmp(path, save_path(app->profile.save)) == 0;
    if (is_in_hand)
        app_explore(app, NULL);
    bool resumed = is_in_hand || (path && resume_file(app, path));
    archive_listing_free(&games);
    return resumed;
}
