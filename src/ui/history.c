#include "config.h"

#include "ui/history.h"

#include "store/folders.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <readline/history.h>

enum { LINES_KEPT = 500 };

static const char *home;
static char *path;

void history_open(const char *folder)
{
    home = folder;
    path = folder ? folders_join(folder, "history") : NULL;
    if (path)
        read_history(path);
}

void history_remember(const char *line)
{
    const HIST_ENTRY *last = history_get(history_base + history_length - 1);
    if (!*line || (last && strcmp(last->line, line) == 0))
        return;
    add_history(line);
    failure why;
    if (!path || !folders_make(home, &why))
        return;
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file >= 0 && close(file) == 0)
        append_history(1, path);
}

void history_close(void)
{
    if (path && history_length > 2 * LINES_KEPT)
        history_truncate_file(path, LINES_KEPT);
    free(path);
    path = NULL;
}
