#include "config.h"

#include "store/archive.h"

#include "base/number.h"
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

static bool is_game_name(const char *name, const char *prefix)
{
    const char *suffix = strrchr(name, '.');
    return suffix && strcmp(suffix, ARCHIVE_SUFFIX) == 0 &&
           strncmp(name, prefix, strlen(prefix)) == 0;
}

static bool was_continued(const char *path)
{
    buffer marker = {0};
    buffer_printf(&marker, "%s" ARCHIVE_CONTINUED, path);
    bool exists = access(buffer_text(&marker), F_OK) == 0;
    buffer_free(&marker);
    return exists;
}

void archive_list(const char *folder, const char *part, const char *prefix, archive_listing *out)
{
    if (!folder)
        return;
    size_t first = out->count;
    char *place = folders_join(folder, part);
    DIR *files = opendir(place);
    for (const struct dirent *file; files && (file = readdir(files));) {
        char *path = folders_join(place, file->d_name);
        struct stat status;
        if (is_game_name(file->d_name, prefix) && stat(path, &status) == 0 &&
            S_ISREG(status.st_mode) && !was_continued(path)) {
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

void archive_listing_free(archive_listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->entries[i].path);
    free(listing->entries);
    *listing = (archive_listing){0};
}

void archive_add_prefix(buffer *out, puzzle_origin origin)
{
    if (origin.kind == PUZZLE_DAILY)
        buffer_printf(out, "daily-%s-", date_format(origin.day).text);
    else
        buffer_add(out, "game-");
}

void archive_add_puzzle(buffer *out, const struct game *game)
{
    buffer_printf(out, "-%016" PRIx64,
                  record_identify(game_end(game, false), game_end(game, true)));
}

bool archive_has_finished(const char *folder, const struct game *game)
{
    buffer puzzle = {0};
    archive_add_puzzle(&puzzle, game);
    char *place = folders_join(folder, ARCHIVE_FINISHED);
    DIR *files = opendir(place);
    bool found = false;
    for (const struct dirent *file; files && !found && (file = readdir(files));)
        found = strstr(file->d_name, buffer_text(&puzzle)) != NULL;
    if (files)
        closedir(files);
    free(place);
    buffer_free(&puzzle);
    return found;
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

record archive_tally(const char *folder, date today, buffer *problems)
{
    archive_listing all = {0};
    archive_list(folder, ARCHIVE_UNFINISHED, "", &all);
    archive_list(folder, ARCHIVE_FINISHED, "", &all);
    attempt *attempts = memory_new(all.count, sizeof *attempts);
    size_t count = 0, unread = 0;
    for (size_t i = 0; i < all.count; i++) {
        struct transcript transcript;
        failure why;
        if (archive_read(all.entries[i].path, &transcript, &why))
            attempts[count++] = transcript.summary;
        else if (unread++ == 0)
            buffer_printf(problems, "Not counted: %s %s.", all.entries[i].path, why.message);
        transcript_free(&transcript);
    }
    if (unread > 1)
        buffer_printf(problems, " %s cannot be read either.",
                      number_of(unread - 1, "other game").text);
    record tally = record_tally(attempts, count, today);
    free(attempts);
    archive_listing_free(&all);
    return tally;
}
