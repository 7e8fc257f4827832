/* Shows the progress of long work on standard error, if that is a terminal. */
#ifndef UI_METER_H
#define UI_METER_H

#include "base/progress.h"

typedef struct {
    progress watcher;
    bool (*wants_stop)(void);
    uint64_t began, next_showing; /* as clock_steady() counts */
    bool showing, stopped;
} meter;

typedef struct {
    char text[40];
} meter_text;

/* "reading words: 45%", or where the total is not known, "searching: 1.5 s". */
meter_text meter_words(const char *task, uint64_t done, uint64_t total, uint64_t milliseconds);

/* Returns what to pass to the work; NULL when there is no terminal to show it on. `wants_stop` may
 * be NULL. */
progress *meter_start(meter *shown, bool (*wants_stop)(void));

/* Wipes the line, before anything else is printed. Takes what meter_start() returned. */
void meter_clear(const progress *watcher);

#endif
