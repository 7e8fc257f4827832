#include "config.h"

#include "puzzle/generator/approach.h"

#include "base/number.h"
#include "puzzle/difficulty.h"
#include "puzzle/odds.h"
#include "solver/steps/graph.h"

enum { WORK_TO_REACH = 12, WORK_TO_APPRAISE = 16 };

typedef struct {
    appraisal ways; /* only `par` is known until the word is claimed */
    uint32_t gap;
    bool claimed; /* appraised, or waiting in `pending` */
} record;

struct approach {
    struct graph *graph;
    bool is_rated;
    spelling goal;
    word_run reached; /* the words reached, nearest to the goal first */
    record *records;  /* one for each word of `reached`, in the same order */
    size_t capacity;
    uint32_t *places; /* each word's place in `reached`, plus one */
    word_run pending;
    uint64_t work;
};

struct approach *approach_new(struct graph *graph, bool is_rated)
{
    struct approach *approach = memory_new(1, sizeof *approach);
    approach->graph = graph;
    approach->is_rated = is_rated;
    approach->places =
        memory_new(dictionary_id_limit(graph_dictionary(graph)), sizeof *approach->places);
    return approach;
}

void approach_free(struct approach *approach)
{
    if (!approach)
        return;
    free(approach->reached.words);
    free(approach->records);
    free(approach->places);
    free(approach->pending.words);
    free(approach);
}

static record *record_of(const struct approach *approach, word_id word)
{
    return &approach->records[approach->places[word] - 1];
}

static void reach(struct approach *approach, word_id word, uint32_t par)
{
    word_run_add(&approach->reached, word);
    MEMORY_RESERVE(approach->records, approach->capacity, approach->reached.count);
    approach->places[word] = (uint32_t)approach->reached.count;
    *record_of(approach, word) = (record){.ways.par = par};
    approach->work += WORK_TO_REACH;
}

word_span approach_search(struct approach *approach, word_id goal, uint32_t least, uint32_t most)
{
    word_run *reached = &approach->reached;
    while (reached->count > 0)
        approach->places[reached->words[--reached->count]] = 0;
    dictionary_spell(graph_dictionary(approach->graph), goal, &approach->goal);
    reach(approach, goal, 0);
    *record_of(approach, goal) =
        (record){{.ladders = 1, .everyday_ladders = 1, ODDS_CERTAIN}, .claimed = true};

    size_t too_near = 0;
    graph_begin_sweep(approach->graph);
    for (size_t i = 0; i < reached->count && approach->records[i].ways.par < most; i++) {
        if (!graph_goes_on(approach->graph, (word_span){&reached->words[i], 1}))
            return (word_span){0};
        uint32_t par = approach->records[i].ways.par + 1;
        too_near += par <= least;
        word_span near = graph_sweep(approach->graph, reached->words[i]);
        for (size_t k = 0; k < near.count; k++)
            if (!approach->places[near.words[k]])
                reach(approach, near.words[k], par);
    }
    return (word_span){reached->words + too_near, reached->count - too_near};
}

uint32_t approach_par(const struct approach *approach, word_id start)
{
    return record_of(approach, start)->ways.par;
}

/* Words that include all those one step nearer the goal. Next to the goal there is no need to ask,
 * which matters where thousands of words are all neighbours. */
static word_span ways_on(struct approach *approach, word_id word)
{
    if (record_of(approach, word)->ways.par == 1)
        return (word_span){approach->reached.words, 1};
    word_span near = graph_neighbours(approach->graph, word);
    approach->work += near.count;
    return near;
}

static bool is_nearer(const struct approach *approach, word_id word, const record *than)
{
    return approach->places[word] && record_of(approach, word)->ways.par < than->ways.par;
}

static void claim(struct approach *approach, word_id word)
{
    if (record_of(approach, word)->claimed)
        return;
    record_of(approach, word)->claimed = true;
    word_run_add(&approach->pending, word);
    approach->work += WORK_TO_APPRAISE;
}

static uint32_t gap_of(const struct approach *approach, word_id word)
{
    spelling letters;
    dictionary_spell(graph_dictionary(approach->graph), word, &letters);
    return difficulty_gap(&letters, &approach->goal);
}

static uint64_t chance_from(const struct approach *approach, word_id word, word_span near)
{
    const record *here = record_of(approach, word);
    if (here->ways.par == 1)
        return ODDS_CERTAIN;
    odds steps = {0};
    uint32_t gap = gap_of(approach, word);
    for (const word_id *next = near.words; next < near.words + near.count; next++)
        odds_add_step(&steps, gap_of(approach, *next) < gap,
                      dictionary_is_fair(graph_dictionary(approach->graph), *next),
                      is_nearer(approach, *next, here) ? record_of(approach, *next)->ways.chance
                                                       : 0);
    return odds_chance(&steps);
}

/* Appraises a word from the words one step nearer, which are done. */
static void add_up(struct approach *approach, word_id word, word_id start)
{
    const dictionary *words = graph_dictionary(approach->graph);
    record *here = record_of(approach, word);
    bool everyday = word == start || dictionary_is_fair(words, word);
    if (everyday)
        here->gap = gap_of(approach, word);
    appraisal sum = {.par = here->ways.par, .detour = UINT32_MAX};
    word_span near = ways_on(approach, word);
    for (size_t i = 0; i < near.count; i++) {
        if (!is_nearer(approach, near.words[i], here))
            continue;
        const record *next = record_of(approach, near.words[i]);
        sum.ladders = number_add(sum.ladders, next->ways.ladders);
        if (everyday && next->ways.everyday_ladders) {
            uint32_t detour = difficulty_detour(here->gap, next->gap) + next->ways.detour;
            sum.detour = NUMBER_MIN(sum.detour, detour);
            sum.everyday_ladders = number_add(sum.everyday_ladders, next->ways.everyday_ladders);
        }
    }
    sum.chance = approach->is_rated ? chance_from(approach, word, near) : 0;
    here->ways = sum;
}

/* A shortest ladder from a word is a step to a word one nearer the goal, and then a shortest ladder
 * from there. So its counts are sums over those words, and its detour is a minimum over them, since
 * a step's detour depends only on the step's two words. The everyday figures pass only through
 * everyday words. Between calls, every claimed word is appraised, and so is every word on its
 * shortest ladders. The claiming can therefore stop at a claimed word, and no word is added up
 * twice for one goal, however many starts are tried. */
appraisal approach_appraise(struct approach *approach, word_id start)
{
    word_run *pending = &approach->pending;
    claim(approach, start);
    for (size_t i = 0; i < pending->count; i++) {
        const record *here = record_of(approach, pending->words[i]);
        word_span near = ways_on(approach, pending->words[i]);
        for (size_t k = 0; k < near.count; k++)
            if (is_nearer(approach, near.words[k], here))
                claim(approach, near.words[k]);
    }
    /* They were claimed farthest first, so each is added up after all that it leads to. */
    while (pending->count > 0)
        add_up(approach, pending->words[--pending->count], start);
    return record_of(approach, start)->ways;
}

uint64_t approach_work(const struct approach *approach)
{
    return approach->work;
}
