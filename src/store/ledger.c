#include "config.h"

#include "store/ledger.h"

#include "base/digest.h"
#include "base/memory.h"
#include "base/number.h"
#include "store/archive.h"
#include "store/folders.h"
#include "text/text.h"

#include <dirent.h>
#include <fcntl.h>

/* Reading this many saves takes less time than writing the index again. */
enum { FEW_SAVES = 64, SAVES_PER_REPORT = 256 };

/* One update. Rows of the ledger's index that are still true are flagged, and others are added. */
typedef struct {
    struct ledger *ledger;
    const progress *watcher;
    bool trusts_decided;
    bool *is_true;
    save_index added;
    save_index continued; /* only the names, of the saves that went on in a copy */
    size_t unreadable;
} audit;

static uint64_t name_of(const char *part, const char *name, size_t size)
{
    return digest_bytes(digest_bytes(DIGEST_START, part, strlen(part)), name, size);
}

static void read_afresh(audit *work, const char *place, const char *name, index_row row,
                        bool quietly)
{
    char *path = folders_join(place, name);
    struct transcript transcript;
    failure why;
    if (archive_read(path, &transcript, &why)) {
        row.summary = transcript.summary;
        index_add(&work->added, &row);
        if (work->added.count % SAVES_PER_REPORT == 0)
            progress_report(work->watcher, _("reading saved games"), work->added.count, 0);
    } else if (!quietly && work->unreadable++ == 0) {
        buffer_printf(&work->ledger->problems, _("%s is not counted: %s."), path, why.message);
    }
    transcript_free(&transcript);
    free(path);
}

static void audit_save(audit *work, DIR *files, const char *place, const char *part,
                       const char *name)
{
    const struct ledger *ledger = work->ledger;
    index_row row = {.name = name_of(part, name, strlen(name))};
    const index_row *known = index_find(&ledger->index, row.name);

    if (!known || !known->summary.decided || !work->trusts_decided) {
        struct stat status;
        if (fstatat(dirfd(files), name, &status, 0) != 0 || !S_ISREG(status.st_mode))
            return;
        row.stamp = digest_bytes(archive_changed_at(&status), (const char *)&status.st_size,
                                 sizeof status.st_size);
        known = known && known->stamp == row.stamp ? known : NULL;
    }
    if (known)
        work->is_true[known - ledger->index.rows] = true;
    else
        read_afresh(work, place, name, row, strcmp(part, ARCHIVE_PUT_AWAY) == 0);
}

static void audit_part(audit *work, const char *folder, const char *part)
{
    char *place = folders_join(folder, part);
    DIR *files = opendir(place);
    for (const struct dirent *file; files && (file = readdir(files));) {
        const char *name = file->d_name;
        if (text_ends_with(name, ARCHIVE_SUFFIX))
            audit_save(work, files, place, part, name);
        else if (text_ends_with(name, ARCHIVE_SUFFIX ARCHIVE_CONTINUED))
            index_add(&work->continued,
                      &(index_row){
                          .name = name_of(part, name, strlen(name) - strlen(ARCHIVE_CONTINUED))});
    }
    if (files)
        closedir(files);
    free(place);
}

/* Leaves the index with the true rows and the added ones. Returns how many came or went. */
static size_t settle(audit *work)
{
    save_index *index = &work->ledger->index;
    size_t before = index->count;
    index->count = 0;
    for (size_t i = 0; i < before; i++)
        if (work->is_true[i])
            index->rows[index->count++] = index->rows[i];
    size_t gone = before - index->count;
    for (size_t i = 0; i < work->added.count; i++)
        index_add(index, &work->added.rows[i]);
    if (work->added.count > 0)
        index_sort(index);
    return gone + work->added.count;
}

void ledger_update(struct ledger *ledger, const char *folder, date today, bool audits,
                   const progress *watcher)
{
    if (!folder)
        return;
    if (!ledger->is_loaded)
        ledger->index = index_read(folder);
    ledger->is_loaded = true;
    buffer_truncate(&ledger->problems, 0);
    audit work = {ledger, watcher, !audits,
                  .is_true = memory_new(ledger->index.count, sizeof(bool))};
    for (size_t i = 0; i < ARCHIVE_PARTS; i++)
        audit_part(&work, folder, archive_parts[i]);
    if (settle(&work) > (audits ? 0 : FEW_SAVES))
        index_write(&ledger->index, folder);
    if (work.unreadable > 1)
        buffer_sentence(&ledger->problems, "%s",
                        COUNTED("%s other game cannot be read either.",
                                "%s other games cannot be read either.", work.unreadable - 1));

    index_sort(&work.continued);
    ledger->record.count = 0;
    for (size_t i = 0; i < ledger->index.count; i++)
        if (!index_find(&work.continued, ledger->index.rows[i].name))
            record_add(&ledger->record, ledger->index.rows[i].summary);
    record_tally(&ledger->record, today);
    free(work.is_true);
    free(work.added.rows);
    free(work.continued.rows);
}

void ledger_free(struct ledger *ledger)
{
    record_free(&ledger->record);
    buffer_free(&ledger->problems);
    free(ledger->index.rows);
}
