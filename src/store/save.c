#include "config.h"

#include "store/save.h"

#include "base/number.h"
#include "game/game.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/source.h"
#include "store/archive.h"
#include "store/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

struct save {
    char *folder;
    char *path;     /* NULL until there is a file of our own */
    char *replaces; /* the file that ours is a copy of, until ours exists */
    int descriptor;
    uint64_t digest;
    moment began, ended;
    size_t events_written;
    bool result_written;
    bool owes_challenge; /* the game has been given one since the last update */
    bool is_old;         /* the file has an earlier format, so any new event goes in a copy */
};

struct save *save_new(const char *folder, uint64_t digest)
{
    struct save *save = memory_new(1, sizeof *save);
    *save = (struct save){.folder = memory_copy_text(folder),
                          .descriptor = -1,
                          .digest = digest,
                          .began = moment_now()};
    return save;
}

/* The next update writes the whole game, to a new file. */
static void let_go(struct save *save)
{
    if (save->descriptor >= 0)
        close(save->descriptor);
    save->descriptor = -1;
    free(save->path);
    save->path = NULL;
    save->events_written = 0;
    save->result_written = save->is_old = false;
}

void save_close(struct save *save)
{
    if (!save)
        return;
    if (save->descriptor >= 0 && save->events_written > 0)
        fsync(save->descriptor);
    let_go(save);
    free(save->replaces);
    free(save->folder);
    free(save);
}

/* A file system without locks is no reason not to save. */
static bool lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

save_opening save_open(const char *folder, const char *path, struct save **opened,
                       struct transcript *transcript, failure *why)
{
    struct save *save = *opened = save_new(folder, 0);
    save->path = memory_copy_text(path);
    save->descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    bool in_use = save->descriptor >= 0 && !lock(save->descriptor);
    if (!archive_read(path, transcript, why))
        return SAVE_UNREADABLE;
    save->is_old = transcript->version < TRANSCRIPT_VERSION;
    save->digest = transcript->digest;
    save->began = transcript->summary.began;
    save->ended = transcript->summary.ended;
    if (in_use)
        let_go(save);
    else if (save->descriptor < 0 || transcript->cut_short)
        save_branch(save, save->digest);
    return in_use ? SAVE_IN_USE : SAVE_OPENED;
}

void save_branch(struct save *save, uint64_t digest)
{
    if (save->path) {
        free(save->replaces);
        save->replaces = memory_copy_text(save->path);
    }
    save->digest = digest;
    let_go(save);
}

void save_note_challenge(struct save *save)
{
    if (save)
        save->owes_challenge = true;
}

void save_resume(struct save *save, const struct game *game)
{
    if (!save->path)
        return;
    save->events_written = game->event_count;
    save->result_written = save->ended.microseconds != 0;
    futimens(save->descriptor, NULL);
}

/* All or nothing, so that a full disk leaves no half of a line. */
static bool append(int descriptor, const buffer *text)
{
    off_t before = lseek(descriptor, 0, SEEK_END);
    for (size_t done = 0; done < text->size;) {
        ssize_t written = write(descriptor, text->bytes + done, text->size - done);
        if (written < 0 && errno != EINTR) {
            int cause = errno;
            if (done == 0 || ftruncate(descriptor, before) == 0)
                errno = cause;
            return false;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

static void mark_as_continued(const char *path)
{
    char *marker = archive_marker_of(path);
    int descriptor = open(marker, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor >= 0)
        close(descriptor);
    free(marker);
}

static bool create(struct save *save, const char *part, const struct puzzle *puzzle,
                   const buffer *text, failure *why)
{
    buffer path = {0};
    buffer_printf(&path, "%s/%s", save->folder, part);
    if (!folders_make(buffer_text(&path), why)) {
        buffer_free(&path);
        return false;
    }
    buffer_add(&path, "/");
    archive_add_name(&path, puzzle);
    char *draft = memory_copy_text(buffer_text(&path));
    buffer_add(&path, ARCHIVE_SUFFIX);
    save->path = buffer_take(&path);
    save->descriptor = open(draft, O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    bool made = save->descriptor >= 0 && lock(save->descriptor) && append(save->descriptor, text) &&
                rename(draft, save->path) == 0;
    if (!made) {
        failure_write(why, _("cannot write in %s: %s"), save->folder, strerror(errno));
        unlink(draft);
        let_go(save);
    } else if (save->replaces) {
        mark_as_continued(save->replaces);
    }
    free(draft);
    return made;
}

/* If this fails the game stays where it was, and its result counts there too. */
static void move_to(struct save *save, const char *part)
{
    failure why;
    char *path = archive_move(save->folder, save->path, part, &why);
    if (path) {
        free(save->path);
        save->path = path;
    }
}

static void add_news(struct save *save, const struct game *game, buffer *text)
{
    if (game_is_decided(game) && !save->ended.microseconds)
        save->ended = (moment){game->events[game->deciding_events - 1].when, moment_now().day};
    if (!save->path)
        transcript_add_heading(text, &game->puzzle, save->began, save->digest);
    if (game->puzzle.challenge && (!save->path || save->owes_challenge))
        transcript_add_challenge(text, game->puzzle.challenge);
    for (size_t i = save->events_written; i <= game->event_count; i++) {
        if (game_is_decided(game) && !save->result_written &&
            i == NUMBER_MAX(game->deciding_events, save->events_written))
            transcript_add_result(text, game->result, save->ended);
        if (i < game->event_count)
            transcript_add_game_event(text, game, i);
    }
}

static bool has_lost_its_file(const struct save *save)
{
    return save->path && access(save->path, F_OK) != 0 && errno == ENOENT;
}

bool save_update(struct save *save, const struct game *game, failure *why)
{
    if (has_lost_its_file(save))
        let_go(save);
    if (save->is_old && (game->event_count > save->events_written || save->owes_challenge))
        save_branch(save, save->digest);
    buffer text = {0};
    add_news(save, game, &text);
    bool saved = !save->path ? create(save, ARCHIVE_UNFINISHED, &game->puzzle, &text, why)
                             : append(save->descriptor, &text) ||
                                   FAIL(why, _("cannot write %s: %s"), save->path, strerror(errno));
    buffer_free(&text);
    if (!saved)
        return false;
    save->events_written = game->event_count;
    save->owes_challenge = false;
    move_to(save, game->phase == PHASE_PLAYING ? ARCHIVE_UNFINISHED : ARCHIVE_FINISHED);
    save->result_written = game_is_decided(game);
    return true;
}

bool save_reveal(const char *folder, const struct puzzle *puzzle, failure *why)
{
    struct save *save = save_new(folder, 0);
    struct puzzle pair =
        puzzle_identify(puzzle) != puzzle_identify_pair(puzzle->start, puzzle->goal)
            ? puzzle_copy(puzzle)
            : puzzle_of(&own_source, puzzle->start, puzzle->goal, &(struct rules){0});
    buffer text = {0};
    transcript_add_heading(&text, &pair, save->began, 0);
    transcript_add_event(&text, (event){EVENT_REVEAL, .when = save->began.microseconds}, NULL);
    bool saved = create(save, ARCHIVE_FINISHED, &pair, &text, why);
    buffer_free(&text);
    puzzle_free(&pair);
    save_close(save);
    return saved;
}

void save_set_aside(struct save *save, const struct game *game)
{
    if (save->path && game->event_count == 0 && !game->puzzle.rating)
        unlink(save->path);
    else if (save->path && save->result_written)
        move_to(save, ARCHIVE_FINISHED);
}

const char *save_path(const struct save *save)
{
    return save && save->path ? save->path : "";
}

uint64_t save_began(const struct save *save)
{
    return save ? save->began.microseconds : 0;
}
