#include "config.h"

#include "lists/list_bytes.h"

#include "base/memory.h"
#include "base/number.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { KIB = 1024, MIB = 1024 * KIB, PIECE = MIB, WORTH_MAPPING = 128 * KIB };

static bool cannot_read(const list_bytes *input, failure *why)
{
    if (errno == EISDIR)
        return FAIL(why, "%s is a folder: name a file inside it", input->name);
    return FAIL(why, "cannot read %s: %s", input->name, strerror(errno));
}

const char *list_bytes_name(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

bool list_bytes_open(list_bytes *input, const char *path, failure *why)
{
    bool standard = strcmp(path, "-") == 0;
    *input = (list_bytes){
        .name = list_bytes_name(path),
        .descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY),
        .is_standard_input = standard,
    };
    if (input->descriptor < 0)
        return cannot_read(input, why);
    struct stat status;
    if (fstat(input->descriptor, &status) == 0 && S_ISREG(status.st_mode))
        input->file_size = (uint64_t)status.st_size;
    return true;
}

void list_bytes_close(list_bytes *input)
{
    if (!input->is_standard_input)
        close(input->descriptor);
    if (input->mapped)
        munmap((void *)input->bytes.start, span_size(input->bytes));
    buffer_free(&input->room);
}

bool list_bytes_fill(list_bytes *input, size_t size, const progress *watcher, failure *why)
{
    buffer *room = &input->room;
    while (!input->ended && room->size < size) {
        size_t wanted = NUMBER_MIN(size - room->size, PIECE);
        MEMORY_RESERVE(room->bytes, room->capacity, room->size + wanted);
        ssize_t got = read(input->descriptor, room->bytes + room->size, wanted);
        if (got < 0 && errno != EINTR)
            return cannot_read(input, why);
        input->ended = got == 0;
        room->size += (size_t)NUMBER_MAX(got, 0);
        input->bytes = (span){room->bytes, room->bytes + room->size};
        progress_report(watcher, "reading the list", room->size, input->file_size);
    }
    return true;
}

/* Copying a large list into fresh pages takes longer than finding its words. Standard input is
 * never mapped, because it need not be at the start of its file. */
static void map_if_large(list_bytes *input)
{
    if (input->is_standard_input || input->file_size < WORTH_MAPPING)
        return;
    size_t size = (size_t)input->file_size;
    const char *start = mmap(NULL, size, PROT_READ, MAP_PRIVATE, input->descriptor, 0);
    if (start == MAP_FAILED)
        return;
    input->bytes = (span){start, start + size};
    input->mapped = input->ended = true;
}

bool list_bytes_finish(list_bytes *input, size_t limit, const char *what, const progress *watcher,
                       failure *why)
{
    if (!list_bytes_fit(input->name, input->file_size, limit, what, why))
        return false;
    map_if_large(input);
    return list_bytes_fill(input, limit < SIZE_MAX ? limit + 1 : limit, watcher, why) &&
           list_bytes_fit(input->name, span_size(input->bytes), limit, what, why);
}

bool list_bytes_fit(const char *name, uint64_t size, size_t limit, const char *what, failure *why)
{
    if (size <= limit)
        return true;
    size_t unit = limit % MIB == 0 ? MIB : limit % KIB == 0 ? KIB : 1;
    const char *unit_name = unit == MIB ? "MiB" : unit == KIB ? "KiB" : "bytes";
    return FAIL(why, "%s is too large: the limit for %s is %zu %s", name, what, limit / unit,
                unit_name);
}
