/* Every step leads to the next layer, and so to a higher rung. Going up through the rungs, each
 * one's count is therefore complete before it is passed on; going down, each is a sum of complete
 * ones. A fan is a rung between two layers, and is counted in the same way. Nothing is counted
 * twice, because two words share at most one crowd. A sum that overflows stays at NUMBER_HUGE, and
 * so do the sums that use it. */
#include "config.h"

#include "solver/ladder_graph.h"

#include "base/number.h"

static void pass_on(uint64_t *ways, const uint32_t *places, size_t count, uint64_t more)
{
    for (size_t i = 0; i < count; i++)
        ways[places[i]] = number_add(ways[places[i]], more);
}

static uint64_t sum_of(const uint64_t *ways, const uint32_t *places, size_t count)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum = number_add(sum, ways[places[i]]);
    return sum;
}

uint64_t *ladder_graph_ways_from(const struct ladders *ladders, rung_id source, const bool *barred)
{
    uint64_t *ways = memory_new(ladders->rung_count + ladders->fans.ends.count, sizeof *ways);
    uint64_t *into_fans = ways + ladders->rung_count;
    ways[source] = 1;
    for (uint32_t rung = 0, layer = 0, fan = 0; rung < ladders->rung_count; rung++) {
        if (rung == ladders->layer_starts[layer]) {
            for (layer++; fan < ladders->fans.ends.count &&
                          *buckets_at(&ladders->fans, fan).words < ladders->layer_starts[layer];
                 fan++) {
                word_span members = buckets_at(&ladders->fans, fan);
                pass_on(ways, members.words, members.count, into_fans[fan]);
            }
        }
        if (barred && barred[rung])
            ways[rung] = 0;
        rung_span next = ladder_graph_own_next(ladders, rung);
        word_span fans = ladder_graph_fans_of(ladders, rung);
        pass_on(ways, next.rungs, next.count, ways[rung]);
        pass_on(into_fans, fans.words, fans.count, ways[rung]);
    }
    return ways;
}

uint64_t *ladder_graph_ways_to(const struct ladders *ladders, rung_id target, const bool *barred)
{
    size_t fan = ladders->fans.ends.count;
    uint64_t *ways = memory_new(ladders->rung_count + fan, sizeof *ways);
    uint64_t *from_fans = ways + ladders->rung_count;
    for (uint32_t rung = ladders->rung_count, layer = ladders->steps; rung-- > 0;) {
        rung_span next = ladder_graph_own_next(ladders, rung);
        word_span fans = ladder_graph_fans_of(ladders, rung);
        if (!barred || !barred[rung])
            ways[rung] = rung == target ? 1
                                        : number_add(sum_of(ways, next.rungs, next.count),
                                                     sum_of(from_fans, fans.words, fans.count));
        if (rung != ladders->layer_starts[layer])
            continue;
        for (layer--; fan > 0 && *buckets_at(&ladders->fans, fan - 1).words >= rung; fan--) {
            word_span members = buckets_at(&ladders->fans, fan - 1);
            from_fans[fan - 1] = sum_of(ways, members.words, members.count);
        }
    }
    return ways;
}
