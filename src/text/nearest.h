/* The name that a mistyped one was most likely meant to be. */
#ifndef TEXT_NEAREST_H
#define TEXT_NEAREST_H

#include <stddef.h>

/* Zeroed but for `typed`, it has seen no name. */
typedef struct {
    const char *typed;
    const char *best; /* NULL while no name is near enough */
    size_t distance;
} nearest;

void nearest_offer(nearest *search, const char *name);

#endif
