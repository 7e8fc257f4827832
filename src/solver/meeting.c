#include "config.h"

#include "solver/meeting.h"

static uint32_t newest_size(const layers *side)
{
    return layers_size(side, layers_depth(side));
}

static bool touches(const layers *grown, const layers *other)
{
    uint32_t depth = layers_depth(grown);
    for (node_id node = layers_start(grown, depth); node < layers_start(grown, depth + 1); node++)
        if (layers_node_of(other, layers_nodes(grown)[node].word) != NODE_NONE)
            return true;
    return false;
}

meeting *meeting_new(graph *steps, word_id start, word_id goal)
{
    meeting *both = memory_new(1, sizeof *both);
    layers **sides = both->sides;
    sides[FROM_START] = layers_new(steps, start);
    sides[FROM_GOAL] = layers_new(steps, goal);
    both->met = start == goal;
    while (!both->met) {
        uint32_t side = newest_size(sides[FROM_GOAL]) < newest_size(sides[FROM_START]);
        if (!layers_grow(sides[side]))
            break;
        word_run_add(&both->turns, side);
        both->met = touches(sides[side], sides[!side]);
    }
    return both;
}

void meeting_free(meeting *both)
{
    if (!both)
        return;
    layers_free(both->sides[FROM_START]);
    layers_free(both->sides[FROM_GOAL]);
    free(both->turns.words);
    free(both);
}

uint32_t meeting_depth(const meeting *both, size_t side, size_t rounds)
{
    uint32_t depth = 0;
    for (size_t i = 0; i < rounds; i++)
        depth += both->turns.words[i] == side;
    return depth;
}

uint32_t meeting_visited(const meeting *both, size_t side, size_t rounds)
{
    return layers_start(both->sides[side], meeting_depth(both, side, rounds) + 1);
}
