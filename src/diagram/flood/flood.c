#include "config.h"

#include "diagram/flood/flood.h"

#include "base/number.h"
#include "solver/layers.h"

#include <math.h>

static const double OFF_CENTRE =
    0.42; /* how far left of the middle the start stands, with a goal */
static const double WIDEST_ANGLE = 0.55; /* between the words of a small ring, in radians */
static const double BODY = 0.97; /* the share of the words, and of the radius, that is no fringe */
static const double THICKEST = 0.55; /* the share of the room between rings that one may fill */
enum { WORDS_A_LINE = 260 };         /* about so many fill the outermost ring one deep */

struct flood *flood_new(struct graph *graph, word_id start, word_id goal, bool is_everyday)
{
    size_t limit = dictionary_id_limit(graph_dictionary(graph));
    struct flood *flood = memory_new(1, sizeof *flood);
    *flood = (struct flood){graph,
                            start,
                            goal,
                            is_everyday,
                            .indexes = memory_new(limit, sizeof(uint32_t)),
                            .to_goal = memory_new(limit, sizeof(uint32_t)),
                            .is_measured[1] = goal == WORD_NONE};
    word_run_add(&flood->words, start);
    word_run_add_all(&flood->starts, (word_span){(word_id[]){0, 1}, 2});
    flood->indexes[start] = 1;
    if (goal != WORD_NONE) {
        word_run_add(&flood->from_goal, goal);
        word_run_add_all(&flood->goal_starts, word_run_span(&flood->starts));
        flood->to_goal[goal] = 1;
    }
    return flood;
}

void flood_free(struct flood *flood)
{
    if (!flood)
        return;
    void *parts[] = {
        flood->words.words,     flood->starts.words,      flood->places,  flood->indexes,
        flood->from_goal.words, flood->goal_starts.words, flood->to_goal, flood};
    for (size_t i = 0; i < ARRAY_LENGTH(parts); i++)
        free(parts[i]);
}

/* Adds a layer, in the order of a first-in, first-out queue. Each word's mark is its layer plus
 * one. */
static bool grow(const struct flood *flood, word_run *words, word_run *starts, uint32_t *marks)
{
    size_t end = words->count;
    graph_begin_sweep(flood->graph);
    for (size_t i = starts->words[starts->count - 2]; i < end; i++) {
        word_span near = graph_sweep(flood->graph, words->words[i]);
        size_t first = words->count;
        for (size_t k = 0; k < near.count; k++) {
            if (marks[near.words[k]] ||
                (flood->is_everyday &&
                 !dictionary_is_everyday(graph_dictionary(flood->graph), near.words[k])))
                continue;
            marks[near.words[k]] = (uint32_t)starts->count;
            word_run_add(words, near.words[k]);
        }
        layers_sort_by_spelling(flood->graph,
                                &(word_run){words->words + first, .count = words->count - first});
    }
    if (words->count > end)
        word_run_add(starts, (uint32_t)words->count);
    return words->count > end;
}

/* Half of a ring's radius goes by the words within it, so that dots are about evenly dense, and
 * half by its number, so that the first rings can be told apart. A thin fringe of rings shares the
 * edge. */
static double radius_of(const struct flood *flood, uint32_t ring)
{
    const word_id *starts = flood->starts.words;
    uint32_t last = flood_rings(flood) - 1,
             body = flood->goal == WORD_NONE || !flood->indexes[flood->goal]
                        ? 1
                        : NUMBER_MAX(flood->to_goal[flood->start] - 1, 1);
    while (body < last && starts[body + 1] < BODY * (double)flood->words.count)
        body++;
    if (ring > body)
        return BODY + (1 - BODY) * (ring - body) / (last - body);
    return BODY *
           (sqrt((starts[ring + 1] - 1.0) /
                 NUMBER_MAX(starts[NUMBER_MIN(body, last) + 1] - 1.0, 1)) +
            (double)ring / body) /
           2;
}

/* Orders a ring by steps to the goal, and within that as it was. */
static void face_the_goal(const struct flood *flood, word_id *words, size_t count)
{
    uint32_t least = UINT32_MAX, most = 0;
    for (size_t i = 0; i < count; i++) {
        least = NUMBER_MIN(least, flood->to_goal[words[i]]);
        most = NUMBER_MAX(most, flood->to_goal[words[i]]);
    }
    size_t *next = memory_new((size_t)(most - least) + 2, sizeof *next);
    word_id *sorted = memory_new(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        next[flood->to_goal[words[i]] - least + 1]++;
    for (uint32_t steps = 1; steps <= most - least; steps++)
        next[steps] += next[steps - 1];
    for (size_t i = 0; i < count; i++)
        sorted[next[flood->to_goal[words[i]] - least]++] = words[i];
    memcpy(words, sorted, count * sizeof *words);
    free(sorted);
    free(next);
}

static void place_ring(struct flood *flood, uint32_t ring)
{
    size_t first = flood->starts.words[ring], count = flood->starts.words[ring + 1] - first;
    bool has_goal = flood->goal != WORD_NONE && flood->indexes[flood->goal];
    if (has_goal)
        face_the_goal(flood, flood->words.words + first, count);
    double outer = ring ? radius_of(flood, ring) : 0,
           room = ring ? outer - radius_of(flood, ring - 1) : 0;
    double depth =
        ring ? fmin(room * THICKEST, fmax((double)count / outer / WORDS_A_LINE - 1, 0) * 0.02) : 0;
    double turn = 2 * M_PI / (double)count;
    for (size_t i = 0; i < count; i++) {
        /* With a goal, they go above and below the axis in turn. Steps of the golden ratio spread
         * them evenly over the ring's depth. */
        size_t pair = (i + count % 2) / 2;
        double angle = !has_goal ? turn * ((double)i + 0.5)
                                 : fmin(turn, WIDEST_ANGLE) *
                                       ((double)pair + (count % 2 ? 0 : 0.5)) * (i % 2 ? -1 : 1);
        double radius = outer - depth * fmod((double)(has_goal ? pair : i) * 0.6180339887, 1);
        flood->places[first + i] =
            (flood_place){(float)(radius * cos(angle) - (has_goal ? OFF_CENTRE * (1 - radius) : 0)),
                          (float)(-radius * sin(angle))};
        flood->indexes[flood->words.words[first + i]] = (uint32_t)(first + i) + 1;
    }
}

/* A few words fill no rings, so they are spread over the middle of the picture instead. */
static void spread_out(struct flood *flood)
{
    float left = 0, right = 0, top = 0.3F;
    for (size_t i = 0; i < flood->words.count; i++) {
        left = i ? fminf(left, flood->places[i].x) : flood->places[i].x;
        right = i ? fmaxf(right, flood->places[i].x) : left;
        top = fmaxf(top, fabsf(flood->places[i].y));
    }
    for (size_t i = 0; i < flood->words.count; i++)
        flood->places[i] =
            (flood_place){(2 * flood->places[i].x - left - right) / fmaxf(right - left, 1) * 0.88F,
                          flood->places[i].y / top * (top < 0.5F ? 0.55F : 0.92F)};
}

bool flood_work(struct flood *flood)
{
    if (flood_is_ready(flood))
        return false;
    if (!flood->is_measured[0])
        flood->is_measured[0] = !grow(flood, &flood->words, &flood->starts, flood->indexes);
    else if (!flood->is_measured[1])
        flood->is_measured[1] =
            !flood->indexes[flood->goal] ||
            !grow(flood, &flood->from_goal, &flood->goal_starts, flood->to_goal);
    else if (!flood->places)
        flood->places = memory_new(flood->words.count, sizeof *flood->places);
    else
        place_ring(flood, flood->rings_placed++);
    if (flood_is_ready(flood) && flood->words.count <= FLOOD_SMALL_ISLAND)
        spread_out(flood);
    return true;
}

uint32_t flood_ring_of(const struct flood *flood, word_id word)
{
    uint32_t ring = 0;
    while (flood->starts.words[ring + 1] < flood->indexes[word])
        ring++;
    return ring;
}
