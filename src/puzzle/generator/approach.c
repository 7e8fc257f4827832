#include "config.h"

#include "puzzle/generator/approach.h"

#include "base/number.h"
#include "puzzle/difficulty.h"

enum { WORK_TO_REACH = 12, WORK_TO_APPRAISE = 16 };

typedef struct {
    appraisal ways; /* only `par` is known until the word is claimed */
    uint32_t gap;
    bool claimed; /* appraised, or waiting in `pending` */
} record;

struct approach {
    graph *steps;
    spelling goal;
    word_run reached; /* nearest first */
    record *records;  /* beside `reached` */
    size_t capacity;
    uint32_t *places; /* by id: the place in `reached`, plus one */
    word_run pending;
    uint64_t work;
};

approach *approach_new(graph *steps)
{
    approach *ways = memory_new(1, sizeof *ways);
    ways->steps = steps;
    ways->places = memory_new(dictionary_id_limit(graph_dictionary(steps)), sizeof *ways->places);
    return ways;
}

void approach_free(approach *ways)
{
    if (!ways)
        return;
    free(ways->reached.words);
    free(ways->records);
    free(ways->places);
    free(ways->pending.words);
    free(ways);
}

static record *record_of(const approach *ways, word_id word)
{
    return &ways->records[ways->places[word] - 1];
}

static void reach(approach *ways, word_id word, uint32_t par)
{
    word_run_add(&ways->reached, word);
    MEMORY_RESERVE(ways->records, ways->capacity, ways->reached.count);
    ways->places[word] = (uint32_t)ways->reached.count;
    *record_of(ways, word) = (record){.ways.par = par};
    ways->work += WORK_TO_REACH;
}

word_span approach_search(approach *ways, word_id goal, uint32_t least, uint32_t most)
{
    word_run *reached = &ways->reached;
    while (reached->count > 0)
        ways->places[reached->words[--reached->count]] = 0;
    dictionary_spell(graph_dictionary(ways->steps), goal, &ways->goal);
    reach(ways, goal, 0);
    *record_of(ways, goal) = (record){{.ladders = 1, .everyday_ladders = 1}, .claimed = true};

    size_t too_near = 0;
    graph_begin_sweep(ways->steps);
    for (size_t i = 0; i < reached->count && ways->records[i].ways.par < most; i++) {
        uint32_t par = ways->records[i].ways.par + 1;
        too_near += par <= least;
        word_span near = graph_sweep(ways->steps, reached->words[i]);
        for (size_t k = 0; k < near.count; k++)
            if (!ways->places[near.words[k]])
                reach(ways, near.words[k], par);
    }
    return (word_span){reached->words + too_near, reached->count - too_near};
}

/* Words that include all those one step nearer the goal. Next to the goal there is no need to ask,
 * which matters where thousands of words are all neighbours. */
static word_span ways_on(approach *ways, word_id word)
{
    if (record_of(ways, word)->ways.par == 1)
        return (word_span){ways->reached.words, 1};
    word_span near = graph_neighbours(ways->steps, word);
    ways->work += near.count;
    return near;
}

static bool is_nearer(const approach *ways, word_id word, const record *than)
{
    return ways->places[word] && record_of(ways, word)->ways.par < than->ways.par;
}

static void claim(approach *ways, word_id word)
{
    if (record_of(ways, word)->claimed)
        return;
    record_of(ways, word)->claimed = true;
    word_run_add(&ways->pending, word);
    ways->work += WORK_TO_APPRAISE;
}

/* Appraises a word from the words one step nearer, which are done. */
static void add_up(approach *ways, word_id word)
{
    const dictionary *words = graph_dictionary(ways->steps);
    record *here = record_of(ways, word);
    bool everyday = dictionary_is_everyday(words, word);
    if (everyday) {
        spelling letters;
        dictionary_spell(words, word, &letters);
        here->gap = difficulty_gap(&letters, &ways->goal);
    }
    appraisal sum = {.par = here->ways.par, .detour = UINT32_MAX};
    word_span near = ways_on(ways, word);
    for (size_t i = 0; i < near.count; i++) {
        if (!is_nearer(ways, near.words[i], here))
            continue;
        const record *next = record_of(ways, near.words[i]);
        sum.ladders = number_add(sum.ladders, next->ways.ladders);
        if (everyday && next->ways.everyday_ladders) {
            uint32_t detour = difficulty_detour(here->gap, next->gap) + next->ways.detour;
            sum.detour = NUMBER_MIN(sum.detour, detour);
            sum.everyday_ladders = number_add(sum.everyday_ladders, next->ways.everyday_ladders);
        }
    }
    here->ways = sum;
}

appraisal approach_appraise(approach *ways, word_id start)
{
    word_run *pending = &ways->pending;
    claim(ways, start);
    for (size_t i = 0; i < pending->count; i++) {
        const record *here = record_of(ways, pending->words[i]);
        word_span near = ways_on(ways, pending->words[i]);
        for (size_t k = 0; k < near.count; k++)
            if (is_nearer(ways, near.words[k], here))
                claim(ways, near.words[k]);
    }
    /* They were claimed farthest first, so each is added up after all that it leads to. */
    while (pending->count > 0)
        add_up(ways, pending->words[--pending->count]);
    return record_of(ways, start)->ways;
}

uint64_t approach_work(const approach *ways)
{
    return ways->work;
}
