#include "config.h"

#include "diagram/map/ladder_map.h"

#include "base/number.h"
#include "diagram/map/bands.h"
#include "diagram/map/layering.h"
#include "diagram/map/map_chart.h"

#include <limits.h>

static size_t widest_layer(const struct ladders *ladders)
{
    uint32_t widest = 1;
    for (uint32_t layer = 1; layer < ladders_steps(ladders); layer++)
        widest = NUMBER_MAX(widest, ladders_layer_size(ladders, layer));
    return widest;
}

void ladder_map_fit(struct map *map, const ladder_map_request *request, int width, int height)
{
    bands_fit(map, layering_to_fit, request,
              widest_layer(request->ladders) + (request->own.count > 0), width, height);
}

static map_spot *spot_of(const map_column *column, rung_id rung)
{
    for (size_t i = 0; i < column->count; i++)
        if (column->spots[i].rung == rung)
            return &column->spots[i];
    return NULL;
}

static uint32_t layer_of_column(const struct ladders *ladders, const map_column *column)
{
    return ladders_layer_of(ladders, column->spots[0].rung);
}

static map_spot *selected_in(const map_column *column, const ladder_map_request *request)
{
    return spot_of(column, request->selected[layer_of_column(request->ladders, column)]);
}

bool ladder_map_has_selection(const struct map *map, const ladder_map_request *request)
{
    for (size_t i = 0; i < map->count; i++)
        if (!selected_in(&map->columns[i], request))
            return false;
    return map->count > 0;
}

static size_t column_of_layer(const struct map *map, const struct ladders *ladders, uint32_t layer)
{
    size_t index = layer;
    while (layer_of_column(ladders, &map->columns[index]) < layer)
        index++;
    return index;
}

/* `sharing` is NULL when nothing is selected. */
static void shade(map_column *column, const struct ladders *ladders, const bool *sharing)
{
    uint32_t layer = layer_of_column(ladders, column);
    bool is_needed = ladders_layer_size(ladders, layer) == 1 && layer > 0 &&
                     layer < ladders_steps(ladders) && ladders_count(ladders) > 1;
    for (map_spot *spot = column->spots; spot < column->spots + column->count; spot++) {
        bool is_near = sharing && spot->rung != RUNG_NONE && sharing[spot->rung];
        spot->look = spot->mark ? ROLE_OWN : is_near ? ROLE_PLAIN : ROLE_QUIET;

        spot->underlined = is_needed && spot->kind == SPOT_WORD && spot->rung != RUNG_NONE;
        spot->selected = false;
        spot->lit_next = 0;
    }
}

static void light_selection(struct map *map, const ladder_map_request *request, size_t focus)
{
    map_spot *before = NULL;
    for (size_t i = 0; i < map->count; i++) {
        map_spot *spot = selected_in(&map->columns[i], request);
        spot->look = ROLE_MARKED;
        spot->selected = i == focus;
        if (before)
            before->lit_next = row_bit((int)(spot - map->columns[i].spots));
        before = spot;
    }
}

static void mark_found(struct map *map, const ladder_map_request *request, size_t focus)
{
    map->blanks_are_words = true;
    for (map_column *column = map->columns; column < map->columns + map->count; column++) {
        for (map_spot *spot = column->spots; spot < column->spots + column->count; spot++) {
            if (spot->rung == RUNG_NONE)
                continue;
            spot->underlined = false;
            spot->look = word_span_has(request->found, spot->word)    ? ROLE_OWN
                         : dictionary_is_fair(map->words, spot->word) ? ROLE_MARKED
                                                                      : ROLE_QUIET;
        }
    }
    if (request->selected)
        selected_in(&map->columns[focus], request)->selected = true;
}

void ladder_map_draw(struct map *map, const ladder_map_request *request, int height, picture *drawn)
{
    const struct ladders *ladders = request->ladders;
    bool *sharing = request->selected
                        ? ladders_sharing(ladders, request->selected[request->selected_layer])
                        : NULL;
    for (size_t i = 0; i < map->count; i++)
        shade(&map->columns[i], ladders, sharing);
    free(sharing);
    size_t focus = column_of_layer(map, ladders, request->selected_layer);
    if (request->marks_found)
        mark_found(map, request, focus);
    else if (request->selected)
        light_selection(map, request, focus);
    map_chart_draw(map, focus, height, drawn);
}

/* The nearest spot with a rung that is above another, or below it; or that one, if there is none.
 */
static const map_spot *spot_beside(const map_column *column, const map_spot *from, int direction)
{
    const map_spot *best = from;
    for (const map_spot *spot = column->spots; spot < column->spots + column->count; spot++)
        if (spot->rung != RUNG_NONE && (spot->row - from->row) * direction > 0 &&
            (best == from || (spot->row - best->row) * direction < 0))
            best = spot;
    return best;
}

rung_id ladder_map_rung_beside(const struct map *map, const struct ladders *ladders, rung_id rung,
                               int rows)
{
    uint32_t layer = ladders_layer_of(ladders, rung);
    const map_column *column =
        map->count ? &map->columns[column_of_layer(map, ladders, layer)] : NULL;
    const map_spot *spot = column && !column->keeps_order ? spot_of(column, rung) : NULL;
    if (!spot) {
        int first = (int)ladders_layer_start(ladders, layer);
        return (rung_id)number_clamp((int)rung + rows, first,
                                     first + (int)ladders_layer_size(ladders, layer) - 1);
    }
    for (int i = 0; i < NUMBER_MIN(abs(rows), ROUTING_ROWS); i++)
        spot = spot_beside(column, spot, rows < 0 ? -1 : 1);
    return spot->rung;
}

void ladder_map_draw_whole(const struct ladders *ladders, picture *drawn)
{
    struct map map = {0};
    bands_unroll(&map, layering_of_all, &(ladder_map_request){.ladders = ladders},
                 widest_layer(ladders));
    map_chart_draw(&map, 0, INT_MAX, drawn);
    map_free(&map);
}
