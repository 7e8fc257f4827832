#include "config.h"

#include "solver/survey/island.h"

#include "solver/steps/short_copy.h"

island island_new(const links *stored, size_t count)
{
    return (island){.stored = stored,
                    .word_places = memory_new(count, sizeof(uint32_t)),
                    .crowd_places = memory_new(stored->crowds.ends.count, sizeof(uint32_t))};
}

void island_free(island *land)
{
    free(land->word_places);
    free(land->crowd_places);
    free(land->words.words);
    free(land->crowds.words);
    free(land->starts.words);
    free(land->targets.words);
}

static void reach_words(island *land, word_span near)
{
    for (size_t i = 0; i < near.count; i++) {
        uint32_t *place = &land->word_places[near.words[i] - land->stored->first];
        if (!*place) {
            word_run_add(&land->words, near.words[i]);
            *place = (uint32_t)land->words.count;
        }
    }
}

static void reach_crowds(island *land, word_span crowds)
{
    for (size_t i = 0; i < crowds.count; i++) {
        uint32_t *place = &land->crowd_places[crowds.words[i]];
        if (!*place) {
            word_run_add(&land->crowds, crowds.words[i]);
            *place = (uint32_t)land->crowds.count;
            reach_words(land, buckets_at(&land->stored->crowds, crowds.words[i]));
        }
    }
}

/* Every step can be taken both ways, so a search from any word reaches its whole island and nothing
 * else. Places are never cleared: a word has one exactly when its island has been visited, and
 * since no step leaves an island, the old places cannot be mistaken for new ones. A crowd is opened
 * once, by the first of its words to be reached, which is as near as any; so `words` is in order of
 * distance, and visiting every island takes time in step with the links. */
bool island_visit(island *land, word_id word)
{
    if (land->word_places[word - land->stored->first])
        return false;
    land->words.count = land->crowds.count = land->depth = 0;
    reach_words(land, (word_span){&word, 1});
    for (size_t i = 0, layer_end = 1; i < land->words.count; i++) {
        if (i == layer_end) {
            layer_end = land->words.count;
            land->depth++;
        }
        reach_words(land, links_words(land->stored, land->words.words[i]));
        reach_crowds(land, links_crowds(land->stored, land->words.words[i]));
    }
    return true;
}

static void map_words(island *land, word_span near)
{
    for (size_t i = 0; i < near.count; i++)
        word_run_add(&land->targets, land->word_places[near.words[i] - land->stored->first] - 1);
}

static void map_crowds(island *land, word_span crowds)
{
    for (size_t i = 0; i < crowds.count; i++)
        word_run_add(&land->targets,
                     (uint32_t)land->words.count + land->crowd_places[crowds.words[i]] - 1);
}

static void end_node(island *land)
{
    if (land->targets.count > UINT32_MAX)
        memory_exhausted();
    word_run_add(&land->starts, (uint32_t)land->targets.count);
}

void island_map(island *land)
{
    land->starts.count = land->targets.count = 0;
    word_run_add(&land->starts, 0);
    for (size_t i = 0; i < land->words.count; i++) {
        map_words(land, links_words(land->stored, land->words.words[i]));
        map_crowds(land, links_crowds(land->stored, land->words.words[i]));
        end_node(land);
    }
    for (size_t i = 0; i < land->crowds.count; i++) {
        map_words(land, buckets_at(&land->stored->crowds, land->crowds.words[i]));
        end_node(land);
    }
    short_copy_pad(&land->targets);
}
