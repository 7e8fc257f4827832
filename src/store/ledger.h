/* The record of every saved game, kept in step with the state folder.
 *
 * The saves are the truth. Each update lists them, and reads those that the index does not have as
 * they are now, so a save that is added, changed or removed behind the program's back is noticed.
 */
#ifndef STORE_LEDGER_H
#define STORE_LEDGER_H

#include "base/buffer.h"
#include "base/progress.h"
#include "store/index.h"

/* Zeroed, it has not been updated yet. */
struct ledger {
    struct record record;
    buffer problems; /* a line about the saves that cannot be read, if there are any */
    save_index index;
    bool is_loaded; /* the index has been read */
    bool is_warm;   /* it has been held against every save once in this run */

    /* Set by the caller: among very many saves, a decided one is taken on trust by its name. */
    bool is_hasty;
};

/* `folder` and `watcher` may be NULL. */
void ledger_update(struct ledger *ledger, const char *folder, date today, const progress *watcher);
void ledger_free(struct ledger *ledger);

#endif
