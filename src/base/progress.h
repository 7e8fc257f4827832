/* How long work tells a front end that it is still going, and learns that it should stop. The
 * library never prints; it calls this every few tens of milliseconds, and the front end decides
 * what is worth showing. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include "base/message.h"

#include <stdbool.h>
#include <stdint.h>

/* Work that has gone on this long is worth showing. */
enum { PROGRESS_PATIENCE_MILLISECONDS = 300 };

typedef struct {
    /* `task` is a translated phrase such as "reading words". `total` is 0 when it is not known. */
    void (*report)(void *context, const char *task, uint64_t done, uint64_t total);

    /* Whether the player has asked to stop. Only work that can stop asks. It may be NULL. */
    bool (*is_stopped)(void *context);
    void *context;
} progress;

/* In both, `watcher` may be NULL. */
static inline void progress_report(const progress *watcher, const char *task, uint64_t done,
                                   uint64_t total)
{
    if (watcher)
        watcher->report(watcher->context, task, done, total);
}

/* For a search, which can stop. Once this is false it stays so, until the next command. */
static inline bool progress_goes_on(const progress *watcher)
{
    if (watcher && watcher->is_stopped && watcher->is_stopped(watcher->context))
        return false;
    progress_report(watcher, _("searching"), 0, 0);
    return true;
}

#endif
