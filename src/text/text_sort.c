#include "config.h"

#include "text/text_sort.h"

#include "base/memory.h"

#include <string.h>

enum { FEW = 24, BYTE_VALUES = 256 };

/* Strings that agree on their first `depth` bytes. */
typedef struct {
    size_t first, count, depth;
} run;

typedef struct {
    const char *text;
    uint32_t *starts, *spare;
    run *waiting;
    size_t waiting_count, waiting_capacity;
} sorter;

static void put_off(sorter *sort, run later)
{
    MEMORY_RESERVE(sort->waiting, sort->waiting_capacity, sort->waiting_count + 1);
    sort->waiting[sort->waiting_count++] = later;
}

static void insert_each(const sorter *sort, run few)
{
    uint32_t *starts = sort->starts + few.first;
    const char *text = sort->text + few.depth;
    for (size_t i = 1; i < few.count; i++) {
        uint32_t moving = starts[i];
        size_t at = i;
        for (; at > 0 && strcmp(text + starts[at - 1], text + moving) > 0; at--)
            starts[at] = starts[at - 1];
        starts[at] = moving;
    }
}

static void split_by_next_byte(sorter *sort, run many)
{
    uint32_t *starts = sort->starts + many.first;
    const uint8_t *text = (const uint8_t *)sort->text + many.depth;
    size_t places[BYTE_VALUES] = {0};
    for (size_t i = 0; i < many.count; i++)
        places[text[starts[i]]]++;
    for (size_t byte = 0, at = 0; byte < BYTE_VALUES; byte++) {
        size_t count = places[byte];
        if (byte != '\0' && count > 1)
            put_off(sort, (run){many.first + at, count, many.depth + 1});
        places[byte] = at;
        at += count;
    }
    for (size_t i = 0; i < many.count; i++)
        sort->spare[places[text[starts[i]]]++] = starts[i];
    memcpy(starts, sort->spare, many.count * sizeof *starts);
}

/* The strings of a waiting run agree on their first `depth` bytes, none of them NUL, and between
 * them they hold the places where they will end up. So only the order within each run is left to
 * settle, and the runs may be taken in any order. Splitting a run by its next byte keeps this true
 * of each part. A part of one string is done, and so is the part whose byte is NUL: its strings
 * have ended, so they are equal, and nothing reads past them. Every other part is a byte deeper, so
 * the work ends. */
void text_sort(const char *text, uint32_t *starts, size_t count)
{
    sorter sort = {.text = text, .spare = memory_new(count, sizeof *starts)};
    sort.starts = starts;
    put_off(&sort, (run){0, count, 0});
    while (sort.waiting_count > 0) {
        run next = sort.waiting[--sort.waiting_count];
        if (next.count <= FEW)
            insert_each(&sort, next);
        else
            split_by_next_byte(&sort, next);
    }
    free(sort.waiting);
    free(sort.spare);
}
