#include "config.h"

#include "base/memory.h"

#include "base/message.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void (*before_exit)(void);

void memory_before_exit(void (*restore)(void))
{
    before_exit = restore;
}

void memory_exhausted(void)
{
    if (before_exit)
        before_exit();
    fprintf(stderr, PACKAGE ": %s\n", _("out of memory"));
    exit(2);
}

static void *checked(void *memory)
{
    if (!memory)
        memory_exhausted();
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    if (count > SIZE_MAX / size)
        memory_exhausted();
    return checked(realloc(items, count ? count * size : 1));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    size_t doubled = *capacity < 8 ? 16 : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, size);
}

char *memory_copy_text(const char *text)
{
    return checked(strdup(text));
}
