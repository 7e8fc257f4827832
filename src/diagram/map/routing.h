/* Finds lines for the steps between two columns, so that following them right, up or down from a
 * word reaches exactly its next words.
 *
 * A wire runs along a row and owes a set of the next column's words. The gap is a series of tracks,
 * and on a track a joint is a vertical line, by which every wire that enters reaches every wire
 * that leaves. So a joint takes only wires that owe the same, and shares that set out among those
 * that leave. What a word's wires owe together then never changes, and the routing is done when
 * each row owes only the word that stands at its end. A wire that a joint merely passes is crossed.
 */
#ifndef DIAGRAM_MAP_ROUTING_H
#define DIAGRAM_MAP_ROUTING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Rows, and the words on them, are bits of one number. */
typedef uint64_t row_set;
enum { ROUTING_ROWS = 64, ROUTING_MOST_JOINTS = 160 };

static inline row_set row_bit(int row)
{
    return (row_set)1 << row;
}

/* The set is not empty. */
static inline int rows_first(row_set rows)
{
    return __builtin_ctzll(rows);
}

static inline int rows_last(row_set rows)
{
    return ROUTING_ROWS - 1 - __builtin_clzll(rows);
}

static inline int rows_count(row_set rows)
{
    /* The builtin is a call into the compiler's library, unless the build is for one processor. */
    int count = 0;
    for (; rows; rows &= rows - 1)
        count++;
    return count;
}

typedef struct {
    int track;
    row_set in, out;
    size_t first_debt; /* where the debts of the wires that leave start, from the top one down */
} joint;

typedef struct {
    int tracks;
    int cost;     /* greater for more tracks, longer joints and more crossings */
    row_set used; /* the rows on which a wire runs */
    size_t joint_count, debt_count;
    joint joints[ROUTING_MOST_JOINTS]; /* from left to right */
    row_set debts[4 * ROUTING_MOST_JOINTS];
} routing;

/* `steps` has, for each of the rows, the rows that its word steps to. False when no routing was
 * found within that many tracks. */
bool routing_find(const row_set *steps, int rows, int most_tracks, routing *found);

/* The row on which the line to `target` leaves a joint that it has entered. */
int routing_way_out(const routing *wiring, const joint *at, int target);

#endif
