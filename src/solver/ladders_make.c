/* Makes sets of ladders: from a search, and from another set. */
#include "config.h"

#include "base/number.h"
#include "solver/id_sort.h"
#include "solver/ladder_graph.h"
#include "solver/ladders.h"
#include "solver/steps/graph.h"

static struct ladders *ladders_new(const dictionary *words, uint32_t steps, size_t most_rungs)
{
    struct ladders *ladders = memory_new(1, sizeof *ladders);
    ladders->words = words;
    ladders->steps = steps;
    ladders->layer_starts = memory_new((size_t)steps + 2, sizeof *ladders->layer_starts);
    ladders->rungs = memory_new(most_rungs + 1, sizeof *ladders->rungs);
    MEMORY_RESERVE(ladders->next.words, ladders->next.capacity, most_rungs);
    MEMORY_RESERVE(ladders->fan_links.words, ladders->fan_links.capacity, 1);
    return ladders;
}

void ladders_free(struct ladders *ladders)
{
    if (!ladders)
        return;
    for (uint32_t layer = 0; ladders->merged && layer < ladders->steps; layer++)
        free(ladders->merged[layer].next.words);
    free(ladders->merged);
    free(ladders->layer_starts);
    free(ladders->rungs);
    free(ladders->next.words);
    free(ladders->fan_links.words);
    buckets_free(&ladders->fans);
    free(ladders->from_start);
    free(ladders->to_goal);
    free(ladders->strangeness);
    free(ladders);
}

static void add_rung(struct ladders *ladders, word_id word)
{
    if (ladders->next.count >= UINT32_MAX)
        memory_exhausted();
    ladders->rungs[ladders->rung_count++] =
        (rung_record){word, (uint32_t)ladders->next.count, (uint32_t)ladders->fan_links.count};
}

/* Ends the fan whose members were just added. Returns its number, or RUNG_NONE if it had none. */
static uint32_t end_fan(struct ladders *ladders)
{
    word_run *ends = &ladders->fans.ends;
    if (ladders->fans.members.count == (ends->count ? ends->words[ends->count - 1] : 0))
        return RUNG_NONE;
    word_run_add(ends, (uint32_t)ladders->fans.members.count);
    return (uint32_t)ends->count - 1;
}

static void finish(struct ladders *ladders)
{
    add_rung(ladders, WORD_NONE);
    ladders->layer_starts[ladders->steps + 1] = --ladders->rung_count;
    ladders->from_start = ladder_graph_ways_from(ladders, 0, NULL);
    ladders->to_goal = ladder_graph_ways_to(ladders, ladders->rung_count - 1, NULL);
    if (ladders->fans.ends.count > 0)
        ladders->merged = memory_new(ladders->steps, sizeof *ladders->merged);
}

/* Sorts the fans that lead into this rung's layer or later, and returns how many are left. */
static size_t sort_fans(struct ladders *ladders, size_t unsorted, rung_id layer_start)
{
    for (; unsorted > 0; unsorted--) {
        word_span fan = buckets_at(&ladders->fans, unsorted - 1);
        if (*fan.words < layer_start)
            break;
        rung_id *members = ladders->fans.members.words;
        id_sort(members + (fan.words - members), fan.count, ladder_graph_ranks_before, ladders);
    }
    return unsorted;
}

static void sort_next(struct ladders *ladders, rung_id rung)
{
    rung_span next = ladder_graph_own_next(ladders, rung);
    id_sort(ladders->next.words + ladders->rungs[rung].first_next, next.count,
            ladder_graph_ranks_before, ladders);
    uint64_t *strangeness = ladders->strangeness;
    if (!strangeness)
        return;
    uint64_t least = next.count ? strangeness[*next.rungs] : UINT64_MAX;
    word_span fans = ladder_graph_fans_of(ladders, rung);
    for (size_t i = 0; i < fans.count; i++)
        least = NUMBER_MIN(least, strangeness[*buckets_at(&ladders->fans, fans.words[i]).words]);
    strangeness[rung] = least + dictionary_strangeness(ladders->words, ladders->rungs[rung].word);
}

/* Strangeness adds up along a ladder, so the most familiar way on from a rung goes by the next rung
 * whose own way on is most familiar. Rungs are taken from the goal backwards: when one is reached,
 * `strangeness` holds the least total for every later rung, and sorting puts the best of them
 * first. (The goal is on every ladder, so it is left out of the totals.) Always taking the first
 * next rung then gives a most familiar ladder, which is rank 0. The other ranks go by where ladders
 * part, and are not in order of their totals. */
static void put_in_order(struct ladders *ladders, bool by_familiarity)
{
    if (by_familiarity)
        ladders->strangeness = memory_new(ladders->rung_count, sizeof *ladders->strangeness);
    size_t unsorted = ladders->fans.ends.count;
    for (uint32_t layer = ladders->steps; layer-- > 0;) {
        unsorted = sort_fans(ladders, unsorted, ladders->layer_starts[layer + 1]);
        for (rung_id rung = ladders->layer_starts[layer]; rung < ladders->layer_starts[layer + 1];
             rung++)
            sort_next(ladders, rung);
    }
}

/* Adds those of the words that are in the next layer. Which are cannot be foreseen, so each is
 * written and only the count depends on it. */
static void add_next(word_run *out, word_span near, const uint32_t *places, uint32_t next_layer)
{
    size_t count = out->count;
    MEMORY_RESERVE(out->words, out->capacity, count + near.count);
    rung_id *next = out->words;
    for (size_t i = 0; i < near.count; i++) {
        uint32_t place = places[near.words[i]];
        next[count] = place - 1;
        count += place > next_layer;
    }
    out->count = count;
}

/* For each crowd, the fan that it last gave and the layer that this led into. */
typedef struct {
    word_run fan, next_layer;
} crowd_fans;

static void add_fans(struct ladders *ladders, struct graph *graph, word_span crowds,
                     const uint32_t *places, uint32_t next_layer, crowd_fans *known)
{
    for (size_t i = 0; i < crowds.count; i++) {
        uint32_t crowd = crowds.words[i];
        while (known->fan.count <= crowd) {
            word_run_add(&known->fan, RUNG_NONE);
            word_run_add(&known->next_layer, 0);
        }
        if (known->next_layer.words[crowd] != next_layer) {
            add_next(&ladders->fans.members, graph_crowd(graph, crowd), places, next_layer);
            known->fan.words[crowd] = end_fan(ladders);
            known->next_layer.words[crowd] = next_layer;
        }
        if (known->fan.words[crowd] != RUNG_NONE)
            word_run_add(&ladders->fan_links, known->fan.words[crowd]);
    }
}

struct ladders *ladders_find(struct search *search, word_id start, word_id goal, ladder_order order)
{
    route found;
    if (!search_route(search, start, goal, &found))
        return NULL;
    struct graph *graph = search_graph(search);
    const dictionary *words = graph_dictionary(graph);
    struct ladders *ladders = ladders_new(words, found.steps, found.words.count);
    crowd_fans known = {0};
    for (uint32_t layer = 0; layer < found.steps; layer++) {
        uint32_t next_layer = ladders->layer_starts[layer + 1] = found.layer_starts[layer + 1];
        while (ladders->rung_count < next_layer) {
            word_id word = found.words.words[ladders->rung_count];
            add_rung(ladders, word);
            graph_prefetch(graph,
                           found.words.words[NUMBER_MIN(ladders->rung_count + GRAPH_LOOK_AHEAD,
                                                        found.words.count - 1)]);
            word_span crowds;
            add_next(&ladders->next, graph_parts(graph, word, &crowds), found.places, next_layer);
            add_fans(ladders, graph, crowds, found.places, next_layer, &known);
        }
    }
    free(known.fan.words);
    free(known.next_layer.words);
    add_rung(ladders, goal);
    finish(ladders);
    ladders->one_shelf = !(graph_moves(graph) & MOVES_ADD_DROP) && words->guest_count == 0;
    put_in_order(ladders, order == LADDERS_BY_FAMILIARITY && words->table->grades);
    return ladders;
}

/* Numbers afresh the rungs that still lie on a whole ladder: those that are still reached from the
 * start, and still lead to the goal. The others get RUNG_NONE. The survivors have no dead end among
 * them, so they can be counted and ranked like any other set. */
static rung_id *find_survivors(const struct ladders *ladders, rung_id start, const bool *barred)
{
    uint64_t *from_start = ladder_graph_ways_from(ladders, start, barred);
    uint64_t *to_goal = ladder_graph_ways_to(ladders, ladders->rung_count - 1, barred);
    rung_id *renamed = memory_new(ladders->rung_count, sizeof *renamed);
    for (rung_id rung = 0, kept = 0; rung < ladders->rung_count; rung++)
        renamed[rung] = from_start[rung] && to_goal[rung] ? kept++ : RUNG_NONE;
    free(from_start);
    free(to_goal);
    return renamed;
}

static void add_renamed(word_run *out, const uint32_t *items, size_t count, const uint32_t *renamed)
{
    for (size_t i = 0; i < count; i++)
        if (renamed[items[i]] != RUNG_NONE)
            word_run_add(out, renamed[items[i]]);
}

static struct ladders *copy_survivors(const struct ladders *ladders, const rung_id *renamed,
                                      uint32_t first_layer)
{
    struct ladders *rest =
        ladders_new(ladders->words, ladders->steps - first_layer, ladders->rung_count);
    uint32_t *renamed_fans = memory_new(ladders->fans.ends.count, sizeof *renamed_fans);
    for (size_t fan = 0; fan < ladders->fans.ends.count; fan++) {
        word_span members = buckets_at(&ladders->fans, fan);
        add_renamed(&rest->fans.members, members.words, members.count, renamed);
        renamed_fans[fan] = end_fan(rest);
    }
    for (uint32_t rung = ladders->layer_starts[first_layer], layer = 0; rung < ladders->rung_count;
         rung++) {
        if (rung == ladders->layer_starts[first_layer + layer])
            rest->layer_starts[layer++] = rest->rung_count;
        if (renamed[rung] == RUNG_NONE)
            continue;
        add_rung(rest, ladders->rungs[rung].word);
        rung_span next = ladder_graph_own_next(ladders, rung);
        word_span fans = ladder_graph_fans_of(ladders, rung);
        add_renamed(&rest->next, next.rungs, next.count, renamed);
        add_renamed(&rest->fan_links, fans.words, fans.count, renamed_fans);
    }
    free(renamed_fans);
    finish(rest);
    rest->one_shelf = ladders->one_shelf;
    put_in_order(rest, ladders->strangeness != NULL);
    return rest;
}

/* Frees `barred`. */
static struct ladders *without(const struct ladders *ladders, bool *barred)
{
    rung_id *renamed = find_survivors(ladders, 0, barred);
    struct ladders *rest = renamed[0] == RUNG_NONE ? NULL : copy_survivors(ladders, renamed, 0);
    free(renamed);
    free(barred);
    return rest;
}

/* Every part of a shortest ladder is a shortest ladder. And any shortest way on from a rung makes,
 * with a way to that rung, a shortest ladder from the start, so the set has them all. */
struct ladders *ladders_onward(const struct ladders *ladders, word_id word)
{
    rung_id rung = ladders->fans.ends.count > 0 ? RUNG_NONE : ladders_rung_of(ladders, word);
    if (rung == RUNG_NONE)
        return NULL;
    rung_id *renamed = find_survivors(ladders, rung, NULL);
    struct ladders *rest = copy_survivors(ladders, renamed, ladders_layer_of(ladders, rung));
    free(renamed);
    return rest;
}

/* A ladder has one rung in each layer, so to pass through a word is to avoid the rest of its own.
 */
struct ladders *ladders_through(const struct ladders *ladders, word_id word)
{
    rung_id kept = ladders_rung_of(ladders, word);
    if (kept == RUNG_NONE)
        return NULL;
    bool *barred = memory_new(ladders->rung_count, sizeof *barred);
    const uint32_t *layer = &ladders->layer_starts[ladders_layer_of(ladders, kept)];
    for (rung_id rung = layer[0]; rung < layer[1]; rung++)
        barred[rung] = rung != kept;
    return without(ladders, barred);
}

struct ladders *ladders_avoiding(const struct ladders *ladders, word_id word)
{
    bool *barred = memory_new(ladders->rung_count, sizeof *barred);
    for (rung_id rung = 0; rung < ladders->rung_count; rung++)
        barred[rung] = ladders->rungs[rung].word == word;
    return without(ladders, barred);
}

struct ladders *ladders_of_everyday_words(const struct ladders *ladders)
{
    bool *barred = memory_new(ladders->rung_count, sizeof *barred);
    for (rung_id rung = 1; rung + 1 < ladders->rung_count; rung++)
        barred[rung] = !dictionary_is_fair(ladders->words, ladders->rungs[rung].word);
    return without(ladders, barred);
}
