#include "config.h"

#include "diagram/flood/flood_chart.h"

#include "base/number.h"

#include <limits.h>
#include <math.h>

enum { ACROSS = 2, DOWN = 4, MOST_LADDER_WORDS = 24 };
static const double FLATTEST = 2.7; /* the most that the island's width may be, for its height */

/* In dots, which are about as far apart across as down. */
typedef struct {
    int x, y;
} point;

typedef struct {
    uint8_t dots, kind;
    bool is_named; /* a word is written over it */
} patch;

typedef struct {
    const flood_chart *chart;
    patch *patches;
    picture *drawn;
} sheet;

static point point_at(const flood_chart *chart, size_t index)
{
    float half_height = (float)(chart->height * DOWN - 1) / 2,
          half_width = (float)(chart->width * ACROSS - 1) / 2;
    flood_place place = chart->flood->places[index];
    return (point){
        (int)(half_width + place.x * NUMBER_MIN(half_width, half_height * (float)FLATTEST) + 0.5F),
        (int)(half_height + place.y * half_height + 0.5F)};
}

static point point_of(const flood_chart *chart, word_id word)
{
    return point_at(chart, chart->flood->indexes[word] - 1);
}

static void plot(const sheet *work, point at, dot_kind kind)
{
    static const uint8_t bits[DOWN][ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    patch *place = &work->patches[at.y / DOWN * work->chart->width + at.x / ACROSS];
    if (kind > place->kind)
        *place = (patch){.kind = (uint8_t)kind};
    if (kind == place->kind)
        place->dots |= bits[at.y % DOWN][at.x % ACROSS];
}

static void plot_line(const sheet *work, point from, point to, dot_kind kind, int stride)
{
    int steps = NUMBER_MAX(NUMBER_MAX(abs(to.x - from.x), abs(to.y - from.y)), 1);
    for (int i = 0; i <= steps; i += stride)
        plot(work,
             (point){from.x + (int)lround((double)(to.x - from.x) * i / steps),
                     from.y + (int)lround((double)(to.y - from.y) * i / steps)},
             kind);
}

/* Writes a word on its dot or, failing that, as near above or below as there is room. */
static void name(const sheet *work, word_id word, role look, int first_try)
{
    const flood_chart *chart = work->chart;
    if (word == WORD_NONE || !chart->flood->indexes[word])
        return;
    text_word label = picture_label(graph_dictionary(chart->flood->graph), word);
    const char *text =
        chart->names_none || (word == chart->picked && chart->hides_picked) ? "◆" : label.text;
    point at = point_of(chart, word);
    int width = text_width(text),
        left = number_clamp(at.x / ACROSS - width / 2, 0, chart->width - width);
    for (int tries = 0; tries < 4 && width <= chart->width; tries++) {
        int row =
            at.y / DOWN + (first_try ? first_try : 1) * (int[]){first_try != 0, -1, 2, -2}[tries];
        bool is_free = row >= 0 && row < chart->height;
        for (int column = NUMBER_MAX(left - 1, 0);
             is_free && column < NUMBER_MIN(left + width + 1, chart->width); column++)
            is_free = !work->patches[row * chart->width + column].is_named;
        for (int column = left; is_free && column < left + width; column++)
            work->patches[row * chart->width + column].is_named = true;
        if (is_free) {
            picture_add(work->drawn,
                        (cell){chart->top + row, chart->left + left, look, word == chart->picked,
                               .word = word},
                        text);
            return;
        }
    }
}

static const role looks[] = {[DOT_UNREACHED] = ROLE_DOT,
                             [DOT_TAKEN] = ROLE_WAVE_START,
                             [DOT_TAKEN_FROM_GOAL] = ROLE_WAVE_GOAL,
                             [DOT_WAITING] = ROLE_FRONT_START,
                             [DOT_WAITING_FROM_GOAL] = ROLE_FRONT_GOAL,
                             [DOT_LADDER] = ROLE_STRONG};

static void name_words(const sheet *work)
{
    const flood_chart *chart = work->chart;
    const struct flood *flood = chart->flood;
    bool is_small = flood->words.count <= FLOOD_SMALL_ISLAND && !chart->names_none;
    name(work, flood->start, chart->names_none ? ROLE_OWN : ROLE_TILE_START, 0);
    name(work, flood->goal == flood->start ? WORD_NONE : flood->goal,
         chart->names_none ? ROLE_MARKED : ROLE_TILE_GOAL, 0);
    if (chart->picked != flood->start && chart->picked != flood->goal)
        name(work, chart->picked, ROLE_STRONG, 0);
    for (size_t i = 1; i + 1 < chart->ladder.count && chart->ladder.count <= MOST_LADDER_WORDS &&
                       !chart->names_none;
         i++)
        if (chart->ladder.words[i] != chart->picked)
            name(work, chart->ladder.words[i], ROLE_TILE, is_small ? 0 : i % 2 ? -1 : 1);
    for (size_t i = 1; is_small && i < flood->words.count; i++) {
        word_id word = flood->words.words[i];
        dot_kind kind = chart->kind_of(chart->search, word);
        if (word != flood->goal && word != chart->picked && !word_span_has(chart->ladder, word) &&
            (chart->names_all || kind != DOT_UNREACHED))
            name(work, word, kind == DOT_UNREACHED ? ROLE_QUIET : looks[kind], 0);
    }
}

/* A few dots make no rings, so a small island's steps are drawn too, as dotted lines. */
static void plot_steps(const sheet *work)
{
    const flood_chart *chart = work->chart;
    for (size_t i = 0; i < chart->flood->words.count; i++) {
        word_id word = chart->flood->words.words[i];
        word_span near = graph_neighbours(chart->flood->graph, word);
        for (size_t k = 0; k < near.count; k++) {
            dot_kind kinds[] = {chart->kind_of(chart->search, word),
                                chart->kind_of(chart->search, near.words[k])};
            bool is_walked = kinds[0] && kinds[1] && NUMBER_MIN(kinds[0], kinds[1]) < DOT_WAITING;
            if (chart->flood->indexes[near.words[k]] > i + 1)
                plot_line(work, point_at(chart, i), point_of(chart, near.words[k]),
                          is_walked ? NUMBER_MIN(kinds[0], kinds[1]) : DOT_UNREACHED, 3);
        }
    }
}

static void add_patch(const flood_chart *chart, patch shown, buffer *out)
{
    static const char *const shades[] = {"·", "▒", "▒", "█", "█", "•"};
    if (chart->has_braille)
        buffer_add_bytes(
            out,
            (char[]){'\xE2', (char)(0xA0 | shown.dots >> 6), (char)(0x80 | (shown.dots & 0x3F))},
            3);
    else
        buffer_add(out, shades[shown.kind]);
}

void flood_chart_draw(const flood_chart *chart, picture *drawn)
{
    const struct flood *flood = chart->flood;
    if (chart->width < 1 || chart->height < 1)
        return;
    sheet work = {chart, memory_new((size_t)chart->width * (size_t)chart->height, sizeof(patch)),
                  drawn};
    if (flood->words.count <= FLOOD_SMALL_ISLAND && chart->names_all)
        plot_steps(&work);
    for (size_t i = 0; i < flood->words.count; i++)
        plot(&work, point_at(chart, i), chart->kind_of(chart->search, flood->words.words[i]));
    for (size_t i = 1; i < chart->ladder.count && chart->ladder.count <= MOST_LADDER_WORDS; i++)
        plot_line(&work, point_of(chart, chart->ladder.words[i - 1]),
                  point_of(chart, chart->ladder.words[i]), DOT_LADDER, 1);
    for (size_t i = 0; i < chart->ladder.count; i++)
        plot(&work, point_of(chart, chart->ladder.words[i]), DOT_LADDER);
    name_words(&work);
    buffer run = {0};
    for (int row = 0; row < chart->height; row++) {
        const patch *line = work.patches + (size_t)row * (size_t)chart->width;
        for (int first = 0, end; first < chart->width; first = NUMBER_MAX(end, first + 1)) {
            buffer_truncate(&run, 0);
            for (end = first; end < chart->width && line[end].dots && !line[end].is_named &&
                              line[end].kind == line[first].kind;
                 end++)
                add_patch(chart, line[end], &run);
            if (end > first)
                picture_put(drawn, chart->top + row, chart->left + first, looks[line[first].kind],
                            run.bytes);
        }
    }
    buffer_free(&run);
    free(work.patches);
}

/* With a direction, only dots in another character that way count, and those off to the side less.
 */
static word_id nearest_to(const flood_chart *chart, point from, int rows, int columns,
                          word_id otherwise)
{
    long least = LONG_MAX;
    for (size_t i = 0; i < chart->flood->words.count; i++) {
        point at = point_at(chart, i);
        long across = at.x - from.x, down = at.y - from.y;
        long distance = across * across * (rows ? 4 : 1) + down * down * (columns ? 4 : 1);
        bool is_that_way = rows ? (at.y / DOWN - from.y / DOWN) * rows > 0
                                : !columns || (at.x / ACROSS - from.x / ACROSS) * columns > 0;
        if (is_that_way && distance < least) {
            least = distance;
            otherwise = chart->flood->words.words[i];
        }
    }
    return otherwise;
}

word_id flood_chart_word_at(const flood_chart *chart, int row, int column)
{
    return nearest_to(chart,
                      (point){(column - chart->left) * ACROSS, (row - chart->top) * DOWN + 2}, 0, 0,
                      WORD_NONE);
}

word_id flood_chart_word_beside(const flood_chart *chart, word_id from, int rows, int columns)
{
    return nearest_to(chart, point_of(chart, from), (rows > 0) - (rows < 0), columns, from);
}
