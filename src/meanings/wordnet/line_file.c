#include "config.h"

#include "meanings/wordnet/line_file.h"

#include "base/buffer.h"
#include "base/number.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

line_file line_file_named(const char *folder, const char *name)
{
    buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    return (line_file){.path = buffer_take(&path)};
}

void line_file_close(line_file *file)
{
    if (file->bytes)
        munmap(file->bytes, file->size);
    free(file->path);
}

static void map(line_file *file)
{
    /* O_NONBLOCK, or a named pipe in the file's place would hang the game. */
    int descriptor = open(file->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return;
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        void *bytes = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
        if (bytes != MAP_FAILED) {
            file->bytes = bytes;
            file->size = (size_t)status.st_size;
        }
    }
    close(descriptor);
}

static span contents(line_file *file)
{
    if (file->path) {
        map(file);
        free(file->path);
        file->path = NULL;
    }
    return span_of(file->bytes ? file->bytes : "", file->size);
}

span line_file_at(line_file *file, size_t offset)
{
    span all = contents(file);
    const char *end =
        offset < span_size(all) ? memchr(all.start + offset, '\n', span_size(all) - offset) : NULL;
    if (!end)
        return span_of("", 0);
    return span_of(all.start + offset, (size_t)(end - all.start) - offset);
}

/* Where the first line that does not sort before `prefix` starts. */
static size_t lower_bound(span all, const char *prefix)
{
    size_t size = strlen(prefix);
    size_t low = 0;
    size_t high = span_size(all);
    while (low < high) {
        size_t start = low + (high - low) / 2;
        while (start > low && all.start[start - 1] != '\n')
            start--;
        span rest = {all.start + start, all.end};
        if (memcmp(rest.start, prefix, NUMBER_MIN(size, span_size(rest))) >= 0) {
            high = start;
        } else {
            span_take_until(&rest, '\n');
            low = span_size(all) - span_size(rest);
        }
    }
    return low;
}

span line_file_find(line_file *file, const char *prefix)
{
    span all = contents(file);
    size_t first = lower_bound(all, prefix);
    size_t end = first;
    for (span line; line = line_file_at(file, end), span_size(line) && span_starts(line, prefix);)
        end += span_size(line) + 1;
    return span_of(all.start + first, end - first);
}
