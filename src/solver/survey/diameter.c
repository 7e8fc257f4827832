#include "config.h"

#include "solver/survey/diameter.h"

#include "base/number.h"
#include "solver/steps/short_copy.h"
#include "solver/survey/wave.h"

enum {
    TRIAL_SEARCHES = 8,    /* how many searches are judged together */
    REPORT_WORK = 1 << 22, /* steps followed between reports of progress */
};

/* Words are referred to by their node on the island. */
typedef struct {
    const island *land;
    far_pair *best;
    uint32_t *queue;
    bool *seen;
    word_run near;
    uint32_t *distances;   /* each word's distance from the latest source */
    uint32_t *from_centre; /* the distances from the source of least eccentricity */
    uint32_t radius;       /* the least eccentricity of any source so far */
    uint32_t *least;       /* each word's eccentricity is at least this; UINT32_MAX once searched */
    uint32_t *most;        /* for each open word, no open word is further from it than this */
    word_run open;
    const progress *watcher;
    size_t work;
} bounds;

static bounds bounds_new(const island *land, far_pair *best, const progress *watcher)
{
    size_t count = land->words.count;
    bounds known = {.land = land, .best = best, .radius = UINT32_MAX, .watcher = watcher};
    known.queue = memory_new(island_nodes(land) + 1, sizeof *known.queue);
    known.seen = memory_new(island_nodes(land), sizeof *known.seen);
    known.distances = memory_new(island_nodes(land), sizeof *known.distances);
    known.from_centre = memory_new(count, sizeof *known.from_centre);
    known.least = memory_new(count, sizeof *known.least);
    known.most = memory_new(count, sizeof *known.most);
    for (uint32_t word = 0; word < count; word++) {
        known.most[word] = UINT32_MAX;
        word_run_add(&known.open, word);
    }
    return known;
}

static void bounds_free(bounds *known)
{
    free(known->queue);
    free(known->seen);
    free(known->near.words);
    free(known->distances);
    free(known->from_centre);
    free(known->least);
    free(known->most);
    free(known->open.words);
}

/* Counts one pass over the island. */
static void report_pass(bounds *known)
{
    known->work += known->land->targets.count;
    if (known->work < REPORT_WORK)
        return;
    known->work = 0;
    size_t count = known->land->words.count;
    progress_report(known->watcher, _("measuring the diameter"), count - known->open.count, count);
}

/* Whether a node is new is a coin toss to the processor, so it is not branched on: every node is
 * written to the queue, and only a new one is kept. */
static size_t enqueue(bounds *known, word_span nodes, size_t count)
{
    uint32_t *queue = known->queue;
    bool *seen = known->seen;
    for (size_t i = 0; i < nodes.count; i++) {
        uint32_t node = nodes.words[i];
        queue[count] = node;
        count += !seen[node];
        seen[node] = true;
    }
    return count;
}

/* Fills in the distances from a node, and returns the first word that is furthest from it. A crowd
 * is one step from its members. */
static uint32_t search_from(bounds *known, uint32_t source)
{
    const island *land = known->land;
    const uint32_t *queue = known->queue;
    memset(known->seen, 0, island_nodes(land) * sizeof *known->seen);
    size_t count = enqueue(known, (word_span){&source, 1}, 0);
    for (uint32_t head = 0, distance = 0; head < count; distance++) {
        known->near.count = 0;
        for (; head < count; head++) {
            known->distances[queue[head]] = distance;
            short_copy(&known->near, island_next(land, queue[head]));
        }
        count = enqueue(known, word_run_span(&known->near), count);
        /* Passing through a crowd is one step, so its members join the layer that it is in. */
        for (size_t i = head; land->crowds.count && i < count; i++)
            if (queue[i] >= land->words.count)
                count = enqueue(known, island_next(land, queue[i]), count);
    }
    report_pass(known);

    uint32_t furthest = source;
    for (size_t i = count; i-- > 0 && known->distances[queue[i]] >= known->distances[furthest];)
        if (queue[i] < land->words.count &&
            (furthest == source || land->words.words[queue[i]] < land->words.words[furthest]))
            furthest = queue[i];
    return furthest;
}

/* Of pairs equally far apart, the one with the lesser ids is kept. */
static void offer_pair(far_pair *best, uint32_t steps, word_id a, word_id b)
{
    far_pair pair = {steps, {NUMBER_MIN(a, b), NUMBER_MAX(a, b)}};
    int end = pair.ends[0] == best->ends[0];
    if (steps > best->steps || (steps == best->steps && pair.ends[end] < best->ends[end]))
        *best = pair;
}

/* Two open words are no further apart than the sum of their distances from any third word. */
static void close_words(bounds *known, const uint32_t *distances)
{
    word_run *open = &known->open;
    uint32_t furthest = 0;
    for (size_t i = 0; i < open->count; i++)
        furthest = NUMBER_MAX(furthest, distances[open->words[i]]);
    size_t kept = 0;
    for (size_t i = 0; i < open->count; i++) {
        uint32_t word = open->words[i];
        known->most[word] = NUMBER_MIN(known->most[word], distances[word] + furthest);
        open->words[kept] = word;
        kept += known->most[word] > known->best->steps;
    }
    open->count = kept;
}

static void learn_from(bounds *known, uint32_t source)
{
    const word_run *words = &known->land->words;
    const uint32_t *distances = known->distances;
    uint32_t furthest = search_from(known, source);
    uint32_t eccentricity = distances[furthest];
    offer_pair(known->best, eccentricity, words->words[source], words->words[furthest]);
    for (size_t word = 0; word < words->count; word++) {
        uint32_t least = NUMBER_MAX(distances[word], eccentricity - distances[word]);
        known->least[word] = NUMBER_MAX(known->least[word], least);
    }
    known->least[source] = UINT32_MAX;
    if (eccentricity < known->radius) {
        known->radius = eccentricity;
        memcpy(known->from_centre, distances, words->count * sizeof *distances);
    }
    close_words(known, distances);
    close_words(known, known->from_centre);
}

/* The open word most likely to end a further pair. */
static uint32_t outermost(const bounds *known)
{
    uint32_t chosen = known->open.words[0];
    for (size_t i = 1; i < known->open.count; i++)
        if (known->from_centre[known->open.words[i]] > known->from_centre[chosen])
            chosen = known->open.words[i];
    return chosen;
}

/* The word most likely to be central, and so to close many others. */
static uint32_t innermost(const bounds *known)
{
    uint32_t chosen = 0;
    for (uint32_t word = 1; word < known->land->words.count; word++)
        if (known->least[word] < known->least[chosen])
            chosen = word;
    return chosen;
}

/* Searches from all the sources at once, and returns one of greatest eccentricity. */
static uint32_t find_slowest(bounds *known, word_span sources)
{
    wave searches = wave_new(known->land);
    uint32_t slowest = 0;
    wave_begin(&searches, sources);
    for (uint32_t first; (first = wave_first_unfinished(&searches)) < WAVE_SOURCES;
         report_pass(known)) {
        slowest = sources.words[first];
        wave_step(&searches);
    }
    wave_free(&searches);
    return slowest;
}

/* Closes the open words furthest from the centre. When they are gone, the centre closes the rest.
 */
static void close_outermost(bounds *known)
{
    uint32_t sources[WAVE_SOURCES];
    size_t count = 0;
    const word_run *open = &known->open;
    for (uint32_t ring = known->radius; ring > 0 && count < WAVE_SOURCES; ring--)
        for (size_t i = 0; i < open->count && count < WAVE_SOURCES; i++)
            if (known->from_centre[open->words[i]] == ring)
                sources[count++] = open->words[i];
    uint32_t slowest = find_slowest(known, (word_span){sources, count});
    for (size_t i = 0; i < count; i++)
        known->most[sources[i]] = 0;
    learn_from(known, slowest);
}

static size_t count_open(const bounds *known, word_span words)
{
    size_t count = 0;
    for (size_t i = 0; i < words.count; i++)
        count += known->most[words.words[i]] > known->best->steps;
    return count;
}

/* Any member of a crowd is within a step of the member nearest to a given word, so no member is
 * further from that word than the crowd itself is. One search therefore bounds them all, a step
 * tighter than a search from a member does. It is made where it could save a whole wave. */
static void close_crowds(bounds *known)
{
    const island *land = known->land;
    for (size_t crowd = land->words.count; crowd < island_nodes(land); crowd++) {
        word_span members = island_next(land, crowd);
        if (count_open(known, members) <= WAVE_SOURCES)
            continue;
        uint32_t reach = known->distances[search_from(known, (uint32_t)crowd)];
        for (size_t i = 0; i < members.count; i++)
            known->most[members.words[i]] = NUMBER_MIN(known->most[members.words[i]], reach);
    }
    close_words(known, known->from_centre);
}

/* A wave passes over the island once for each step of the diameter, and a search only once. */
static bool waves_pay(const bounds *known, size_t closed_in_trial)
{
    uint64_t closed_by_searches = (uint64_t)closed_in_trial * known->best->steps / TRIAL_SEARCHES;
    return closed_by_searches < NUMBER_MIN(known->open.count, WAVE_SOURCES);
}

/* Any pair further apart than `best` has both its words open. A word is closed only when no open
 * word is further from it than `best`, so closing keeps that true, and with none open there is no
 * such pair. `best` is always a pair that a search measured, so it is then exact. A wave may close
 * all its sources because the one of greatest eccentricity is searched from and offered. A search
 * from an open word closes it, so the work ends. `least` only chooses sources and cannot affect the
 * distance found. An island is passed over when it is too small to win: no two words are further
 * apart than its size less one, or than twice its depth. */
void diameter_widen(island *land, far_pair *best, const progress *watcher)
{
    if (land->words.count - 1 <= best->steps || 2 * land->depth <= best->steps)
        return;
    island_map(land);
    bounds known = bounds_new(land, best, watcher);
    for (size_t before = SIZE_MAX; known.open.count;) {
        if (before != SIZE_MAX && waves_pay(&known, before - known.open.count))
            break;
        before = known.open.count;
        for (int i = 0; i < TRIAL_SEARCHES && known.open.count; i++)
            learn_from(&known, i % 2 ? outermost(&known) : innermost(&known));
    }
    if (known.open.count > WAVE_SOURCES)
        close_crowds(&known);
    while (known.open.count)
        close_outermost(&known);
    bounds_free(&known);
}
