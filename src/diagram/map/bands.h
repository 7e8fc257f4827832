/* Fits a map to a window. Columns that do not fit side by side go on in another band below, as
 * words of a sentence do, and each band keeps only the rows that it uses. */
#ifndef DIAGRAM_MAP_BANDS_H
#define DIAGRAM_MAP_BANDS_H

#include "diagram/map/map.h"

/* Adds the columns of an empty map, with no more than `map->rows` spots in any. */
typedef void (*layering)(const void *request, struct map *map);

/* Makes the fullest map that fits. `widest` is the most spots that a column would like. If even one
 * spot a column does not fit, the map is taller than the window. */
void bands_fit(struct map *map, layering add_columns, const void *request, size_t widest, int width,
               int height);

/* Makes a map of one band, with every word, however large that is. */
void bands_unroll(struct map *map, layering add_columns, const void *request, size_t widest);

/* The row of the picture for a row of a column. */
int bands_row(const struct map *map, const map_column *column, int row);

#endif
