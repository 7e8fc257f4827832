/* A series owns its games: what follows an ending, and what is said beside them. A puzzle's source
 * names its series. A new series is such a table, and a row in catalogue.c. */
#ifndef SERIES_SERIES_H
#define SERIES_SERIES_H

#include "game/game.h"
#include "puzzle/generator/request.h"
#include "record/record.h"
#include "series/run.h"

typedef enum {
    NEXT_PUZZLE,
    NEXT_DEALT, /* by the settings */
    NEXT_OWN,   /* the series deals it */
    NEXT_HOME,
    NEXT_REPORT, /* the list of the games of its run */
} next_choice;

/* A line above the board, with a bar between its two texts. Zeroed, there is none. */
typedef struct {
    buffer left, right;
    uint64_t full, filled; /* there is no bar when `full` is 0 */
    bool is_urgent;
    int changes_in; /* the milliseconds until its texts do, or 0 */
} banner;

struct series {
    const char *name;
    bool is_a_lesson; /* its games are not saved, and their results offer nothing more */

    const struct source *source; /* that of its puzzles, if it deals them itself */
    const key_offer *keys;       /* more keys for its board, ending with a NULL name; or NULL */

    /* What comes after a puzzle. With NEXT_PUZZLE it is written to `next`, for the caller to free.
     */
    next_choice (*next)(const struct puzzle *last, const struct record *record,
                        struct puzzle *next);

    /* The rest may be NULL. Its own status line, which no reply covers. */
    void (*describe)(const struct game *game, const struct seat *seat, buffer *out);
    void (*add_banner)(const struct game *game, const struct run *run, banner *out);
    /* What an ending meant for the series. */
    void (*add_verdict)(const struct game *game, const struct run *run, const struct record *record,
                        buffer *out);

    /* What kind of puzzle it would deal next; and the attempt to take up instead, if there is one.
     */
    puzzle_request (*ask)(const struct run *run, const struct record *record);
    const attempt *(*find_left)(const struct record *record);

    /* A series that has this is played in runs. A run's games follow at once, give no help, and are
     * saved only as they end. */
    bool (*run_is_over)(const struct run *run);
};

#endif
