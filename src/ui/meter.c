#include "config.h"

#include "ui/meter.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { LINE_WIDTH = 39 };

static const double patience = 0.5, interval = 0.1;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void report(void *context, const char *task, uint64_t done, uint64_t total)
{
    meter *shown = context;
    if (now() < shown->next_showing)
        return;
    char line[LINE_WIDTH + 1];
    if (total > 0)
        snprintf(line, sizeof line, "%s: %.0f%%", task, 100.0 * (double)done / (double)total);
    else
        snprintf(line, sizeof line, "%s...", task);
    fprintf(stderr, "%-*s\r", LINE_WIDTH, line);
    shown->showing = true;
    shown->next_showing = now() + interval;
}

progress *meter_start(meter *shown)
{
    *shown = (meter){{report, shown}, now() + patience, false};
    return isatty(STDERR_FILENO) ? &shown->watcher : NULL;
}

void meter_clear(const progress *watcher)
{
    meter *shown = watcher ? watcher->context : NULL;
    if (shown && shown->showing) {
        fprintf(stderr, "%*s\r", LINE_WIDTH, "");
        shown->showing = false;
    }
}
