#include "config.h"

#include "store/archive.h"

#include "base/clock.h"
#include "base/number.h"
#include "puzzle/daily.h"
#include "store/folders.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_LIMIT = 64 << 20 };

static uint64_t changed_at(const struct stat *status)
{
    return (uint64_t)status->st_mtim.tv_sec * 1000000000 + (uint64_t)status->st_mtim.tv_nsec;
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
    buffer_printf(&marker, "%s.continued", path);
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
            out->entries[out->count++] = (archive_entry){path, changed_at(&status)};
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

void archive_list_puzzle(const char *folder, const char *part, uint64_t puzzle,
                         archive_listing *out)
{
    char pattern[24];
    snprintf(pattern, sizeof pattern, "-%016" PRIx64, puzzle);
    archive_list(folder, part, pattern, out);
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
    if (puzzle->source == &daily_source)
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
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(why, "cannot be read (%s)", strerror(errno));
    buffer text = {0};
    char block[BUFSIZ];
    for (size_t size; text.size <= FILE_LIMIT && (size = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add_bytes(&text, block, size);
    bool good;
    if (ferror(file))
        good = FAIL(why, "cannot be read (%s)", strerror(errno));
    else if (text.size > FILE_LIMIT)
        good = FAIL(why, "is too large to be a saved game");
    else
        good = transcript_parse(buffer_text(&text), text.size, transcript, why);
    fclose(file);
    buffer_free(&text);
    return good;
}

static struct record read_attempts(archive_listing all, buffer *problems)
{
    struct record record = {0};
    size_t unread = 0;
    for (size_t i = 0; i < all.count; i++) {
        struct transcript transcript;
        failure why;
        if (archive_read(all.entries[i].path, &transcript, &why))
            record_add(&record, transcript.summary);
        else if (unread++ == 0)
            buffer_printf(problems, "Not counted: %s %s.", all.entries[i].path, why.message);
        transcript_free(&transcript);
    }
    if (unread > 1)
        buffer_printf(problems, " %s cannot be read either.",
                      number_of(unread - 1, "other game").text);
    archive_listing_free(&all);
    return record;
}

attempt archive_standing(const char *folder, uint64_t puzzle)
{
    archive_listing games = {0};
    archive_list_puzzle(folder, ARCHIVE_UNFINISHED, puzzle, &games);
    archive_list_puzzle(folder, ARCHIVE_FINISHED, puzzle, &games);
    buffer problems = {0};
    struct record record = read_attempts(games, &problems);
    record_tally(&record, 0);
    attempt standing = record_standing(&record, puzzle);
    record_free(&record);
    buffer_free(&problems);
    return standing;
}

struct record archive_tally(const char *folder, date today, buffer *problems)
{
    archive_listing games = {0};
    archive_list(folder, ARCHIVE_UNFINISHED, "", &games);
    archive_list(folder, ARCHIVE_FINISHED, "", &games);
    struct record record = read_attempts(games, problems);
    record_tally(&record, today);
    return record;
}
