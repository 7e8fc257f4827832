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

/* How many words lie within some steps of a word. Nothing is sorted or kept, as layers would. */
static uint32_t count_within(graph *steps, word_id start, size_t distance)
{
    bool *seen = memory_new(dictionary_id_limit(graph_dictionary(steps)), sizeof *seen);
    word_run reached = {0};
    word_run_add(&reached, start);
    seen[start] = true;
    graph_begin_sweep(steps);
    for (size_t layer = 0, next = 0; layer < distance; layer++) {
        for (size_t end = reached.count; next < end; next++) {
            word_span near = graph_sweep(steps, reached.words[next]);
            for (size_t i = 0; i < near.count; i++) {
                if (!seen[near.words[i]])
                    word_run_add(&reached, near.words[i]);
                seen[near.words[i]] = true;
            }
        }
    }
    free(reached.words);
    free(seen);
    return (uint32_t)reached.count;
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
    if (both->met)
        both->visited_alone = count_within(steps, start, both->turns.count);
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
