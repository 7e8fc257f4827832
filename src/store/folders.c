#include "config.h"

#include "store/folders.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "text/span.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *folders_join(const char *folder, const char *name)
{
    buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    return buffer_take(&path);
}

static char *locate(const char *variable, const char *under_home, const char *name)
{
    const char *base = getenv(variable);
    if (base && *base == '/')
        return folders_join(base, name);
    const char *home = getenv("HOME");
    struct stat status;
    if (!home || stat(home, &status) != 0 || !S_ISDIR(status.st_mode))
        return NULL;
    buffer path = {0};
    buffer_printf(&path, "%s/%s/%s", home, under_home, name);
    return buffer_take(&path);
}

char *folders_state(void)
{
    return locate("XDG_STATE_HOME", ".local/state", PACKAGE);
}

char *folders_config_file(void)
{
    return locate("XDG_CONFIG_HOME", ".config", PACKAGE "/config");
}

char *folders_system_config_file(void)
{
    const char *list = getenv("XDG_CONFIG_DIRS");
    for (span rest = span_of_text(list && *list ? list : "/etc/xdg"); !span_is_empty(rest);) {
        span folder = span_take_until(&rest, ':');
        buffer path = {0};
        buffer_printf(&path, "%.*s/" PACKAGE "/config", (int)span_size(folder), folder.start);
        if (span_starts(folder, "/") && access(path.bytes, F_OK) == 0)
            return buffer_take(&path);
        buffer_free(&path);
    }
    return NULL;
}

bool folders_make(const char *path, failure *why)
{
    char *part = memory_copy_text(path);
    bool made = true;
    for (size_t end = 0; made && path[end];) {
        end += 1 + strcspn(path + end + 1, "/");
        part[end] = '\0';
        if (mkdir(part, 0700) != 0 && errno != EEXIST)
            made = FAIL(why, "cannot make %s: %s", part, strerror(errno));
        part[end] = path[end];
    }
    free(part);
    return made;
}
