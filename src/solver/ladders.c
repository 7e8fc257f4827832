#include "config.h"

#include "solver/ladders.h"

#include "base/number.h"
#include "solver/id_sort.h"

typedef struct {
    word_id word;
    uint32_t first_next; /* where its next rungs start in `next` */
    uint64_t from_start, to_goal;
} rung_record;

struct ladders {
    const dictionary *words;
    uint32_t steps;
    uint32_t *layer_starts;
    rung_record *rungs; /* an extra record marks where the last rung's next rungs end */
    uint32_t rung_count;
    word_run next;
};

static struct ladders *ladders_new(const dictionary *words, uint32_t steps, size_t most_rungs)
{
    struct ladders *ladders = memory_new(1, sizeof *ladders);
    ladders->words = words;
    ladders->steps = steps;
    ladders->layer_starts = memory_new((size_t)steps + 2, sizeof *ladders->layer_starts);
    ladders->rungs = memory_new(most_rungs + 1, sizeof *ladders->rungs);
    return ladders;
}

void ladders_free(struct ladders *ladders)
{
    if (!ladders)
        return;
    free(ladders->layer_starts);
    free(ladders->rungs);
    free(ladders->next.words);
    free(ladders);
}

static void add_rung(struct ladders *ladders, word_id word)
{
    if (ladders->next.count >= UINT32_MAX)
        memory_exhausted();
    ladders->rungs[ladders->rung_count++] =
        (rung_record){.word = word, .first_next = (uint32_t)ladders->next.count};
}

/* Ends the adding of rungs, and counts the ladders in both directions.
 *
 * Every step leads to the next layer, and so to a higher rung. Going up through the rungs, each
 * one's `from_start` is therefore complete before it is passed on; going down, each `to_goal` is a
 * sum of complete ones. Nothing is counted twice, because ways that differ in a rung are different
 * ways. Any way to a rung joins any way on from it, so the product of its two counts is the number
 * of ladders through it. A sum that overflows stays at NUMBER_HUGE, and so do the sums that use
 * it. */
static void finish(struct ladders *ladders)
{
    rung_record *rungs = ladders->rungs;
    add_rung(ladders, WORD_NONE);
    ladders->layer_starts[ladders->steps + 1] = --ladders->rung_count;
    rungs[0].from_start = rungs[ladders->rung_count - 1].to_goal = 1;
    for (rung_id rung = 0; rung < ladders->rung_count; rung++) {
        rung_span next = ladders_next(ladders, rung);
        for (size_t i = 0; i < next.count; i++) {
            uint64_t *ways = &rungs[next.rungs[i]].from_start;
            *ways = number_add(*ways, rungs[rung].from_start);
        }
    }
    for (rung_id rung = ladders->rung_count - 1; rung-- > 0;) {
        rung_span next = ladders_next(ladders, rung);
        uint64_t ways = 0;
        for (size_t i = 0; i < next.count; i++)
            ways = number_add(ways, rungs[next.rungs[i]].to_goal);
        rungs[rung].to_goal = ways;
    }
}

typedef struct {
    const struct ladders *ladders;
    const uint64_t *strangeness; /* the least total from each rung on; NULL to go by code point */
    bool one_shelf;              /* all words are on one shelf, so ids are in code-point order */
} ranking;

static inline bool ranks_before(const void *context, rung_id a, rung_id b)
{
    const ranking *by = context;
    if (by->strangeness && by->strangeness[a] != by->strangeness[b])
        return by->strangeness[a] < by->strangeness[b];
    word_id first = by->ladders->rungs[a].word;
    word_id second = by->ladders->rungs[b].word;
    return by->one_shelf ? first < second
                         : dictionary_compare(by->ladders->words, first, second) < 0;
}

/* Strangeness adds up along a ladder, so the most familiar way on from a rung goes by the next rung
 * whose own way on is most familiar. Rungs are taken from the goal backwards: when one is reached,
 * `strangeness` holds the least total for every later rung, and sorting puts the best of them
 * first. (The goal is on every ladder, so it is left out of the totals.) Always taking the first
 * next rung then gives a most familiar ladder, which is rank 0. The other ranks go by where ladders
 * part, and are not in order of their totals. */
static void put_in_order(struct ladders *ladders, ladder_order order, move_set moves)
{
    const dictionary *words = ladders->words;
    uint64_t *strangeness = NULL;
    if (order == LADDERS_BY_FAMILIARITY && words->table->grades)
        strangeness = memory_new(ladders->rung_count, sizeof *strangeness);
    ranking by = {ladders, strangeness, !(moves & MOVES_ADD_DROP) && words->guest_count == 0};
    for (rung_id rung = ladders->rung_count - 1; rung-- > 0;) {
        rung_id *next = ladders->next.words + ladders->rungs[rung].first_next;
        id_sort(next, ladders_next(ladders, rung).count, ranks_before, &by);
        if (strangeness)
            strangeness[rung] =
                strangeness[next[0]] + dictionary_strangeness(words, ladders->rungs[rung].word);
    }
    free(strangeness);
}

/* Adds those of the words that are in the next layer. Which are cannot be foreseen, so each is
 * written and only the count depends on it. */
static void add_next(struct ladders *ladders, word_span near, const uint32_t *places,
                     uint32_t next_layer)
{
    size_t count = ladders->next.count;
    MEMORY_RESERVE(ladders->next.words, ladders->next.capacity, count + near.count);
    rung_id *next = ladders->next.words;
    for (size_t i = 0; i < near.count; i++) {
        uint32_t place = places[near.words[i]];
        next[count] = place - 1;
        count += place > next_layer;
    }
    ladders->next.count = count;
}

struct ladders *ladders_find(struct search *search, word_id start, word_id goal, ladder_order order)
{
    route found;
    if (!search_route(search, start, goal, &found))
        return NULL;
    struct graph *graph = search_graph(search);
    struct ladders *ladders = ladders_new(graph_dictionary(graph), found.steps, found.words.count);
    for (uint32_t layer = 0; layer < found.steps; layer++) {
        uint32_t next_layer = found.layer_starts[layer + 1];
        ladders->layer_starts[layer + 1] = next_layer;
        graph_begin_sifting(graph, found.places, next_layer + 1);
        while (ladders->rung_count < next_layer) {
            word_id word = found.words.words[ladders->rung_count];
            add_rung(ladders, word);
            graph_prefetch(graph,
                           found.words.words[NUMBER_MIN(ladders->rung_count + GRAPH_LOOK_AHEAD,
                                                        found.words.count - 1)]);
            add_next(ladders, graph_sift(graph, word), found.places, next_layer);
        }
    }
    add_rung(ladders, goal);
    finish(ladders);
    put_in_order(ladders, order, graph_moves(graph));
    return ladders;
}

/* Numbers afresh the rungs that still lie on a whole ladder once those from `first` to before
 * `end`, other than `spared`, are gone. The others get RUNG_NONE.
 *
 * A ladder has one rung in each layer, and a word is in one layer only. So to avoid a word is to
 * remove its rung, and to pass through it is to remove the rest of its layer. A rung survives when
 * it still leads to the goal and is still reached from the start. Steps lead only to higher rungs,
 * so one pass down settles the first and one pass up the second. The survivors keep their order and
 * have no dead end among them, so they can be counted and ranked like any other set. */
static rung_id *find_survivors(const struct ladders *ladders, rung_id first, rung_id end,
                               rung_id spared)
{
    enum { LEADS_ON = 1, IS_REACHED = 2 };
    rung_id *fate = memory_new(ladders->rung_count, sizeof *fate);
    for (rung_id rung = ladders->rung_count; rung-- > 0;) {
        if (rung >= first && rung < end && rung != spared)
            continue;
        rung_span next = ladders_next(ladders, rung);
        fate[rung] = next.count == 0 ? LEADS_ON : 0;
        for (size_t i = 0; i < next.count; i++)
            fate[rung] |= fate[next.rungs[i]];
    }
    fate[0] |= IS_REACHED;
    for (rung_id rung = 0, kept = 0; rung < ladders->rung_count; rung++) {
        bool survives = fate[rung] == (LEADS_ON | IS_REACHED);
        rung_span next = ladders_next(ladders, rung);
        for (size_t i = 0; survives && i < next.count; i++)
            fate[next.rungs[i]] |= IS_REACHED;
        fate[rung] = survives ? kept++ : RUNG_NONE;
    }
    return fate;
}

static struct ladders *without(const struct ladders *ladders, rung_id first, rung_id end,
                               rung_id spared)
{
    rung_id *renamed = find_survivors(ladders, first, end, spared);
    struct ladders *rest = NULL;
    if (renamed[0] != RUNG_NONE) {
        rest = ladders_new(ladders->words, ladders->steps, ladders->rung_count);
        for (uint32_t rung = 0, layer = 0; rung < ladders->rung_count; rung++) {
            if (rung == ladders->layer_starts[layer])
                rest->layer_starts[layer++] = rest->rung_count;
            if (renamed[rung] == RUNG_NONE)
                continue;
            add_rung(rest, ladders->rungs[rung].word);
            rung_span next = ladders_next(ladders, rung);
            for (size_t i = 0; i < next.count; i++)
                if (renamed[next.rungs[i]] != RUNG_NONE)
                    word_run_add(&rest->next, renamed[next.rungs[i]]);
        }
        finish(rest);
    }
    free(renamed);
    return rest;
}

struct ladders *ladders_through(const struct ladders *ladders, word_id word)
{
    rung_id rung = ladders_rung_of(ladders, word);
    if (rung == RUNG_NONE)
        return NULL;
    uint32_t layer = 0;
    while (ladders->layer_starts[layer + 1] <= rung)
        layer++;
    return without(ladders, ladders->layer_starts[layer], ladders->layer_starts[layer + 1], rung);
}

struct ladders *ladders_avoiding(const struct ladders *ladders, word_id word)
{
    rung_id rung = ladders_rung_of(ladders, word);
    return rung == RUNG_NONE ? without(ladders, 0, 0, RUNG_NONE)
                             : without(ladders, rung, rung + 1, RUNG_NONE);
}

const dictionary *ladders_dictionary(const struct ladders *ladders)
{
    return ladders->words;
}

uint32_t ladders_steps(const struct ladders *ladders)
{
    return ladders->steps;
}

uint64_t ladders_count(const struct ladders *ladders)
{
    return ladders->rungs[0].to_goal;
}

rung_id ladders_layer_start(const struct ladders *ladders, uint32_t layer)
{
    return ladders->layer_starts[layer];
}

word_id ladders_word(const struct ladders *ladders, rung_id rung)
{
    return ladders->rungs[rung].word;
}

rung_span ladders_next(const struct ladders *ladders, rung_id rung)
{
    uint32_t first = ladders->rungs[rung].first_next;
    size_t count = ladders->rungs[rung + 1].first_next - first;
    return (rung_span){count ? ladders->next.words + first : NULL, count};
}

uint64_t ladders_count_through(const struct ladders *ladders, rung_id rung)
{
    return number_multiply(ladders->rungs[rung].from_start, ladders->rungs[rung].to_goal);
}

rung_id ladders_rung_of(const struct ladders *ladders, word_id word)
{
    for (rung_id rung = 0; rung < ladders->rung_count; rung++)
        if (ladders->rungs[rung].word == word)
            return rung;
    return RUNG_NONE;
}

/* The ladders on from a rung fall into consecutive blocks, one for each next rung in order, and a
 * block's size is that rung's `to_goal`. At each layer, `rank` is the wanted ladder's place among
 * those on from the rung reached, so it is less than that rung's count and falls in one of the
 * blocks. Subtracting the blocks before that one keeps this true. A count that stopped at
 * NUMBER_HUGE is still greater than any rank, so the choice is the one that the true count would
 * give. ladders_rank() is the inverse: it adds up the blocks that a ladder passes over. */
void ladders_nth(const struct ladders *ladders, uint64_t rank, rung_id *out)
{
    out[0] = 0;
    for (uint32_t layer = 0; layer < ladders->steps; layer++) {
        const rung_id *next = ladders->next.words + ladders->rungs[out[layer]].first_next;
        for (; rank >= ladders->rungs[*next].to_goal; next++)
            rank -= ladders->rungs[*next].to_goal;
        out[layer + 1] = *next;
    }
}

uint64_t ladders_rank(const struct ladders *ladders, word_span ladder)
{
    if (ladder.count != (size_t)ladders->steps + 1 || ladder.words[0] != ladders->rungs[0].word)
        return NUMBER_HUGE;
    uint64_t rank = 0;
    rung_id rung = 0;
    for (size_t layer = 1; layer < ladder.count; layer++) {
        rung_span next = ladders_next(ladders, rung);
        size_t i = 0;
        for (; i < next.count && ladders->rungs[next.rungs[i]].word != ladder.words[layer]; i++)
            rank = number_add(rank, ladders->rungs[next.rungs[i]].to_goal);
        if (i == next.count)
            return NUMBER_HUGE;
        rung = next.rungs[i];
    }
    return rank;
}

/* Takes the chosen rung after `layer`, and the first choice at every layer from there on. */
static void descend(const struct ladders *ladders, ladder_walk *walk, uint32_t layer)
{
    rung_id rung = walk->rungs[layer];
    for (uint32_t choice = walk->choices[layer], steps = ladders->steps; layer++ < steps;
         choice = 0) {
        rung = ladders->next.words[ladders->rungs[rung].first_next + choice];
        walk->rungs[layer] = rung;
        walk->choices[layer] = 0;
    }
}

ladder_walk ladders_walk(const struct ladders *ladders)
{
    ladder_walk walk = {.rungs = memory_new((size_t)ladders->steps + 1, sizeof(rung_id)),
                        .choices = memory_new((size_t)ladders->steps + 1, sizeof(uint32_t))};
    descend(ladders, &walk, 0);
    return walk;
}

bool ladders_walk_on(const struct ladders *ladders, ladder_walk *walk)
{
    for (uint32_t layer = ladders->steps; layer-- > 0;) {
        if (walk->choices[layer] + 1 < ladders_next(ladders, walk->rungs[layer]).count) {
            walk->choices[layer]++;
            walk->changed = layer + 1;
            descend(ladders, walk, layer);
            return true;
        }
    }
    return false;
}

void ladders_walk_free(ladder_walk *walk)
{
    free(walk->rungs);
    free(walk->choices);
}
