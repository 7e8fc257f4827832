/* A series owns its games: what follows an ending, and what is said beside them. A puzzle's source
 * names its series. A new series is such a table, and a row in catalogue.c. */
#ifndef SERIES_SERIES_H
#define SERIES_SERIES_H

#include "game/game.h"
#include "record/record.h"

typedef enum { NEXT_PUZZLE, NEXT_DEALT, NEXT_HOME } next_choice;

struct series {
    const char *name;
    bool is_a_lesson; /* its games are not saved, and their results offer nothing more */

    /* What comes after a puzzle. With NEXT_PUZZLE it is written to `next`, for the caller to free.
     */
    next_choice (*next)(const struct puzzle *last, const struct record *record,
                        struct puzzle *next);

    /* Its own status line, which no reply covers. It may be NULL. */
    void (*describe)(const struct game *game, const struct seat *seat, buffer *out);
};

#endif
