/* A file of what each save held when it was last read, so that the record need not read thousands
 * again. It is only ever a copy: one that is missing, damaged or from another build reads as empty.
 */
#ifndef STORE_INDEX_H
#define STORE_INDEX_H

#include "record/attempt.h"

typedef struct {
    uint64_t name;  /* a digest of the save's folder and name */
    uint64_t stamp; /* a digest of its size and time of change */
    attempt summary;
} index_row;

/* Zeroed, it is empty. Release it with free(index.rows). */
typedef struct {
    index_row *rows;
    size_t count, capacity;
} save_index;

save_index index_read(const char *folder);

/* The index must be sorted. A failure is not worth telling: the saves are read again next time. */
void index_write(const save_index *index, const char *folder);

void index_add(save_index *index, const index_row *row);
void index_sort(save_index *index);

/* The index must be sorted. NULL when it has no such row. */
index_row *index_find(const save_index *index, uint64_t name);

#endif
