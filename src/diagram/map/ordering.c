#include "config.h"

#include "diagram/map/ordering.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "solver/id_sort.h"
#include "solver/word_run.h"

enum { SWEEPS = 3, FINENESS = 64, COST_OF_FAILURE = 100000, SHIFT_ONE_IN = 6, SPARE_TRACKS = 6 };

static int middle_row(const struct map *map)
{
    return (map->rows - 1) / 2;
}

static bool can_move(const struct map *map, const map_column *column)
{
    return !column->keeps_order && column->count <= (size_t)map->rows;
}

/* The mean row of a spot's neighbours on one side, in parts of a row. */
static int pull_on(const struct map *map, size_t index, size_t place, bool from_left)
{
    const map_column *column = &map->columns[index], *other = from_left ? column - 1 : column + 1;
    int sum = 0, count = 0;
    for (size_t i = 0; i < NUMBER_MIN(other->count, ROUTING_ROWS); i++) {
        if (from_left ? other->spots[i].next >> place & 1 : column->spots[place].next >> i & 1) {
            sum += other->spots[i].row;
            count++;
        }
    }
    return count ? sum * FINENESS / count : column->spots[place].row * FINENESS;
}

static bool is_pulled_higher(const void *context, uint32_t a, uint32_t b)
{
    const int *pulls = context;
    return pulls[a] != pulls[b] ? pulls[a] < pulls[b] : a < b;
}

/* Spreads a column round the middle row, in the order of `pulls`, or as it is if that is NULL. */
static void spread(const struct map *map, map_column *column, const int *pulls)
{
    int count = (int)column->count, spacing = pulls && 2 * count <= map->rows + 1 ? 2 : 1;
    if (count > map->rows)
        return;
    uint32_t order[ROUTING_ROWS];
    for (int i = 0; i < count; i++)
        order[i] = (uint32_t)i;
    if (pulls)
        id_sort(order, column->count, is_pulled_higher, pulls);
    int top = middle_row(map) - (count - 1) * spacing / 2;
    for (int i = 0; i < count; i++)
        column->spots[order[i]].row = top + i * spacing;
}

static void sweep(struct map *map, bool from_left)
{
    for (size_t done = 1; done < map->count; done++) {
        size_t index = from_left ? done : map->count - 1 - done;
        map_column *column = &map->columns[index];
        if (!can_move(map, column))
            continue;
        int pulls[ROUTING_ROWS];
        for (size_t place = 0; place < column->count; place++)
            pulls[place] = column->spots[place].kind == SPOT_MORE
                               ? map->rows * FINENESS
                               : pull_on(map, index, place, from_left);
        spread(map, column, pulls);
    }
}

/* A gap with a few tracks too many is still measured, so that moves can bring it within the limit.
 */
static int cost_of_gap(const struct map *map, size_t index)
{
    routing wiring;
    if (index + 1 >= map->count || map->columns[index].is_partial)
        return 0;
    if (!map_route(map, index, STEPS_ALL, map->most_tracks + SPARE_TRACKS, &wiring))
        return COST_OF_FAILURE;
    return wiring.cost;
}

/* Spots keep to the middle, and a count of more stays below the words. */
static int cost_of_column(const struct map *map, const map_column *column)
{
    int cost = 0;
    for (size_t i = 0; i < column->count; i++) {
        cost += abs(column->spots[i].row - middle_row(map));
        const map_spot *last = &column->spots[column->count - 1];
        if (last->kind == SPOT_MORE && column->spots[i].row > last->row)
            cost += COST_OF_FAILURE;
    }
    return cost;
}

static void move_at_random(const struct map *map, map_column *column, random_source *source)
{
    int by = (int)random_below(source, 2) * 2 - 1;
    if (random_below(source, SHIFT_ONE_IN) == 0) {
        for (size_t i = 0; i < column->count; i++)
            column->spots[i].row = (column->spots[i].row + by + map->rows) % map->rows;
        return;
    }
    map_spot *moved = &column->spots[random_below(source, column->count)];
    int distance = 1 + (int)random_below(source, random_below(source, 2) ? 2 : (uint64_t)map->rows);
    int row = number_clamp(moved->row + by * distance, 0, map->rows - 1);
    for (size_t i = 0; i < column->count; i++)
        if (column->spots[i].row == row)
            column->spots[i].row = moved->row;
    moved->row = row;
}

/* `gaps` has the cost of the gap before each column. */
static void try_a_move(struct map *map, size_t index, int *gaps, random_source *source)
{
    map_column *column = &map->columns[index];
    int rows[ROUTING_ROWS];
    for (size_t i = 0; i < column->count; i++)
        rows[i] = column->spots[i].row;
    int allowed = gaps[index] + gaps[index + 1] + cost_of_column(map, column);
    move_at_random(map, column, source);
    allowed -= cost_of_column(map, column);
    /* No cost is negative, so a move that has spent its allowance needs no more routing. */
    int before = index > 0 && allowed >= 0 ? cost_of_gap(map, index - 1) : 0;
    int after = before <= allowed ? cost_of_gap(map, index) : 0;
    if (before + after <= allowed) {
        gaps[index] = before;
        gaps[index + 1] = after;
        return;
    }
    for (size_t i = 0; i < column->count; i++)
        column->spots[i].row = rows[i];
}

static void improve(struct map *map, int effort)
{
    int *gaps = memory_new(map->count + 1, sizeof *gaps);
    for (size_t i = 0; i < map->count; i++)
        gaps[i + 1] = cost_of_gap(map, i);
    /* A column is in the draw once for each spot, unless its lines are all straight. */
    word_run draw = {0};
    for (size_t i = 0; i < map->count; i++)
        for (size_t k = 0; can_move(map, &map->columns[i]) && gaps[i] + gaps[i + 1] > 0 &&
                           k < map->columns[i].count;
             k++)
            word_run_add(&draw, (uint32_t)i);
    random_source source = {0};
    for (; effort > 0 && draw.count > 0; effort--)
        try_a_move(map, draw.words[random_below(&source, draw.count)], gaps, &source);
    free(draw.words);
    free(gaps);
}

static void measure(struct map *map, size_t index)
{
    map_column *column = &map->columns[index];
    routing wiring;
    column->used = 0;
    for (size_t i = 0; i < column->count; i++)
        column->used |=
            column->count > (size_t)map->rows ? ~(row_set)0 : row_bit(column->spots[i].row);
    column->spot_rows = column->used;
    if (index + 1 == map->count)
        return;
    column->is_partial =
        column->is_partial || !map_route(map, index, STEPS_ALL, map->most_tracks, &wiring);
    /* A partial gap has a track for the selected steps, if they can turn, and one for its mark. */
    column->tracks = column->is_partial ? 1 + (map->rows > 1) : wiring.tracks;
    column->used |= column->is_partial ? 0 : wiring.used;
}

void ordering_arrange(struct map *map, int effort)
{
    for (size_t i = 0; i < map->count; i++)
        spread(map, &map->columns[i], NULL);
    for (int i = 0; i < SWEEPS; i++)
        sweep(map, i % 2 == 0);
    improve(map, effort);
    for (size_t i = 0; i < map->count; i++)
        measure(map, i);
}
