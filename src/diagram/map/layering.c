#include "config.h"

#include "diagram/map/layering.h"

#include "base/number.h"

enum { LONGEST_OWN_LADDER = 200 };

/* What one column is for. The columns after the first of a layer only let a detour catch up. */
typedef struct {
    uint32_t layer;
    bool is_pass;
    word_id own;      /* the player's word in it, or WORD_NONE */
    rung_id own_rung; /* RUNG_NONE on a detour */
    bool leaves_par;
} column_plan;

typedef struct {
    column_plan *columns;
    size_t count;
    bool has_left_par;
} plan;

static void plan_column(plan *made, uint32_t layer, bool is_pass, word_id own, rung_id own_rung)
{
    bool leaves_par = own != WORD_NONE && own_rung == RUNG_NONE && !made->has_left_par;
    made->has_left_par |= leaves_par;
    made->columns[made->count++] = (column_plan){layer, is_pass, own, own_rung, leaves_par};
}

/* Plans the columns strictly between two layers, with the words of a detour in the first of them.
 */
static void plan_between(plan *made, uint32_t from, uint32_t to, word_span detour)
{
    size_t between = to - from - 1, passes = detour.count > between ? detour.count - between : 0;
    for (size_t i = 0; i < passes + between; i++)
        plan_column(made, i < passes ? from : from + 1 + (uint32_t)(i - passes), i < passes,
                    i < detour.count ? detour.words[i] : WORD_NONE, RUNG_NONE);
}

/* The player's ladder touches the map at each word that is in a later layer than the last such one.
 * A step gains at most one layer, so the words between two of those fill the layers between. */
static plan plan_columns(const ladder_map_request *request)
{
    const struct ladders *ladders = request->ladders;
    word_span own = request->own;
    if (own.count < 2 || own.count > LONGEST_OWN_LADDER || *own.words != ladders_word(ladders, 0))
        own.count = 0;
    uint32_t steps = ladders_steps(ladders), layer = 0;
    plan made = {.columns = memory_new(own.count + steps + 2, sizeof *made.columns)};
    plan_column(&made, 0, false, own.count ? *own.words : WORD_NONE, 0);
    size_t first = 1;
    for (size_t i = 1; i < own.count; i++) {
        rung_id rung = ladders_rung_of(ladders, own.words[i]);
        if (rung == RUNG_NONE || ladders_layer_of(ladders, rung) <= layer)
            continue;
        plan_between(&made, layer, ladders_layer_of(ladders, rung),
                     (word_span){own.words + first, i - first});
        layer = ladders_layer_of(ladders, rung);
        plan_column(&made, layer, false, own.words[i], rung);
        first = i + 1;
    }
    if (layer < steps) {
        plan_between(&made, layer, steps,
                     own.count ? (word_span){own.words + first, own.count - first} : own);
        plan_column(&made, steps, false, WORD_NONE, RUNG_NONE);
    }
    return made;
}

static void add_rung(const ladder_map_request *request, struct map *map, rung_id rung)
{
    const struct ladders *ladders = request->ladders;
    word_id word = ladders_word(ladders, rung);
    bool is_end = rung == 0 || rung == ladders_layer_start(ladders, ladders_steps(ladders));
    bool is_blank = request->blanked && !is_end && !word_span_has(request->found, word) &&
                    !word_span_has(request->own, word);
    map_add_spot(map, &map->columns[map->count - 1],
                 (map_spot){.kind = is_blank ? SPOT_BLANK : SPOT_WORD, word, rung});
}

/* Adds as many words of a layer as there is room for, and returns how many it has left out. */
static uint32_t add_layer(const ladder_map_request *request, struct map *map,
                          const column_plan *wanted, uint32_t room)
{
    rung_id first = ladders_layer_start(request->ladders, wanted->layer),
            end = ladders_layer_start(request->ladders, wanted->layer + 1);
    uint32_t size = end - first;
    bool keeps_own = size > room && room > 2 && wanted->own_rung != RUNG_NONE;
    if (size > room) {
        uint32_t page = NUMBER_MAX(room - 1 - keeps_own, 1);
        rung_id kept = request->selected               ? request->selected[wanted->layer]
                       : wanted->own_rung != RUNG_NONE ? wanted->own_rung
                                                       : first;
        first = NUMBER_MIN(first + (kept - first) / page * page, end - page);
        end = first + page;
    }
    for (rung_id rung = first; rung < end; rung++)
        add_rung(request, map, rung);
    if (keeps_own && (wanted->own_rung < first || wanted->own_rung >= end))
        add_rung(request, map, wanted->own_rung);
    return size - (uint32_t)map->columns[map->count - 1].count;
}

static void add_column(const ladder_map_request *request, struct map *map,
                       const column_plan *wanted, uint32_t room)
{
    map_column *column = map_add_column(map);
    bool has_detour = wanted->own != WORD_NONE && wanted->own_rung == RUNG_NONE;
    uint32_t left_out = 0;
    for (size_t i = 0;
         wanted->is_pass && i < column[-1].count && column[-1].spots[i].rung != RUNG_NONE; i++)
        map_add_spot(
            map, column,
            (map_spot){.kind = SPOT_PASS, column[-1].spots[i].word, column[-1].spots[i].rung});
    if (!wanted->is_pass)
        left_out =
            add_layer(request, map, wanted, room - (room > 1 && (has_detour || wanted[1].is_pass)));
    if (has_detour && column->count < room)
        map_add_spot(map, column, (map_spot){.kind = SPOT_WORD, wanted->own, RUNG_NONE});
    if (left_out > 0 && column->count < room)
        map_add_spot(map, column, (map_spot){.kind = SPOT_MORE, WORD_NONE, RUNG_NONE, left_out});
    column->keeps_order = left_out > 0 || column->count > (size_t)map->rows ||
                          (wanted->is_pass && column[-1].keeps_order);
    for (size_t i = 0; i < column->count; i++)
        if (column->spots[i].word == wanted->own && column->spots[i].rung == wanted->own_rung &&
            wanted->own != WORD_NONE)
            column->spots[i].mark = wanted->leaves_par ? "✗" : "•";
}

/* The rungs of a column are a run, which the player's may follow. */
static uint64_t place_of(const map_column *column, size_t rungs, rung_id rung)
{
    size_t place = NUMBER_MIN(rung - column->spots[0].rung, rungs - 1);
    return column->spots[place].rung == rung ? row_bit((int)place) : 0;
}

static void add_steps(const struct ladders *ladders, map_column *column)
{
    const map_column *after = column + 1;
    size_t rungs = after->count;
    while (after->spots[rungs - 1].rung == RUNG_NONE)
        rungs--;
    uint64_t own = 0;
    for (size_t i = 0; i < after->count; i++)
        own |= after->spots[i].mark ? row_bit((int)i) : 0;
    for (map_spot *spot = column->spots; spot < column->spots + column->count; spot++) {
        spot->next = spot->own_next = spot->mark ? own : 0;
        if (spot->rung == RUNG_NONE)
            continue;
        rung_span next = after->spots[0].kind == SPOT_PASS ? (rung_span){&spot->rung, 1}
                                                           : ladders_next(ladders, spot->rung);
        for (size_t i = 0; i < next.count; i++)
            spot->next |= place_of(after, rungs, next.rungs[i]);
    }
}

static void add_columns(const ladder_map_request *request, struct map *map, uint32_t room)
{
    map->words = ladders_dictionary(request->ladders);
    plan made = plan_columns(request);
    for (size_t i = 0; i < made.count; i++)
        add_column(request, map, &made.columns[i], room);
    for (map_column *column = map->columns; column + 1 < map->columns + map->count; column++) {
        column->is_partial =
            (column->keeps_order || column[1].keeps_order) && column[1].spots[0].kind != SPOT_PASS;
        if (NUMBER_MAX(column->count, column[1].count) <= (size_t)map->rows)
            add_steps(request->ladders, column);
    }
    free(made.columns);
}

void layering_to_fit(const void *request, struct map *map)
{
    add_columns(request, map, (uint32_t)map->rows);
}

void layering_of_all(const void *request, struct map *map)
{
    add_columns(request, map, UINT32_MAX);
}
