/* What a set of ladders is made of. Only the files of ladders.h include this.
 *
 * Where many words of a layer are in one crowd with many of the next, there is a step for every
 * pair. So the crowd's words in the next layer are stored once, as a fan, and each rung before them
 * names the fan. Memory and time then stay in step with the words. */
#ifndef SOLVER_LADDER_GRAPH_H
#define SOLVER_LADDER_GRAPH_H

#include "solver/rung_id.h"
#include "solver/steps/buckets.h"

typedef struct {
    word_id word;
    uint32_t first_next; /* where its own next rungs start in `next` */
    uint32_t first_fan;  /* where its fans start in `fan_links` */
} rung_record;

/* All the next rungs of one rung that has fans, put together when they were last asked for. */
typedef struct {
    rung_id rung;
    word_run next;
} merged_next;

struct ladders {
    const dictionary *words;
    uint32_t steps;
    uint32_t *layer_starts;
    rung_record *rungs; /* an extra record marks where the last rung's lists end */
    uint32_t rung_count;
    word_run next, fan_links;
    buckets fans;                   /* numbered in the order that rungs first name them */
    uint64_t *from_start, *to_goal; /* how many ways lead to each rung, and on from it */
    uint64_t *strangeness; /* the least total from each rung on; NULL to go by code point */
    bool one_shelf;        /* all words are on one shelf, so ids are in code-point order */
    merged_next *merged;   /* one for each layer; NULL when there is no fan */
};

static inline rung_span ladder_graph_own_next(const struct ladders *ladders, rung_id rung)
{
    uint32_t first = ladders->rungs[rung].first_next;
    return (rung_span){ladders->next.words + first, ladders->rungs[rung + 1].first_next - first};
}

static inline word_span ladder_graph_fans_of(const struct ladders *ladders, rung_id rung)
{
    uint32_t first = ladders->rungs[rung].first_fan;
    return (word_span){ladders->fan_links.words + first,
                       ladders->rungs[rung + 1].first_fan - first};
}

/* The order of a rung's next rungs, as id_sort() wants it. */
static inline bool ladder_graph_ranks_before(const void *context, rung_id a, rung_id b)
{
    const struct ladders *ladders = context;
    if (ladders->strangeness && ladders->strangeness[a] != ladders->strangeness[b])
        return ladders->strangeness[a] < ladders->strangeness[b];
    word_id first = ladders->rungs[a].word, second = ladders->rungs[b].word;
    return ladders->one_shelf ? first < second
                              : dictionary_compare(ladders->words, first, second) < 0;
}

/* For each rung, the number of ways to it from `source`, or from it to `target`, that use no rung
 * in `barred`, which may be NULL. The caller frees them. */
uint64_t *ladder_graph_ways_from(const struct ladders *ladders, rung_id source, const bool *barred);
uint64_t *ladder_graph_ways_to(const struct ladders *ladders, rung_id target, const bool *barred);

#endif
