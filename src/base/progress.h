/* How long work tells a front end that it is still going. The library never prints; it calls
 * this every few tens of milliseconds, and the front end decides what is worth showing. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stdint.h>

typedef struct {
    /* `task` is a phrase such as "reading words". `total` is 0 when it is not known. */
    void (*report)(void *context, const char *task, uint64_t done, uint64_t total);
    void *context;
} progress;

/* `watcher` may be NULL. */
static inline void progress_report(const progress *watcher, const char *task, uint64_t done,
                                   uint64_t total)
{
    if (watcher)
        watcher->report(watcher->context, task, done, total);
}

#endif
