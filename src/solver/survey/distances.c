#include "config.h"

#include "solver/survey/distances.h"

#include "solver/survey/wave.h"

enum {
    FEWEST_TO_SORT = 1500,
    SAMPLE = 8,
    /* What it costs a single search to reach a word, for each step out of a word that a wave
       follows. */
    SEARCH_COST = 5,
};

/* A pair of one island, with its ends as nodes. */
typedef struct {
    uint32_t source, target, place;
} query;

static void search_singly(struct search *search, pair_steps *pair)
{
    pair->steps = search_steps(search, pair->ends[0], pair->ends[1]);
}

/* Makes the busier end of each pair its source, so that there are fewer, and sorts by that. */
static query *sort_by_source(const island *land, const pair_steps *pairs, word_span places,
                             size_t *sources)
{
    size_t nodes = land->words.count;
    uint32_t *uses = memory_new(nodes, sizeof *uses), *next = memory_new(nodes + 1, sizeof *next);
    query *loose = memory_new(places.count, sizeof *loose),
          *sorted = memory_new(places.count, sizeof *sorted);
    for (size_t i = 0; i < places.count; i++) {
        const word_id *ends = pairs[places.words[i]].ends;
        loose[i] = (query){land->word_places[ends[0]] - 1, land->word_places[ends[1]] - 1,
                           places.words[i]};
        uses[loose[i].source]++, uses[loose[i].target]++;
    }
    for (query *each = loose; each < loose + places.count; each++) {
        if (!next[each->source + 1] &&
            (next[each->target + 1] || uses[each->target] > uses[each->source]))
            *each = (query){each->target, each->source, each->place};
        *sources += !next[each->source + 1]++;
    }
    for (size_t node = 1; node < nodes; node++)
        next[node] += next[node - 1];
    for (size_t i = 0; i < places.count; i++)
        sorted[next[loose[i].source]++] = loose[i];
    free(uses);
    free(next);
    free(loose);
    return sorted;
}

/* Answers the first of the queries, as many as one wave has room for, and returns how many. */
static size_t run_wave(wave *searches, query *queries, size_t count, pair_steps *pairs)
{
    uint32_t sources[WAVE_SOURCES], used = 0;
    size_t taken = 0;
    for (; taken < count; taken++) {
        bool is_new = used == 0 || sources[used - 1] != queries[taken].source;
        if (is_new && used == WAVE_SOURCES)
            break;
        if (is_new)
            sources[used++] = queries[taken].source;
        queries[taken].source = used - 1;
    }
    wave_begin(searches, (word_span){sources, used});
    for (size_t open = taken, steps = 0;; steps++) {
        size_t kept = 0;
        for (size_t i = 0; i < open; i++) {
            query each = queries[i];
            queries[kept] = each;
            if (wave_has_reached(searches, each.target, each.source))
                pairs[each.place].steps = (uint32_t)steps;
            else
                kept++;
        }
        if ((open = kept) == 0)
            return taken;
        wave_step(searches);
    }
}

/* A few single searches show what one costs here, and how many steps a wave will take. */
static bool waves_pay(struct search *search, const island *land, pair_steps *pairs,
                      word_span places, size_t sources)
{
    uint64_t reached = 0, steps = 0, waves = (sources + WAVE_SOURCES - 1) / WAVE_SOURCES;
    for (size_t i = 0; i < SAMPLE; i++) {
        pair_steps *pair = &pairs[places.words[i * places.count / SAMPLE]];
        search_singly(search, pair);
        reached += search_reached(search);
        steps += pair->steps + 1;
    }
    return (double)waves * (double)steps * (double)(land->targets.count + 4 * land->words.count) <
           (double)places.count * (double)reached * SEARCH_COST;
}

static void answer_island(struct search *search, island *land, pair_steps *pairs, word_span places,
                          distances_method method)
{
    size_t sources = 0, done = 0;
    if (places.count > SAMPLE || method == DISTANCES_BY_WAVES) {
        island_visit(land, pairs[*places.words].ends[0]);
        island_map(land);
        query *queries = sort_by_source(land, pairs, places, &sources);
        if (method == DISTANCES_BY_WAVES || waves_pay(search, land, pairs, places, sources)) {
            wave searches = wave_new(land);
            while (done < places.count)
                done += run_wave(&searches, queries + done, places.count - done, pairs);
            wave_free(&searches);
        }
        free(queries);
    }
    for (; done < places.count; done++)
        search_singly(search, &pairs[places.words[done]]);
}

/* Writes the places of the pairs that have a ladder, island after island, and returns where each
 * island's end. The others are answered. */
static word_run sort_by_island(const links *stored, pair_steps *pairs, size_t count,
                               uint32_t *places)
{
    island land = island_new(stored, stored->count);
    uint32_t *island_of = memory_new(stored->count, sizeof *island_of); /* each word's, plus one */
    word_run ends = {0};
    MEMORY_RESERVE(ends.words, ends.capacity, 1);
    for (pair_steps *pair = pairs; pair < pairs + count; pair++) {
        if (!island_of[pair->ends[0]] && island_visit(&land, pair->ends[0])) {
            word_run_add(&ends, 0);
            for (size_t i = 0; i < land.words.count; i++)
                island_of[land.words.words[i]] = (uint32_t)ends.count;
        }
        bool is_joined = island_of[pair->ends[0]] == island_of[pair->ends[1]];
        pair->steps = is_joined ? island_of[pair->ends[0]] - 1 : STEPS_NONE;
        if (is_joined)
            ends.words[pair->steps]++;
    }
    for (uint32_t i = 0, start = 0; i < ends.count; i++) {
        uint32_t size = ends.words[i];
        ends.words[i] = start;
        start += size;
    }
    for (uint32_t place = 0; place < count; place++)
        if (pairs[place].steps != STEPS_NONE)
            places[ends.words[pairs[place].steps]++] = place;
    free(island_of);
    island_free(&land);
    return ends;
}

void distances_find(struct search *search, pair_steps *pairs, size_t count, distances_method method)
{
    if (count < FEWEST_TO_SORT && method == DISTANCES_BY_COST) {
        for (size_t i = 0; i < count; i++)
            search_singly(search, &pairs[i]);
        return;
    }
    const links *stored = NULL;
    for (size_t i = 0; i < count; i++)
        stored = graph_store_island(search_graph(search), pairs[i].ends[0]);
    if (!stored)
        return;
    uint32_t *places = memory_new(count, sizeof *places);
    word_run ends = sort_by_island(stored, pairs, count, places);
    island land = island_new(stored, stored->count);
    for (uint32_t i = 0, first = 0; i < ends.count; first = ends.words[i++])
        if (ends.words[i] > first)
            answer_island(search, &land, pairs, (word_span){places + first, ends.words[i] - first},
                          method);
    island_free(&land);
    free(ends.words);
    free(places);
}
