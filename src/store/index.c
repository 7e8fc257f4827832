#include "config.h"

#include "store/index.h"

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "store/folders.h"

/* The file is the rows as they are in memory, and then a digest of them. The digest starts from the
 * size of a row and from LAYOUT, which must be raised when a row's fields or meaning change. */
enum { LAYOUT = 5, FILE_LIMIT = 1 << 30 };

static uint64_t digest_of(const char *rows, size_t size)
{
    return digest_bytes(DIGEST_START + (LAYOUT << 16) + sizeof(index_row), rows, size);
}

save_index index_read(const char *folder)
{
    char *path = folders_join(folder, "index");
    buffer bytes = {0};
    uint64_t digest;
    save_index index = {0};
    if (file_read(path, FILE_LIMIT, &bytes) && bytes.size % sizeof(index_row) == sizeof digest) {
        size_t size = bytes.size - sizeof digest;
        memcpy(&digest, bytes.bytes + size, sizeof digest);
        if (digest == digest_of(bytes.bytes, size)) {
            index.count = index.capacity = size / sizeof(index_row);
            index.rows = (void *)buffer_take(&bytes);
        }
    }
    buffer_free(&bytes);
    free(path);
    return index;
}

void index_write(const save_index *index, const char *folder)
{
    buffer bytes = {0};
    buffer_add_bytes(&bytes, (const char *)index->rows, index->count * sizeof *index->rows);
    uint64_t digest = digest_of(bytes.bytes, bytes.size);
    buffer_add_bytes(&bytes, (const char *)&digest, sizeof digest);
    char *path = folders_join(folder, "index");
    failure why;
    file_replace(path, bytes.bytes, bytes.size, &why);
    free(path);
    buffer_free(&bytes);
}

void index_add(save_index *index, const index_row *row)
{
    MEMORY_RESERVE(index->rows, index->capacity, index->count + 1);
    index->rows[index->count++] = *row;
}

static int by_name(const void *left, const void *right)
{
    const index_row *a = left, *b = right;
    return (a->name > b->name) - (a->name < b->name);
}

void index_sort(save_index *index)
{
    if (index->count > 0)
        qsort(index->rows, index->count, sizeof *index->rows, by_name);
}

index_row *index_find(const save_index *index, uint64_t name)
{
    if (index->count == 0)
        return NULL;
    return bsearch(&(index_row){.name = name}, index->rows, index->count, sizeof *index->rows,
                   by_name);
}
