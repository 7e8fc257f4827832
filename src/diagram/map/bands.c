#include "config.h"

#include "diagram/map/bands.h"

#include "base/number.h"
#include "diagram/map/ordering.h"

#include <limits.h>

enum {
    SCREEN_EFFORT = 900, /* moves; as many as a key has time for */
    PRINT_EFFORT = 12000,
    TREES_ARE_EASIER = 5,
    SCREEN_TRACKS = 7,
    PRINT_TRACKS = 16,
    MOST_STRETCH = 4,
    MARGIN = 1, /* room for a mark before the first word */
};

int bands_row(const struct map *map, const map_column *column, int row)
{
    int within = row >= ROUTING_ROWS ? row : rows_count(column->band_rows & (row_bit(row) - 1));
    return column->top + map->heading_rows + within;
}

static int heading_width(const struct map *map, const map_column *column)
{
    return map->heading_rows == 0
               ? 0
               : NUMBER_MAX(text_width(column->headings[0]), text_width(column->headings[1]));
}

static void size_gaps(struct map *map, int stretch)
{
    for (size_t i = 0; i < map->count; i++) {
        map_column *column = &map->columns[i];
        int is_last = i + 1 == map->count;
        column->gap_width = is_last ? 0 : 2 * column->tracks + (map->tight ? 1 : 3) + stretch;
        column->gap_width =
            NUMBER_MAX(column->gap_width,
                       heading_width(map, column) + (is_last ? 0 : 2 - map->tight) - column->width);
    }
}

/* Places columns from `first` for as long as they fit, and returns the next. */
static size_t fill_band(struct map *map, size_t first, int width, int top)
{
    size_t end = first;
    row_set rows = 0;
    for (int left = MARGIN; end < map->count; end++) {
        map_column *column = &map->columns[end];
        column->left = left;
        left += column->width + column->gap_width;
        if (left > width && end > first)
            break;
        rows |= column->used | (end + 1 < map->count ? column[1].spot_rows : 0);
    }
    for (size_t i = first; i < end; i++) {
        map->columns[i].top = top;
        map->columns[i].band_rows = rows;
    }
    return end;
}

/* Returns how many bands there are. */
static int cut(struct map *map, int width, bool tight, int stretch, int spacing)
{
    map->tight = tight;
    size_gaps(map, stretch);
    int bands = 0;
    map->height = -spacing;
    for (size_t first = 0; first < map->count; bands++) {
        int top = map->height + spacing;
        const map_column *head = &map->columns[first];
        first = fill_band(map, first, width, top);
        map->height = top + map->heading_rows + rows_count(head->band_rows);
    }
    return bands;
}

/* One band is best, even a tight one. Then come spaces round the words, and a row between bands. */
static bool cut_to_fit(struct map *map, int width, int height)
{
    for (int stretch = MOST_STRETCH; stretch >= -2; stretch -= 2)
        if (cut(map, width, stretch < 0, NUMBER_MAX(stretch, 0), 0) == 1)
            return map->height <= height;
    for (int spacing = 1; spacing >= (map->rows > 1); spacing--) {
        for (int tight = 0; tight <= 1; tight++) {
            cut(map, width, tight, 0, spacing);
            if (map->height <= height)
                return true;
        }
    }
    return false;
}

static void start(struct map *map, layering add_columns, const void *request, int rows,
                  int most_tracks)
{
    map_free(map);
    map->rows = rows;
    map->most_tracks = most_tracks;
    add_columns(request, map);
}

/* Whether it could fit if its lines took no rows and few tracks. This spares a hopeless ordering.
 */
static bool might_fit(struct map *map, int width, int height)
{
    for (size_t i = 0; i < map->count; i++) {
        map_column *column = &map->columns[i];
        column->used = column->spot_rows = ~(row_set)0 >> (ROUTING_ROWS - column->count);
        column->tracks = i + 1 < map->count && column->count + column[1].count > 2;
    }
    return cut_to_fit(map, width, height);
}

static int rows_wanted(size_t widest)
{
    return (int)NUMBER_MIN(2 * widest + 1, ROUTING_ROWS);
}

static void centre(struct map *map, int width, int height)
{
    int right = 0, down = NUMBER_MAX(height - map->height, 0) / 3;
    for (size_t i = 0; i < map->count; i++)
        right = NUMBER_MAX(right, map->columns[i].left + map->columns[i].width +
                                      map->columns[i].gap_width);
    for (size_t i = 0; i < map->count; i++) {
        map->columns[i].left += NUMBER_MAX(width - right, 0) / 2;
        map->columns[i].top += down;
    }
}

void bands_fit(struct map *map, layering add_columns, const void *request, size_t widest, int width,
               int height)
{
    int most_tracks = number_clamp(width / 8, 2, SCREEN_TRACKS);
    for (int rows = number_clamp(rows_wanted(widest), 1, height), effort = SCREEN_EFFORT;;
         rows = rows * 3 / 4) {
        start(map, add_columns, request, rows, most_tracks);
        if (rows > 1 && !might_fit(map, width, height))
            continue;
        ordering_arrange(map, map->is_trees ? effort / TREES_ARE_EASIER : effort);
        if (cut_to_fit(map, width, height) || rows == 1)
            break;
        effort = effort * 2 / 3;
    }
    centre(map, width, height);
}

void bands_unroll(struct map *map, layering add_columns, const void *request, size_t widest)
{
    start(map, add_columns, request, rows_wanted(widest + 1), PRINT_TRACKS);
    ordering_arrange(map, PRINT_EFFORT);
    cut(map, INT_MAX, false, 0, 0);
    for (size_t i = 0; i < map->count; i++)
        map->columns[i].left -= MARGIN;
}
