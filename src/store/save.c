#include "config.h"

#include "store/save.h"

#include "base/number.h"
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
};

save *save_new(const char *folder, uint64_t digest)
{
    save *file = memory_new(1, sizeof *file);
    *file = (save){.folder = memory_copy_text(folder),
                   .descriptor = -1,
                   .digest = digest,
                   .began = moment_now()};
    return file;
}

static void let_go(save *file)
{
    if (file->descriptor >= 0)
        close(file->descriptor);
    file->descriptor = -1;
    free(file->path);
    file->path = NULL;
}

void save_close(save *file)
{
    if (!file)
        return;
    if (file->descriptor >= 0 && file->events_written > 0)
        fsync(file->descriptor);
    let_go(file);
    free(file->replaces);
    free(file->folder);
    free(file);
}

/* A file system without locks is no reason not to save. */
static bool lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

save_opening save_open(const char *folder, const char *path, save **opened, transcript *read,
                       failure *why)
{
    save *file = *opened = save_new(folder, 0);
    file->path = memory_copy_text(path);
    file->descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    bool in_use = file->descriptor >= 0 && !lock(file->descriptor);
    if (!archive_read(path, read, why))
        return SAVE_UNREADABLE;
    file->digest = read->digest;
    file->began = read->summary.began;
    file->ended = read->summary.ended;
    if (in_use)
        let_go(file);
    else if (file->descriptor < 0 || read->cut_short)
        save_branch(file, file->digest);
    return in_use ? SAVE_IN_USE : SAVE_OPENED;
}

void save_branch(save *file, uint64_t digest)
{
    if (file->path)
        file->replaces = memory_copy_text(file->path);
    file->digest = digest;
    let_go(file);
}

void save_resume(save *file, const game *play)
{
    if (!file->path)
        return;
    file->events_written = play->event_count;
    file->result_written = file->ended.microseconds != 0;
    futimens(file->descriptor, NULL);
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
    buffer marker = {0};
    buffer_printf(&marker, "%s" ARCHIVE_CONTINUED, path);
    int descriptor = open(buffer_text(&marker), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor >= 0)
        close(descriptor);
    buffer_free(&marker);
}

static bool create(save *file, const game *play, const buffer *text, failure *why)
{
    buffer path = {0};
    buffer_printf(&path, "%s/" ARCHIVE_UNFINISHED, file->folder);
    if (!folders_make(buffer_text(&path), why)) {
        buffer_free(&path);
        return false;
    }
    buffer_add(&path, "/");
    archive_add_prefix(&path, play->origin);
    buffer_printf(&path, "%" PRIu64 "-%ld", moment_now().microseconds, (long)getpid());
    archive_add_puzzle(&path, play);
    char *draft = memory_copy_text(buffer_text(&path));
    buffer_add(&path, ARCHIVE_SUFFIX);
    file->path = buffer_take(&path);
    file->descriptor = open(draft, O_WRONLY | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    bool made = file->descriptor >= 0 && lock(file->descriptor) && append(file->descriptor, text) &&
                rename(draft, file->path) == 0;
    if (!made) {
        failure_write(why, "cannot write in %s: %s", file->folder, strerror(errno));
        unlink(draft);
        let_go(file);
    } else if (file->replaces) {
        mark_as_continued(file->replaces);
    }
    free(draft);
    return made;
}

/* If this fails the game stays where it was, and its result counts there too. */
static void move_to(save *file, const char *part)
{
    failure why;
    char *place = folders_join(file->folder, part);
    char *path = folders_join(place, strrchr(file->path, '/') + 1);
    if (strcmp(path, file->path) != 0 && folders_make(place, &why) &&
        rename(file->path, path) == 0) {
        free(file->path);
        file->path = memory_copy_text(path);
    }
    free(path);
    free(place);
}

static void add_news(save *file, const game *play, buffer *text)
{
    if (play->decided && !file->ended.microseconds)
        file->ended = moment_now();
    if (!file->path)
        transcript_add_heading(text, play, file->began, file->digest);
    for (size_t i = file->events_written; i <= play->event_count; i++) {
        if (play->decided && !file->result_written &&
            i == NUMBER_MAX(play->deciding_events, file->events_written))
            transcript_add_result(text, play->result, file->ended);
        if (i < play->event_count)
            transcript_add_event(text, play, play->events[i]);
    }
}

bool save_update(save *file, const game *play, failure *why)
{
    buffer text = {0};
    add_news(file, play, &text);
    bool saved = !file->path ? create(file, play, &text, why)
                             : append(file->descriptor, &text) ||
                                   FAIL(why, "cannot write %s: %s", file->path, strerror(errno));
    buffer_free(&text);
    if (!saved)
        return false;
    file->events_written = play->event_count;
    move_to(file, play->phase == PHASE_PLAYING ? ARCHIVE_UNFINISHED : ARCHIVE_FINISHED);
    file->result_written = play->decided;
    return true;
}

void save_set_aside(save *file, const game *play)
{
    if (file->path && play->event_count == 0)
        unlink(file->path);
    else if (file->path && file->result_written)
        move_to(file, ARCHIVE_FINISHED);
}

bool save_is_at(const save *file, const char *path)
{
    return file->path && strcmp(file->path, path) == 0;
}
