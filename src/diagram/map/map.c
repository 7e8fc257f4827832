#include "config.h"

#include "diagram/map/map.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdio.h>

void map_free(struct map *map)
{
    for (size_t i = 0; i < map->count; i++)
        free(map->columns[i].spots);
    free(map->columns);
    *map = (struct map){0};
}

map_column *map_add_column(struct map *map)
{
    MEMORY_RESERVE(map->columns, map->capacity, map->count + 1);
    map->columns[map->count] = (map_column){0};
    return &map->columns[map->count++];
}

map_spot *map_add_spot(struct map *map, map_column *column, map_spot spot)
{
    int width = spot.kind == SPOT_MORE ? text_width(map_label(map, &spot).text)
                                       : dictionary_width(map->words, spot.word);
    column->width = NUMBER_MAX(column->width, width);
    spot.row = (int)column->count;
    MEMORY_RESERVE(column->spots, column->capacity, column->count + 1);
    column->spots[column->count] = spot;
    return &column->spots[column->count++];
}

text_word map_label(const struct map *map, const map_spot *spot)
{
    if (spot->kind == SPOT_WORD)
        return picture_label(map->words, spot->word);
    text_word label = {""};
    if (spot->kind == SPOT_MORE)
        snprintf(label.text, sizeof label.text, "+%s", number_grouped(spot->more).text);
    char *end = label.text;
    for (int i = 0; spot->kind == SPOT_BLANK && i < dictionary_width(map->words, spot->word); i++)
        end = stpcpy(end, "·");
    return label;
}

uint32_t map_first_more(const struct map *map)
{
    for (const map_column *column = map->columns; column < map->columns + map->count; column++)
        for (size_t i = 0; i < column->count; i++)
            if (column->spots[i].kind == SPOT_MORE)
                return column->spots[i].more;
    return 0;
}

uint64_t map_steps_of(const struct map *map, size_t index, const map_spot *spot, step_choice which)
{
    if (which == STEPS_LIT)
        return spot->lit_next;
    if (which == STEPS_ALL || spot->selected)
        return spot->next;
    uint64_t steps = spot->lit_next | spot->own_next;
    for (uint64_t rest = spot->next; rest; rest &= rest - 1)
        if (map->columns[index + 1].spots[rows_first(rest)].selected)
            steps |= rest & -rest;
    return steps;
}

bool map_route(const struct map *map, size_t index, step_choice which, int most_tracks,
               routing *found)
{
    const map_column *column = &map->columns[index];
    row_set steps[ROUTING_ROWS] = {0};
    for (const map_spot *spot = column->spots; spot < column->spots + column->count; spot++)
        for (uint64_t rest = map_steps_of(map, index, spot, which); rest; rest &= rest - 1)
            steps[spot->row] |= row_bit(column[1].spots[rows_first(rest)].row);
    return routing_find(steps, map->rows, most_tracks, found);
}
