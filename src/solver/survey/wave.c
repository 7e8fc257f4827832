#include "config.h"

#include "solver/survey/wave.h"

#include "base/number.h"

/* The compiler makes one instruction of each operation where the processor has one that wide. */
typedef uint64_t vector __attribute__((vector_size(sizeof(source_set)), may_alias));

enum { MOST_SORTED_DEGREE = 32 };

/* Words with equally many neighbours go together, so that the processor foresees each loop's end.
 */
static void order_stops(wave *searches)
{
    const island *land = searches->land;
    size_t next[MOST_SORTED_DEGREE + 2] = {0};
    for (uint32_t node = 0; node < land->words.count; node++)
        next[NUMBER_MIN(island_next(land, node).count, MOST_SORTED_DEGREE) + 1]++;
    for (size_t degree = 1; degree <= MOST_SORTED_DEGREE; degree++)
        next[degree] += next[degree - 1];
    for (uint32_t node = 0; node < land->words.count; node++) {
        uint32_t count = (uint32_t)island_next(land, node).count;
        searches->stops[next[NUMBER_MIN(count, MOST_SORTED_DEGREE)]++] =
            (wave_stop){node, land->starts.words[node], count};
    }
}

wave wave_new(const island *land)
{
    size_t nodes = island_nodes(land);
    wave searches = {land, .room = memory_new(2 * nodes + 1, sizeof(source_set)),
                     .stops = memory_new(land->words.count, sizeof(wave_stop)),
                     .open = memory_new(land->words.count, sizeof(wave_stop))};
    searches.reached = (void *)((char *)searches.room + -(uintptr_t)searches.room % sizeof(vector));
    searches.spare = searches.reached + nodes;
    order_stops(&searches);
    return searches;
}

void wave_free(wave *searches)
{
    free(searches->room);
    free(searches->stops);
    free(searches->open);
}

/* The bits that no source has count as having reached everything. */
void wave_begin(wave *searches, word_span sources)
{
    source_set unused = {{0}};
    for (size_t i = sources.count; i < WAVE_SOURCES; i++)
        unused.lanes[i / 64] |= UINT64_C(1) << i % 64;
    searches->open_count = searches->land->words.count;
    for (size_t node = 0; node < searches->open_count; node++)
        searches->reached[node] = unused;
    for (size_t i = 0; i < sources.count; i++)
        searches->reached[sources.words[i]].lanes[i / 64] |= UINT64_C(1) << i % 64;
    memcpy(searches->open, searches->stops, searches->open_count * sizeof(wave_stop));
}

/* A word leaves the open ones a step after it is full, by when both copies say so. */
static inline __attribute__((always_inline)) void step(wave *searches)
{
    const island *land = searches->land;
    const uint32_t *targets = land->targets.words;
    vector *before = (vector *)(void *)searches->reached,
           *after = (vector *)(void *)searches->spare;
    for (size_t crowd = land->words.count; crowd < island_nodes(land); crowd++) {
        word_span members = island_next(land, crowd);
        vector set = {0};
        for (size_t i = 0; i < members.count; i++)
            set |= before[members.words[i]];
        before[crowd] = set;
    }
    wave_stop *kept = searches->open;
    for (const wave_stop *stop = kept, *end = stop + searches->open_count; stop < end; stop++) {
        wave_stop here = *stop;
        const uint64_t *own = searches->reached[here.node].lanes;
        bool is_open = (own[0] & own[1] & own[2] & own[3]) != UINT64_MAX;
        vector set = before[here.node];
        for (const uint32_t *near = targets + here.first, *last = near + here.count; near < last;
             near++)
            set |= before[*near];
        after[here.node] = set;
        *kept = here;
        kept += is_open;
    }
    searches->open_count = (size_t)(kept - searches->open);
    searches->spare = searches->reached;
    searches->reached = (void *)after;
}

#ifdef __x86_64__
__attribute__((target("avx2"))) static void step_with_avx2(wave *searches)
{
    step(searches);
}
#endif

void wave_step(wave *searches)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        step_with_avx2(searches);
        return;
    }
#endif
    step(searches);
}

uint32_t wave_first_unfinished(const wave *searches)
{
    for (uint32_t lane = 0; lane < WAVE_LANES; lane++) {
        uint64_t finished = UINT64_MAX;
        for (size_t i = 0; i < searches->open_count && (finished & 1); i++)
            finished &= searches->reached[searches->open[i].node].lanes[lane];
        if (~finished)
            return 64 * lane + (uint32_t)__builtin_ctzll(~finished);
    }
    return WAVE_SOURCES;
}
