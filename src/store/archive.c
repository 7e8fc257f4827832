#include "config.h"

#include "store/archive.h"

#include "base/clock.h"
#include "base/file.h"
#include "puzzle/puzzle.h"
#include "record/record.h"
#include "store/folders.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_LIMIT = 64 << 20 };

const char *const archive_parts[] = {ARCHIVE_UNFINISHED, ARCHIVE_FINISHED, ARCHIVE_PUT_AWAY};

uint64_t archive_changed_at(const struct stat *status)
{
#ifdef HAVE_STRUCT_STAT_ST_MTIM
    struct timespec changed = status->st_mtim;
#else
    struct timespec changed = status->st_mtimespec;
#endif
    return (uint64_t)changed.tv_sec * 1000000000 + (uint64_t)changed.tv_nsec;
}

static int latest_first(const void *left, const void *right)
{
    const archive_entry *a = left, *b = right;
    if (a->changed != b->changed)
        return a->changed < b->changed ? 1 : -1;
    return strcmp(b->path, a->path);
}

static bool is_game_name(const char *name, const char *pattern)
{
    const char *suffix = strrchr(name, '.');
    return suffix && strcmp(suffix, ARCHIVE_SUFFIX) == 0 && strstr(name, pattern);
}

char *archive_marker_of(const char *path)
{
    buffer marker = {0};
    buffer_printf(&marker, "%s" ARCHIVE_CONTINUED, path);
    return buffer_take(&marker);
}

static bool was_continued(const char *path)
{
    char *marker = archive_marker_of(path);
    bool exists = access(marker, F_OK) == 0;
    free(marker);
    return exists;
}

void archive_list(const char *folder, const char *part, const char *pattern, archive_listing *out)
{
    if (!folder)
        return;
    size_t first = out->count;
    char *place = folders_join(folder, part);
    DIR *files = opendir(place);
    for (const struct dirent *file; files && (file = readdir(files));) {
        if (!is_game_name(file->d_name, pattern))
            continue;
        char *path = folders_join(place, file->d_name);
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && !was_continued(path)) {
            MEMORY_RESERVE(out->entries, out->capacity, out->count + 1);
            out->entries[out->count++] = (archive_entry){path, archive_changed_at(&status)};
        } else {
            free(path);
        }
    }
    if (out->count > first)
        qsort(out->entries + first, out->count - first, sizeof *out->entries, latest_first);
    if (files)
        closedir(files);
    free(place);
}

void archive_list_puzzle(const char *folder, uint64_t puzzle, const date *day, archive_listing *out)
{
    char pattern[sizeof(date_text) + 8];
    if (day)
        snprintf(pattern, sizeof pattern, "daily-%s-", date_format(*day).text);
    else
        snprintf(pattern, sizeof pattern, "-%016" PRIx64, puzzle);
    for (size_t i = 0; i < ARCHIVE_PARTS; i++)
        archive_list(folder, archive_parts[i], pattern, out);
}

void archive_listing_free(archive_listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].path);
    free(listing->entries);
    *listing = (archive_listing){0};
}

void archive_add_prefix(buffer *out, const struct puzzle *puzzle)
{
    if (puzzle->source->is_dated)
        buffer_printf(out, "daily-%s-", date_format(puzzle->day).text);
    else
        buffer_add(out, "game-");
}

void archive_add_name(buffer *out, const struct puzzle *puzzle)
{
    archive_add_prefix(out, puzzle);
    buffer_printf(out, "%" PRIu64 "-%ld-%016" PRIx64, clock_wall(), (long)getpid(),
                  puzzle_identify(puzzle));
}

bool archive_read(const char *path, struct transcript *transcript, failure *why)
{
    *transcript = (struct transcript){0};
    buffer text = {0};
    bool good;
    if (!file_read(path, FILE_LIMIT, &text))
        good = FAIL(why, _("it cannot be read (%s)"), strerror(errno));
    else if (text.size > FILE_LIMIT)
        good = FAIL(why, _("it is too large to be a saved game"));
    else
        good = transcript_parse(buffer_text(&text), text.size, transcript, why);
    buffer_free(&text);
    return good;
}

attempt archive_standing(const char *folder, const struct puzzle *asked)
{
    archive_listing games = {0};
    uint64_t puzzle = puzzle_identify(asked);
    archive_list_puzzle(folder, puzzle, asked->source->is_dated ? &asked->day : NULL, &games);
    struct record record = {0};
    for (size_t i = 0; i < games.count; i++) {
        struct transcript transcript;
        failure why;
        if (archive_read(games.entries[i].path, &transcript, &why))
            record_add(&record, transcript.summary);
        transcript_free(&transcript);
    }
    record_tally(&record, 0);
    attempt standing = record_standing(&record, puzzle);
    record_free(&record);
    archive_listing_free(&games);
    return standing;
}

char *archive_move(const char *folder, const char *path, const char *part, failure *why)
{
    char *place = folders_join(folder, part);
    char *moved = folders_join(place, strrchr(path, '/') + 1);
    bool is_there =
        strcmp(moved, path) == 0 ||
        (folders_make(place, why) &&
         (rename(path, moved) == 0 || FAIL(why, _("cannot move %s: %s"), path, strerror(errno))));
    free(place);
    if (!is_there)
        free(moved);
    return is_there ? moved : NULL;
}
