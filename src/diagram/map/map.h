/* Words in columns, with steps from each column to the next, on their way to being a picture.
 *
 * It is made in four steps. A layering, such as ladder_map.h, says which words stand in which
 * column; ordering.h gives them rows; routing.h finds the lines; and map_chart.h draws the columns,
 * in the bands of bands.h. The same request gives the same map on every run. */
#ifndef DIAGRAM_MAP_MAP_H
#define DIAGRAM_MAP_MAP_H

#include "diagram/map/routing.h"
#include "diagram/picture.h"
#include "solver/rung_id.h"

typedef enum {
    SPOT_WORD,
    SPOT_BLANK, /* a word that is not to be shown */
    SPOT_PASS,  /* a line that runs through a column which only a detour needs */
    SPOT_MORE,  /* "+12", for the words of a column that there is no room for */
} spot_kind;

typedef struct {
    spot_kind kind;
    word_id word;
    rung_id rung;  /* RUNG_NONE off the shortest ladders */
    uint32_t more; /* how many words a SPOT_MORE stands for */
    int row;
    /* The spots of the next column that it steps to, a bit for each by its place there; and those
     * of them that the player's ladder, and the selected one, step to. */
    uint64_t next, own_next, lit_next;
    const char *mark; /* one sign to stand before it, or NULL */
    role look;
    bool underlined, selected;
} map_spot;

typedef struct {
    map_spot *spots;
    size_t count, capacity;
    int width;
    char headings[2][WORD_MAX_BYTES / 8];
    role heading_look;
    bool keeps_order; /* its spots stay in the order given */

    /* The gap after it. A partial one lacks some of its steps, and is marked so. */
    bool is_partial;
    int tracks;
    row_set spot_rows, used; /* the rows that have a spot, and those that have a spot or a wire */

    /* Its place in the picture. */
    int left, gap_width, top;
    row_set band_rows; /* the rows of its band that are drawn */
} map_column;

/* Zeroed, it is empty. */
struct map {
    const dictionary *words;
    map_column *columns;
    size_t count, capacity;
    int rows; /* how many rows lines may use; a column with more spots has none drawn */
    int heading_rows;
    int most_tracks;
    bool is_trees;         /* its lines never have to cross, so the sweeps order it nearly alone */
    bool tight;            /* there are no spaces round the words */
    bool blanks_are_words; /* a click on one means its word */
    int height;
};

void map_free(struct map *map);

/* Each lasts until the next is added. */
map_column *map_add_column(struct map *map);
map_spot *map_add_spot(struct map *map, map_column *column, map_spot spot);

text_word map_label(const struct map *map, const map_spot *spot);

/* How many words the first SPOT_MORE stands for, or 0 if there is none. */
uint32_t map_first_more(const struct map *map);

/* Which steps of a gap to route. */
typedef enum { STEPS_ALL, STEPS_OF_SELECTION, STEPS_LIT } step_choice;

/* Those of a spot of the column at `index`, as places in the next. */
uint64_t map_steps_of(const struct map *map, size_t index, const map_spot *spot, step_choice which);

/* Routes the gap after a column, as the rows stand. */
bool map_route(const struct map *map, size_t index, step_choice which, int most_tracks,
               routing *found);

#endif
