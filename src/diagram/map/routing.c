#include "config.h"

#include "diagram/map/routing.h"

#include "base/memory.h"

#include <string.h>

enum { COST_OF_TRACK = 12, COST_OF_CROSSING = 5, COST_OF_SQUATTING = 6 };

typedef struct {
    int rows;
    row_set owes[ROUTING_ROWS];
    row_set wires, targets;
    row_set taken; /* the rows that joints cover on this track */
    routing *wiring;
} router;

static row_set span_of_rows(row_set rows)
{
    return ~(row_bit(rows_first(rows)) - 1) & ((row_bit(rows_last(rows)) << 1) - 1);
}

static row_set wires_owing(const router *work, row_set debt)
{
    row_set same = 0;
    for (row_set rest = work->wires; rest; rest &= rest - 1)
        if (work->owes[rows_first(rest)] == debt)
            same |= row_bit(rows_first(rest));
    return same;
}

/* The best free row for a wire with this debt, or -1. On another word's row it would be in the way.
 */
static int row_for(const router *work, row_set debt, row_set free_rows, row_set ends)
{
    int wanted = (rows_first(debt) + rows_last(debt)) / 2, best = -1, least = 0;
    for (row_set rest = free_rows; rest; rest &= rest - 1) {
        int row = rows_first(rest);
        int cost = abs(row - wanted) + rows_count(span_of_rows(ends | row_bit(row))) +
                   (work->targets & ~debt & row_bit(row) ? COST_OF_SQUATTING : 0);
        if (best < 0 || cost < least)
            best = row, least = cost;
    }
    return best;
}

/* Cuts a debt into the sets that other wires owe already, which can then join them, and single
 * words. */
static size_t cut_up(const router *work, row_set debt, row_set *parts)
{
    size_t count = 0;
    row_set left = debt;
    for (row_set rest = work->wires; rest; rest &= rest - 1) {
        row_set other = work->owes[rows_first(rest)];
        if (other != debt && rows_count(other) > 1 && (other & ~left) == 0)
            left &= ~(parts[count++] = other);
    }
    for (; left; left &= left - 1)
        parts[count++] = left & -left;
    return count;
}

static bool add_joint(router *work, row_set in, row_set out, const row_set *debts)
{
    routing *wiring = work->wiring;
    row_set covered = span_of_rows(in | out);
    if (covered & work->taken || wiring->joint_count == ROUTING_MOST_JOINTS ||
        wiring->debt_count + (size_t)rows_count(out) > ARRAY_LENGTH(wiring->debts))
        return false;
    wiring->joints[wiring->joint_count++] = (joint){wiring->tracks, in, out, wiring->debt_count};
    wiring->cost +=
        rows_count(covered) + COST_OF_CROSSING * rows_count(covered & work->wires & ~in);
    wiring->used |= out;
    work->taken |= covered;
    work->wires = (work->wires & ~in) | out;
    for (; out; out &= out - 1)
        wiring->debts[wiring->debt_count++] = work->owes[rows_first(out)] = debts[rows_first(out)];
    return true;
}

/* Joins the wires that have a debt, and sends each part of it to its own row, or as near as may be.
 */
static bool pay(router *work, row_set debt)
{
    row_set in = wires_owing(work, debt), out = 0, parts[ROUTING_ROWS], debts[ROUTING_ROWS];
    row_set free_rows = span_of_rows(row_bit(work->rows - 1) | 1) & (in | ~work->wires);
    size_t count = cut_up(work, debt, parts);
    for (size_t i = 0; i < count; i++) {
        if (rows_count(parts[i]) == 1 && (parts[i] & free_rows)) {
            out |= debts[rows_first(parts[i])] = parts[i];
            parts[i] = 0;
        }
    }
    for (size_t i = 0; i < count; i++) {
        int row = parts[i] ? row_for(work, parts[i], free_rows & ~out, in | out) : 0;
        if (row < 0)
            return false;
        if (parts[i]) {
            out |= row_bit(row);
            debts[row] = parts[i];
        }
    }
    return (count > 1 || in != out) && add_joint(work, in, out, debts);
}

/* Large debts go first, since they are cut into the small ones. A single word's wires wait until
 * all of them are there and its row is clear, unless `eager`. */
static void fill_track(router *work, bool eager)
{
    row_set waiting = work->wires, owed_with_others = 0;
    while (waiting) {
        row_set debt = 0;
        for (row_set rest = waiting; rest; rest &= rest - 1)
            if (rows_count(work->owes[rows_first(rest)]) > rows_count(debt))
                debt = work->owes[rows_first(rest)];
        row_set in = wires_owing(work, debt);
        waiting &= ~in;
        bool is_single = rows_count(debt) == 1;
        bool is_ready = !is_single || (!(debt & owed_with_others) && !(debt & work->wires & ~in));
        if ((is_ready || eager) && !(is_single && in == debt))
            pay(work, debt);
        if (!is_single)
            owed_with_others |= debt;
        waiting &= ~work->taken;
    }
}

static bool is_settled(const router *work)
{
    for (row_set rest = work->wires; rest; rest &= rest - 1)
        if (work->owes[rows_first(rest)] != row_bit(rows_first(rest)))
            return false;
    return true;
}

bool routing_find(const row_set *steps, int rows, int most_tracks, routing *found)
{
    router work = {.rows = rows, .wiring = found};
    for (int row = 0; row < rows; row++) {
        work.targets |= work.owes[row] = steps[row];
        work.wires |= steps[row] ? row_bit(row) : 0;
    }
    found->tracks = found->cost = 0;
    found->joint_count = found->debt_count = 0;
    found->used = work.wires;
    for (; !is_settled(&work); found->tracks++, found->cost += COST_OF_TRACK) {
        work.taken = 0;
        if (found->tracks == most_tracks)
            return false;
        fill_track(&work, false);
        if (!work.taken)
            fill_track(&work, true);
        if (!work.taken)
            return false;
    }
    return true;
}

int routing_way_out(const routing *wiring, const joint *at, int target)
{
    row_set out = at->out;
    for (const row_set *debt = wiring->debts + at->first_debt; !(*debt & row_bit(target)); debt++)
        out &= out - 1;
    return rows_first(out);
}
