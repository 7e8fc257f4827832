#include "config.h"

#include "solver/ladders.h"

#include "base/number.h"
#include "solver/id_sort.h"
#include "solver/ladder_graph.h"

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
    return ladders->to_goal[0];
}

rung_id ladders_layer_start(const struct ladders *ladders, uint32_t layer)
{
    return ladders->layer_starts[layer];
}

uint32_t ladders_layer_size(const struct ladders *ladders, uint32_t layer)
{
    return ladders->layer_starts[layer + 1] - ladders->layer_starts[layer];
}

uint32_t ladders_layer_of(const struct ladders *ladders, rung_id rung)
{
    uint32_t low = 0, high = ladders->steps;
    while (low < high) {
        uint32_t middle = low + (high - low + 1) / 2;
        if (ladders->layer_starts[middle] <= rung)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

word_id ladders_word(const struct ladders *ladders, rung_id rung)
{
    return ladders->rungs[rung].word;
}

static rung_span merge_next(const struct ladders *ladders, rung_id rung)
{
    merged_next *merged = &ladders->merged[ladders_layer_of(ladders, rung)];
    if (merged->rung != rung || merged->next.count == 0) {
        merged->rung = rung;
        merged->next.count = 0;
        rung_span own = ladder_graph_own_next(ladders, rung);
        word_run_add_all(&merged->next, (word_span){own.rungs, own.count});
        word_span fans = ladder_graph_fans_of(ladders, rung);
        for (size_t i = 0; i < fans.count; i++)
            word_run_add_all(&merged->next, buckets_at(&ladders->fans, fans.words[i]));
        id_sort(merged->next.words, merged->next.count, ladder_graph_ranks_before, ladders);
    }
    return (rung_span){merged->next.words, merged->next.count};
}

static inline rung_span next_of(const struct ladders *ladders, rung_id rung)
{
    return ladders->merged && ladder_graph_fans_of(ladders, rung).count
               ? merge_next(ladders, rung)
               : ladder_graph_own_next(ladders, rung);
}

rung_span ladders_next(const struct ladders *ladders, rung_id rung)
{
    return next_of(ladders, rung);
}

/* Any way to a rung joins any way on from it. */
uint64_t ladders_count_through(const struct ladders *ladders, rung_id rung)
{
    return number_multiply(ladders->from_start[rung], ladders->to_goal[rung]);
}

bool *ladders_sharing(const struct ladders *ladders, rung_id rung)
{
    uint64_t *after = ladder_graph_ways_from(ladders, rung, NULL);
    uint64_t *before = ladder_graph_ways_to(ladders, rung, NULL);
    bool *sharing = memory_new(ladders->rung_count, sizeof *sharing);
    for (rung_id other = 0; other < ladders->rung_count; other++)
        sharing[other] = after[other] || before[other];
    free(after);
    free(before);
    return sharing;
}

static rung_id rung_among(const struct ladders *ladders, rung_id first, rung_id end, word_id word)
{
    for (rung_id rung = first; rung < end; rung++)
        if (ladders->rungs[rung].word == word)
            return rung;
    return RUNG_NONE;
}

rung_id ladders_rung_of(const struct ladders *ladders, word_id word)
{
    return rung_among(ladders, 0, ladders->rung_count, word);
}

rung_id ladders_rung_in(const struct ladders *ladders, uint32_t layer, word_id word)
{
    return rung_among(ladders, ladders->layer_starts[layer], ladders->layer_starts[layer + 1],
                      word);
}

static bool has_step(const struct ladders *ladders, rung_id from, rung_id to)
{
    rung_span own = ladder_graph_own_next(ladders, from);
    bool has = word_span_has((word_span){own.rungs, own.count}, to);
    word_span fans = ladder_graph_fans_of(ladders, from);
    for (size_t i = 0; i < fans.count && !has; i++)
        has = word_span_has(buckets_at(&ladders->fans, fans.words[i]), to);
    return has;
}

void ladders_thread(const struct ladders *ladders, rung_id rung, rung_id *ladder)
{
    uint32_t changed = ladders_layer_of(ladders, rung);
    ladder[changed] = rung;
    for (uint32_t at = changed;
         at < ladders->steps && !has_step(ladders, ladder[at], ladder[at + 1]); at++)
        ladder[at + 1] = *next_of(ladders, ladder[at]).rungs;
    for (uint32_t at = changed; at > 0 && !has_step(ladders, ladder[at - 1], ladder[at]); at--) {
        rung_id best = RUNG_NONE;
        for (rung_id other = ladders->layer_starts[at - 1]; other < ladders->layer_starts[at];
             other++)
            if ((best == RUNG_NONE || ladder_graph_ranks_before(ladders, other, best)) &&
                has_step(ladders, other, ladder[at]))
                best = other;
        ladder[at - 1] = best;
    }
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
        const rung_id *next = next_of(ladders, out[layer]).rungs;
        for (; rank >= ladders->to_goal[*next]; next++)
            rank -= ladders->to_goal[*next];
        out[layer + 1] = *next;
    }
}

void ladders_add_first(const struct ladders *ladders, word_run *out)
{
    for (rung_id rung = 0; ladders_next(ladders, rung).count > 0;) {
        rung = ladders_next(ladders, rung).rungs[0];
        word_run_add(out, ladders_word(ladders, rung));
    }
}

uint64_t ladders_rank(const struct ladders *ladders, word_span ladder)
{
    if (ladder.count != (size_t)ladders->steps + 1 || ladder.words[0] != ladders->rungs[0].word)
        return NUMBER_HUGE;
    uint64_t rank = 0;
    rung_id rung = 0;
    for (size_t layer = 1; layer < ladder.count; layer++) {
        rung_span next = next_of(ladders, rung);
        size_t i = 0;
        for (; i < next.count && ladders->rungs[next.rungs[i]].word != ladder.words[layer]; i++)
            rank = number_add(rank, ladders->to_goal[next.rungs[i]]);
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
        rung = next_of(ladders, rung).rungs[choice];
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
        if (walk->choices[layer] + 1 < next_of(ladders, walk->rungs[layer]).count) {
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
