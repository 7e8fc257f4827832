/* Shows the progress of long work on standard error, if that is a terminal, once the work has
 * taken half a second. */
#ifndef UI_METER_H
#define UI_METER_H

#include "base/progress.h"

#include <stdbool.h>

typedef struct {
    progress watcher;
    double next_showing; /* in seconds */
    bool showing;
} meter;

typedef struct {
    char text[40];
} meter_text;

/* "reading words: 45%" */
meter_text meter_words(const char *task, uint64_t done, uint64_t total);

/* Returns what to pass to the work; NULL when there is no terminal to show it on. */
progress *meter_start(meter *shown);

/* Wipes the line, before anything else is printed. Takes what meter_start() returned. */
void meter_clear(const progress *watcher);

#endif
