#include "config.h"

#include "solver/meeting.h"

static uint32_t newest_size(const struct layers *side)
{
    return layers_size(side, layers_depth(side));
}

static bool touches(const struct layers *grown, const struct layers *other)
{
    uint32_t depth = layers_depth(grown);
    for (node_id node = layers_start(grown, depth); node < layers_start(grown, depth + 1); node++)
        if (layers_node_of(other, layers_nodes(grown)[node].word) != NODE_NONE)
            return true;
    return false;
}

/* Before each round the two trees, of depths a and b, share no word, so every ladder has more than
 * a + b steps. Only the new layer can hold a shared word, and one that it holds is on a ladder of
 * at most a + b + 1 steps. So when the trees meet, the number of rounds is the least number of
 * steps. A side that cannot grow has its whole island, and the other end is not on it. Unlike
 * search.c, this finishes the layer that touches, so that its true size can be shown. */
void meeting_run_round(struct meeting *meeting)
{
    struct layers **sides = meeting->sides;
    uint32_t side = newest_size(sides[FROM_GOAL]) < newest_size(sides[FROM_START]);
    meeting->is_over = !layers_grow(sides[side]);
    if (meeting->is_over)
        return;
    word_run_add(&meeting->turns, side);
    meeting->is_over = meeting->met = touches(sides[side], sides[!side]);
}

struct meeting *meeting_new(struct graph *graph, word_id start, word_id goal)
{
    struct meeting *meeting = memory_new(1, sizeof *meeting);
    meeting->sides[FROM_START] = layers_new(graph, start);
    meeting->sides[FROM_GOAL] = layers_new(graph, goal);
    meeting->is_over = meeting->met = start == goal;
    return meeting;
}

void meeting_free(struct meeting *meeting)
{
    if (!meeting)
        return;
    layers_free(meeting->sides[FROM_START]);
    layers_free(meeting->sides[FROM_GOAL]);
    free(meeting->turns.words);
    free(meeting);
}

uint32_t meeting_depth(const struct meeting *meeting, size_t side, size_t rounds)
{
    uint32_t depth = 0;
    for (size_t i = 0; i < rounds; i++)
        depth += meeting->turns.words[i] == side;
    return depth;
}

uint32_t meeting_visited(const struct meeting *meeting, size_t side, size_t rounds)
{
    return layers_start(meeting->sides[side], meeting_depth(meeting, side, rounds) + 1);
}
