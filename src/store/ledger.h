/* The record of every saved game, kept in step with the state folder.
 *
 * The saves are the truth. Each update lists them, and reads those that the index does not have as
 * they are now. Playing on does not change a result, so only an audit looks at a decided save
 * again. */
#ifndef STORE_LEDGER_H
#define STORE_LEDGER_H

#include "base/buffer.h"
#include "base/progress.h"
#include "record/record.h"
#include "store/index.h"

/* Zeroed, it has not been updated yet. */
struct ledger {
    struct record record;
    buffer problems; /* a line about the saves that cannot be read, if there are any */
    save_index index;
    bool is_loaded; /* the index has been read */
};

/* `folder` and `watcher` may be NULL. */
void ledger_update(struct ledger *ledger, const char *folder, date today, bool audits,
                   const progress *watcher);
void ledger_free(struct ledger *ledger);

#endif
