/* The word tables that have been read, kept so that no list is read twice. That matters most for
 * standard input, which cannot be. */
#ifndef APP_LIBRARY_H
#define APP_LIBRARY_H

#include "puzzle/rules.h"

typedef struct volume {
    struct rules source;
    word_table *table;
    uint64_t digest; /* 0 for the built-in list */
    bool is_english;
    struct volume *next;
} volume;

/* Zeroed, it is empty. */
struct library {
    volume *first;
    const progress *watcher; /* or NULL */
};

/* The list that the rules name, if it has been read. */
const volume *library_find(const struct library *library, const struct rules *rules);

/* The same, reading it if need be; see rules_load(). */
const volume *library_load(struct library *library, const struct rules *rules, buffer *note,
                           failure *why);

void library_free(struct library *library);

#endif
