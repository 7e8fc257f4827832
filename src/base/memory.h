/* Allocation that never returns NULL. Running out of memory ends the program, here and only here.
 * Everything allocated here is released with free(). */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

#define ARRAY_LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for `count` items. Pages that are never touched cost nothing. */
void *memory_new(size_t count, size_t size) __attribute__((malloc, returns_nonnull));

/* Like realloc(): the added room is not zeroed. */
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for `needed` items in an array that has room for `*capacity`, at least doubling it. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
    __attribute__((returns_nonnull));

/* memory_grow() for a typed array, with no call when there is room already. */
#define MEMORY_RESERVE(items, capacity, needed)                                                    \
    ((void)((needed) > (capacity) &&                                                               \
            ((items) = memory_grow((items), &(capacity), (needed), sizeof *(items)))))

char *memory_copy_text(const char *text) __attribute__((malloc, returns_nonnull));

/* Names a function to run before the last message, so that the terminal can be restored. */
void memory_before_exit(void (*restore)(void));

_Noreturn void memory_exhausted(void);

#endif
