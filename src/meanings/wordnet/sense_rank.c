/* WordNet's tag counts come from a small sample of American prose. They settle the common words,
 * but most senses have none, and someone who meets a word alone thinks of a thing more readily
 * than prose does. The factors here are model-labelled. */
#include "config.h"

#include "meanings/wordnet/sense_rank.h"

#include "meanings/wordnet/expected_senses.h"
#include "meanings/wordnet/masking.h"
#include "text/text.h"

#include <string.h>

/* This outweighs any count. A word's own expected sense also beats that of a base, by its share. */
static const double expected_weight = 1e6;

static bool is_tangible(const wordnet_sense *sense)
{
    return sense->topic == TOPIC_ANIMAL || sense->topic == TOPIC_PLANT ||
           sense->topic == TOPIC_FOOD || sense->topic == TOPIC_ARTIFACT ||
           sense->topic == TOPIC_BODY;
}

/* WordNet has "glued" and "sewed" as adjectives, which say less than their verbs. */
static bool is_participle(const reading *read)
{
    const char *base = read->base.text;
    return read->part == PART_ADJECTIVE && strlen(base) > 3 &&
           (text_ends_with(base, "ed") || text_ends_with(base, "ing"));
}

static double weight_of(const reading *read, const wordnet_sense *sense, size_t place)
{
    /* An untagged sense is rare, not impossible, but many of them do not make a common word. */
    double weight = sense->tags + (is_participle(read) ? 0.01 : 0.5) / (double)(place + 1);
    if (!sense->leads)
        weight *= 0.6;
    else if (is_tangible(sense))
        weight *= 2;
    /* A verb that is explained by its own noun comes second to it: "fasten with a hook". */
    if (read->part == PART_VERB && !read->inflected &&
        masking_is_circular(sense->gloss, read->base.text))
        weight *= 0.3;
    return weight;
}

/* Whether `later` is what `first` was named after: the tiger and the fierce person, the otter and
 * its fur, the keg and the kegful. WordNet's order among such rare senses is arbitrary. */
static bool is_origin(const wordnet_sense *later, const wordnet_sense *first)
{
    if (first->tags > 1 || !later->leads)
        return false;
    if (later->topic == TOPIC_ANIMAL)
        return first->topic == TOPIC_PERSON || first->topic == TOPIC_SUBSTANCE ||
               (first->topic == TOPIC_FOOD && strstr(first->gloss, "flesh"));
    return later->topic == TOPIC_ARTIFACT && first->topic == TOPIC_QUANTITY &&
           strstr(first->gloss, "quantity");
}

static size_t usual_sense(const wordnet_sense *senses, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (is_origin(&senses[i], &senses[0]))
            return i;
    for (size_t i = 0; i < count; i++)
        if (senses[i].tags > 0 || !(senses[i].marks & (MARK_INFORMAL | MARK_ARCHAIC)))
            return i;
    return 0;
}

static void move_to_front(wordnet_sense *senses, size_t place)
{
    wordnet_sense moved = senses[place];
    memmove(senses + 1, senses, place * sizeof *senses);
    senses[0] = moved;
}

double sense_rank(const reading *read, wordnet_sense *senses, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (expected_senses_has(read->base.text, read->part, senses[i].gloss)) {
            move_to_front(senses, i);
            return expected_weight * read->share;
        }
    }
    move_to_front(senses, usual_sense(senses, count));
    double weight = 0;
    for (size_t i = 0; i < count; i++)
        weight += weight_of(read, &senses[i], i);
    return weight * read->share;
}
