#include "config.h"

#include "ui/meter.h"

#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

enum { LINE_WIDTH = sizeof(meter_text) - 1 };

enum { INTERVAL_MILLISECONDS = 100 };

meter_text meter_words(const char *task, uint64_t done, uint64_t total, uint64_t milliseconds)
{
    meter_text line;
    if (total > 0)
        snprintf(line.text, sizeof line.text, "%s: %.0f%%", task,
                 100.0 * (double)done / (double)total);
    else
        snprintf(line.text, sizeof line.text, "%s: %.1f s", task, (double)milliseconds / 1000);
    return line;
}

static void report(void *context, const char *task, uint64_t done, uint64_t total)
{
    meter *shown = context;
    uint64_t now = clock_steady();
    if (now < shown->next_showing)
        return;
    fprintf(stderr, "%-*s\r", LINE_WIDTH, meter_words(task, done, total, now - shown->began).text);
    shown->showing = true;
    shown->next_showing = now + INTERVAL_MILLISECONDS;
}

static bool is_stopped(void *context)
{
    meter *shown = context;
    return shown->stopped = shown->stopped || (shown->wants_stop && shown->wants_stop());
}

progress *meter_start(meter *shown, bool (*wants_stop)(void))
{
    uint64_t now = clock_steady();
    *shown = (meter){{report, is_stopped, shown},
                     wants_stop,
                     now,
                     .next_showing = now + PROGRESS_PATIENCE_MILLISECONDS};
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
