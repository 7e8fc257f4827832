#include "config.h"

#include "words/line_file.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/number.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

excerpt excerpt_take(excerpt *rest, char separator)
{
    excerpt taken = *rest;
    const char *end = memchr(rest->bytes, separator, rest->size);
    if (end)
        taken.size = (size_t)(end - rest->bytes);
    size_t used = taken.size + (end ? 1 : 0);
    *rest = (excerpt){rest->bytes + used, rest->size - used};
    return taken;
}

bool excerpt_is(excerpt text, const char *wanted)
{
    return text.size == strlen(wanted) && excerpt_starts(text, wanted);
}

bool excerpt_starts(excerpt text, const char *prefix)
{
    size_t size = strlen(prefix);
    return text.size >= size && memcmp(text.bytes, prefix, size) == 0;
}

bool excerpt_copy(excerpt text, char *out, size_t room)
{
    if (text.size >= room)
        return false;
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] < ' ' || text.bytes[i] > '~')
            return false;
        out[i] = text.bytes[i];
    }
    out[text.size] = '\0';
    return true;
}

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

static excerpt contents(line_file *file)
{
    if (file->path) {
        map(file);
        free(file->path);
        file->path = NULL;
    }
    return (excerpt){file->bytes ? file->bytes : "", file->size};
}

excerpt line_file_at(line_file *file, size_t offset)
{
    excerpt all = contents(file);
    const char *end =
        offset < all.size ? memchr(all.bytes + offset, '\n', all.size - offset) : NULL;
    if (!end)
        return (excerpt){"", 0};
    return (excerpt){all.bytes + offset, (size_t)(end - all.bytes) - offset};
}

/* Where the first line that does not sort before `prefix` starts. */
static size_t lower_bound(excerpt all, const char *prefix)
{
    size_t size = strlen(prefix);
    size_t low = 0;
    size_t high = all.size;
    while (low < high) {
        size_t start = low + (high - low) / 2;
        while (start > low && all.bytes[start - 1] != '\n')
            start--;
        excerpt rest = {all.bytes + start, all.size - start};
        if (memcmp(rest.bytes, prefix, NUMBER_MIN(size, rest.size)) >= 0) {
            high = start;
        } else {
            excerpt_take(&rest, '\n');
            low = all.size - rest.size;
        }
    }
    return low;
}

excerpt line_file_find(line_file *file, const char *prefix)
{
    excerpt all = contents(file);
    size_t first = lower_bound(all, prefix);
    size_t end = first;
    for (excerpt line; line = line_file_at(file, end), line.size && excerpt_starts(line, prefix);)
        end += line.size + 1;
    return (excerpt){all.bytes + first, end - first};
}
