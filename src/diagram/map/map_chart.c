#include "config.h"

#include "diagram/map/map_chart.h"

#include "base/memory.h"
#include "base/number.h"
#include "diagram/map/bands.h"

enum { ARM_LEFT = 1, ARM_RIGHT = 2, ARM_UP = 4, ARM_DOWN = 8, ALL_ARMS = 15, IS_JOINT = 16 };

/* Where lines share a place, the heaviest gives it its look. */
typedef enum { LINE_DIM, LINE_NORMAL, LINE_OWN, LINE_LIT } line_weight;

typedef struct {
    uint8_t arms, weight;
} line_place;

/* The lines from one column's words to the next's. Places are counted from the column's left. */
typedef struct {
    const struct map *map;
    const map_column *column;
    int width;
    int first_track;
    line_place *places;
} gap;

typedef struct {
    picture *drawn;
    int top, height;
} window;

static void put(const window *view, cell piece, const char *text)
{
    piece.row -= view->top;
    if (piece.row >= 0 && piece.row < view->height)
        picture_add(view->drawn, piece, text);
}

static void paint(const gap *lines, int row, int x, unsigned arms, line_weight weight)
{
    line_place *place = &lines->places[row * lines->width + x];
    place->arms |= (uint8_t)arms;
    place->weight = (uint8_t)NUMBER_MAX(place->weight, weight);
}

static void paint_across(const gap *lines, int row, int from, int end, line_weight weight)
{
    for (int x = from; x < end; x++)
        paint(lines, row, x, ARM_LEFT | ARM_RIGHT, weight);
}

static void paint_turn(const gap *lines, int x, int from, int to, line_weight weight)
{
    paint(lines, from, x, IS_JOINT | ARM_LEFT, weight);
    paint(lines, to, x, IS_JOINT | ARM_RIGHT, weight);
    for (int row = NUMBER_MIN(from, to); row < NUMBER_MAX(from, to); row++) {
        paint(lines, row, x, ARM_DOWN, weight);
        paint(lines, row + 1, x, ARM_UP, weight);
    }
}

static line_weight weight_of(const map_spot *from, const map_spot *to, uint64_t step)
{
    if (from->lit_next & step)
        return LINE_LIT;
    if (from->own_next & step)
        return LINE_OWN;
    return from->look == ROLE_QUIET || to->look == ROLE_QUIET ? LINE_DIM : LINE_NORMAL;
}

static void paint_step(const gap *lines, const routing *wiring, const map_spot *from, uint64_t step)
{
    const map_spot *to = &lines->column[1].spots[rows_first(step)];
    line_weight weight = weight_of(from, to, step);
    int space = !lines->map->tight, row = from->row;
    int x = from->kind == SPOT_PASS ? 0 : text_width(map_label(lines->map, from).text) + space;
    for (const joint *at = wiring->joints; at < wiring->joints + wiring->joint_count; at++) {
        int track = lines->first_track + 2 * at->track;
        if (!(at->in & row_bit(row)) || track < x)
            continue;
        int out = routing_way_out(wiring, at, to->row);
        paint_across(lines, row, x, track, weight);
        paint_turn(lines, track, row, out, weight);
        row = out;
        x = track + 1;
    }
    paint_across(lines, row, x, lines->width - (to->mark || (space && to->kind != SPOT_PASS)),
                 weight);
}

static const char *glyph_of(line_place place)
{
    static const char *const glyphs[] = {"",  "─", "─", "─", "│", "┘", "└", "┴",
                                         "│", "┐", "┌", "┬", "│", "┤", "├", "┼"};
    return place.arms == ALL_ARMS ? "│" : glyphs[place.arms & ALL_ARMS];
}

static void put_lines(const gap *lines, const window *view)
{
    static const role looks[] = {ROLE_LINE, ROLE_PLAIN, ROLE_OWN, ROLE_MARKED};
    const map_column *column = lines->column;
    int mark_at = column->is_partial ? lines->first_track + 2 * (column->tracks - 1) : -1;
    for (row_set rest = column->band_rows; rest && rows_first(rest) < lines->map->rows;
         rest &= rest - 1) {
        int row = rows_first(rest);
        for (int x = 0; x < lines->width; x++) {
            line_place place = lines->places[row * lines->width + x];
            cell piece = {bands_row(lines->map, column, row), column->left + x, looks[place.weight],
                          .word = WORD_NONE};
            if (place.arms || x == mark_at)
                put(view, piece, x == mark_at ? "┆" : glyph_of(place));
        }
    }
}

static void draw_gap(const struct map *map, size_t index, const window *view)
{
    const map_column *column = &map->columns[index];
    gap lines = {map, column, column->width + column->gap_width,
                 .first_track = column->width + (column->gap_width + 2 - 2 * column->tracks) / 2};
    lines.places = memory_new((size_t)map->rows * (size_t)lines.width, sizeof *lines.places);
    routing wiring;
    step_choice which = column->is_partial ? STEPS_OF_SELECTION : STEPS_ALL;
    if (!map_route(map, index, which, column->tracks - column->is_partial, &wiring))
        map_route(map, index, which = STEPS_LIT, 1, &wiring);
    for (const map_spot *spot = column->spots; spot < column->spots + column->count; spot++)
        for (uint64_t rest = map_steps_of(map, index, spot, which); rest; rest &= rest - 1)
            paint_step(&lines, &wiring, spot, rest & -rest);
    put_lines(&lines, view);
    free(lines.places);
}

static void draw_column(const struct map *map, const map_column *column, const window *view)
{
    for (int i = 0; i < map->heading_rows; i++)
        put(view,
            (cell){column->top + i, column->left, i ? ROLE_QUIET : column->heading_look,
                   .word = WORD_NONE},
            column->headings[i]);
    for (const map_spot *spot = column->spots; spot < column->spots + column->count; spot++) {
        int row = bands_row(map, column, spot->row);
        if (spot->mark)
            put(view,
                (cell){row, column->left - 1, spot->rung == RUNG_NONE ? spot->look : ROLE_OWN,
                       .word = WORD_NONE},
                spot->mark);
        if (spot->kind != SPOT_PASS)
            put(view,
                (cell){row, column->left, spot->look, spot->selected, spot->underlined,
                       .word = spot->kind == SPOT_WORD ||
                                       (spot->kind == SPOT_BLANK && map->blanks_are_words)
                                   ? spot->word
                                   : WORD_NONE},
                map_label(map, spot).text);
    }
}

void map_chart_draw(const struct map *map, size_t focus, int height, picture *drawn)
{
    window view = {
        drawn, number_clamp(map->columns[focus].top - height / 2, 0, map->height - height), height};
    for (size_t i = 0; i < map->count; i++) {
        draw_column(map, &map->columns[i], &view);
        if (i + 1 < map->count)
            draw_gap(map, i, &view);
    }
}
