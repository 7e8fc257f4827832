#include "config.h"

#include "ui/meter.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { LINE_WIDTH = sizeof(meter_text) - 1 };

static const double patience = 0.5, interval = 0.1;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

meter_text meter_words(const char *task, uint64_t done, uint64_t total)
{
    meter_text line;
    if (total > 0)
        snprintf(line.text, sizeof line.text, "%s: %.0f%%", task,
                 100.0 * (double)done / (double)total);
    else
        snprintf(line.text, sizeof line.text, "%s...", task);
    return line;
}

static void report(void *context, const char *task, uint64_t done, uint64_t total)
{
    meter *shown = context;
    if (now() < shown->next_showing)
        return;
    fprintf(stderr, "%-*s\r", LINE_WIDTH, meter_words(task, done, total).text);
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
