#include "config.h"

#include "base/file.h"

#include "base/message.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_read(const char *path, size_t limit, buffer *out)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char block[BUFSIZ];
    for (size_t size; out->size <= limit && (size = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add_bytes(out, block, size);
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    errno = cause;
    return cause == 0;
}

static bool write_draft(const char *draft, const char *target, const char *bytes, size_t size)
{
    struct stat old;
    bool exists = stat(target, &old) == 0;
    if (exists && access(target, W_OK) != 0)
        return false;
    FILE *file = fopen(draft, "wbx");
    if (!file)
        return false;
    bool written = (!exists || fchmod(fileno(file), old.st_mode & 0777) == 0) &&
                   fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   fsync(fileno(file)) == 0;
    return fclose(file) == 0 && written;
}

/* Unlike realpath(), it follows a link to a file that is not there yet. */
static char *follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    buffer whole = {0};
    buffer_add(&whole, path);
    char target[PATH_MAX];
    ssize_t size;
    for (int i = 0; i < MOST_LINKS && (size = readlink(whole.bytes, target, sizeof target)) > 0;
         i++) {
        const char *slash = strrchr(whole.bytes, '/');
        buffer_truncate(&whole, slash && *target != '/' ? (size_t)(slash + 1 - whole.bytes) : 0);
        buffer_add_bytes(&whole, target, (size_t)size);
    }
    return buffer_take(&whole);
}

bool file_replace(const char *path, const char *bytes, size_t size, failure *why)
{
    char *target = follow_links(path);
    buffer draft = {0};
    buffer_printf(&draft, "%s.%ld.new", target, (long)getpid());
    bool replaced =
        (write_draft(draft.bytes, target, bytes, size) && rename(draft.bytes, target) == 0) ||
        FAIL(why, _("cannot write %s: %s"), path, strerror(errno));
    if (!replaced)
        unlink(draft.bytes);
    buffer_free(&draft);
    free(target);
    return replaced;
}
