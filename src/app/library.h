/* The word tables that have been read, and WordNet. No list is read twice, which matters most for
 * standard input, since it cannot be. */
#ifndef APP_LIBRARY_H
#define APP_LIBRARY_H

#include "base/progress.h"
#include "meanings/definitions.h"
#include "meanings/meanings.h"
#include "puzzle/board.h"
#include "words/word_table.h"

typedef struct loaded_list {
    struct rules source;
    word_table *table;
    uint64_t digest; /* 0 for a built-in list */
    struct meanings meanings;
    struct loaded_list *next;
} loaded_list;

struct library {
    loaded_list *first;
    struct board *spare;     /* a board that is done with, kept for the steps that it has stored */
    const progress *watcher; /* NULL when nobody watches */
    definitions *wordnet;    /* NULL when it is not installed */
    failure no_wordnet;      /* what to say then */
};

struct library library_new(const progress *watcher);
void library_free(struct library *library);

/* The list that the rules name, if it has been read. */
const loaded_list *library_find(const struct library *library, const struct rules *rules);

/* Whether a saved game's list is there to be read, without waiting on a terminal or a pipe. */
bool library_can_find(const struct rules *rules, failure *why);

/* The list that the rules name, read if need be; see loading_table(). */
const loaded_list *library_load(struct library *library, const struct rules *rules, buffer *note,
                                failure *why);

/* Takes over a table that was read elsewhere, as the list that the rules name. */
const loaded_list *library_add(struct library *library, const struct rules *rules,
                               word_table *table);

/* A board with no ends, for the caller to own. NULL when the list cannot be read. */
struct board *library_lend_board(struct library *library, const struct rules *rules, buffer *note,
                                 failure *why);

/* Takes over a board, which may be NULL. */
void library_return_board(struct library *library, struct board *board);

/* What may be said of a board's words. */
struct meanings library_meanings(const struct library *library, const struct board *board);

#endif
