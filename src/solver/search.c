#include "config.h"

#include "solver/search.h"

#include "base/number.h"
#include "solver/steps/graph.h"

/* Words whose neighbours are fetched together: enough for a long loop, and few enough that little
 * is wasted when the two sides meet. */
enum { HANDFUL = 64 };

/* One end's half of the search. A word it has reached is marked with its distance plus one:
 * positive from the start, negative from the goal. */
typedef struct {
    word_id *reached; /* the words, in the order they were reached */
    size_t count;
    size_t frontier; /* where the last whole layer starts in `reached` */
    size_t frontier_end;
    int32_t mark; /* the mark that the frontier's words have */
    int32_t direction;
} side;

struct search {
    struct graph *graph;
    int32_t *marks;   /* each word's mark; 0 when it is not reached */
    uint32_t *places; /* each word's place on the route, plus one */
    side from_start, from_goal;
    word_run on_route, layer_starts, seam;
};

struct search *search_new(struct graph *graph)
{
    size_t limit = dictionary_id_limit(graph_dictionary(graph));
    struct search *search = memory_new(1, sizeof *search);
    search->graph = graph;
    search->marks = memory_new(limit, sizeof *search->marks);
    search->places = memory_new(limit, sizeof *search->places);
    search->from_start =
        (side){.reached = memory_resize(NULL, limit + 1, sizeof(word_id)), .direction = 1};
    search->from_goal =
        (side){.reached = memory_resize(NULL, limit + 1, sizeof(word_id)), .direction = -1};
    /* These never move, so spread() may read one while it adds to it. */
    MEMORY_RESERVE(search->on_route.words, search->on_route.capacity, limit + 1);
    MEMORY_RESERVE(search->seam.words, search->seam.capacity, limit + 1);
    return search;
}

void search_free(struct search *search)
{
    if (!search)
        return;
    free(search->marks);
    free(search->places);
    free(search->from_start.reached);
    free(search->from_goal.reached);
    free(search->on_route.words);
    free(search->layer_starts.words);
    free(search->seam.words);
    free(search);
}

struct graph *search_graph(const struct search *search)
{
    return search->graph;
}

static void forget(struct search *search, const side *half)
{
    for (size_t i = 0; i < half->count; i++)
        search->marks[half->reached[i]] = 0;
}

static void begin(struct search *search, side *half, word_id end)
{
    half->reached[0] = end;
    half->count = half->frontier_end = 1;
    half->frontier = 0;
    half->mark = search->marks[end] = half->direction;
}

static word_span frontier_of(const side *half)
{
    return (word_span){half->reached + half->frontier, half->frontier_end - half->frontier};
}

/* Marks the words that are new, and is true on touching the other side. Whether a word is new is a
 * coin toss to the processor, so that is not branched on: each is written, and a new one is kept.
 */
static bool reach(int32_t *marks, side *half, word_span near)
{
    int32_t next_mark = half->mark + half->direction, direction = half->direction;
    word_id *reached = half->reached;
    size_t count = half->count, i = 0;
    for (; i < near.count && marks[near.words[i]] * direction >= 0; i++) {
        word_id word = near.words[i];
        int32_t is_new = marks[word] == 0;
        marks[word] |= next_mark & -is_new;
        reached[count] = word;
        count += (size_t)is_new;
    }
    half->count = count;
    return i < near.count;
}

/* Grows one layer. On touching the other side it stops, with its frontier as it was, and is true.
 */
static bool grow(struct search *search, side *half)
{
    graph_begin_sweep(search->graph);
    for (size_t i = half->frontier; i < half->frontier_end; i += HANDFUL) {
        word_span some = {half->reached + i, NUMBER_MIN(HANDFUL, half->frontier_end - i)};
        if (!graph_goes_on(search->graph, some))
            break;
        if (reach(search->marks, half, graph_sweep_all(search->graph, some)))
            return true;
    }
    half->frontier = half->frontier_end;
    half->frontier_end = half->count;
    half->mark += half->direction;
    return false;
}

static side *smaller_side(struct search *search)
{
    bool start = frontier_of(&search->from_start).count <= frontier_of(&search->from_goal).count;
    return start ? &search->from_start : &search->from_goal;
}

/* Between layers, the start's side has marked exactly the words within some a steps of the start,
 * the goal's side those within some b steps of the goal, and no word is in both. So every ladder
 * has more than a + b steps, or one of its words would be in both. When a step from one frontier
 * touches the other side, it completes a ladder of at most a + 1 + b steps. The first touch
 * therefore gives the minimum, whichever side grew and however much of its layer is left. A side
 * whose frontier is empty has marked its whole island without a touch, so there is no ladder. */
uint32_t search_steps(struct search *search, word_id start, word_id goal)
{
    forget(search, &search->from_start);
    forget(search, &search->from_goal);
    begin(search, &search->from_goal, goal);
    begin(search, &search->from_start, start);
    if (start == goal)
        return 0;
    for (side *half = smaller_side(search); frontier_of(half).count; half = smaller_side(search))
        if (grow(search, half))
            return (uint32_t)(search->from_start.mark - search->from_goal.mark - 1);
    return STEPS_NONE;
}

size_t search_reached(const struct search *search)
{
    return search->from_start.count + search->from_goal.count;
}

uint32_t search_count_within(struct search *search, word_span reached, size_t frontier,
                             uint32_t steps)
{
    side *half = &search->from_start;
    forget(search, half);
    forget(search, &search->from_goal);
    search->from_goal.count = 0;
    begin(search, half, reached.words[0]);
    for (size_t i = 1; i < reached.count; i++)
        search->marks[half->reached[half->count++] = reached.words[i]] = half->mark;
    half->frontier = frontier;
    half->frontier_end = half->count;
    for (; steps > 0; steps--)
        grow(search, half);
    return (uint32_t)half->count;
}

/* Adds to `out` the neighbours of `from` that have this mark and no place yet. `from` may be part
 * of `out`. */
static void spread(struct search *search, word_span from, int32_t mark, word_run *out)
{
    const int32_t *marks = search->marks;
    uint32_t *places = search->places;
    uint32_t count = (uint32_t)out->count;
    graph_begin_sweep(search->graph);
    for (size_t i = 0; i < from.count; i += HANDFUL) {
        word_span some = {from.words + i, NUMBER_MIN(HANDFUL, from.count - i)};
        word_span near = graph_sweep_all(search->graph, some);
        /* This loop has no branch, for the same reason as in reach(). */
        for (size_t k = 0; k < near.count; k++) {
            word_id word = near.words[k];
            uint32_t is_new = (marks[word] == mark) & (places[word] == 0);
            out->words[count] = word;
            count += is_new;
            places[word] |= count & -is_new;
        }
    }
    out->count = count;
}

/* Adds to the route the layer with this mark that is next to the route's last layer. */
static void add_layer(struct search *search, int32_t mark)
{
    word_run *words = &search->on_route;
    size_t from = search->layer_starts.words[search->layer_starts.count - 1];
    word_run_add(&search->layer_starts, (uint32_t)words->count);
    spread(search, (word_span){words->words + from, words->count - from}, mark, words);
}

static void clear_places(struct search *search, word_run *placed)
{
    for (size_t i = 0; i < placed->count; i++)
        search->places[placed->words[i]] = 0;
    placed->count = 0;
}

/* Begins the route with the words of the start's frontier that touch the goal's. */
static void find_seam(struct search *search)
{
    word_span touching = frontier_of(&search->from_goal);
    if (smaller_side(search) == &search->from_start) {
        spread(search, frontier_of(&search->from_start), search->from_goal.mark, &search->seam);
        touching = word_run_span(&search->seam);
    }
    spread(search, touching, search->from_start.mark, &search->on_route);
    clear_places(search, &search->seam);
}

static void reverse(uint32_t *items, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        uint32_t item = items[i];
        items[i] = items[count - 1 - i];
        items[count - 1 - i] = item;
    }
}

/* Turns a route that runs from the seam back to the start into one that runs forward. */
static void turn_round(struct search *search)
{
    word_run *words = &search->on_route;
    word_run *starts = &search->layer_starts;
    reverse(words->words, words->count);
    for (size_t i = 0; i < words->count; i++)
        search->places[words->words[i]] = (uint32_t)i + 1;
    reverse(starts->words + 1, starts->count - 1);
    for (size_t i = 1; i < starts->count; i++)
        starts->words[i] = (uint32_t)words->count - starts->words[i];
}

/* The search stops with both frontiers whole, a steps from the start and b from the goal, so every
 * shortest ladder crosses from one to the other in a single step. Its word at distance a is thus on
 * the seam, the part of the start's frontier that touches the goal's, and every word of the seam is
 * on such a ladder. From there, a word is on a shortest ladder exactly when it is one layer nearer
 * its end than a neighbour that is on one. So spreading from the seam towards each end, a mark at a
 * time, finds all those words and no other. The layer that the touch left half grown has a mark
 * that is never asked for. */
bool search_route(struct search *search, word_id start, word_id goal, route *found)
{
    clear_places(search, &search->on_route);
    uint32_t steps = search_steps(search, start, goal);
    if (steps == STEPS_NONE)
        return false;
    search->layer_starts.count = 0;
    word_run_add(&search->layer_starts, 0);
    if (steps == 0) {
        word_run_add(&search->on_route, start);
        search->places[start] = 1;
    } else {
        find_seam(search);
        for (int32_t mark = search->from_start.mark - 1; mark > 0; mark--)
            add_layer(search, mark);
        turn_round(search);
        for (int32_t mark = search->from_goal.mark; mark < 0; mark++)
            add_layer(search, mark);
    }
    word_run_add(&search->layer_starts, (uint32_t)search->on_route.count);
    *found = (route){steps, word_run_span(&search->on_route), search->layer_starts.words,
                     search->places};
    return true;
}
