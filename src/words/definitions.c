#include "config.h"

#include "words/definitions.h"

#include "base/memory.h"
#include "words/clue.h"
#include "words/inflection.h"
#include "words/sense_filter.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    definition text;
    size_t round;  /* its place among the senses of its reading */
    double weight; /* of its reading */
    size_t order;
} candidate;

struct definitions {
    wordnet *net;
    wordnet_sense senses[WORDNET_MAX_SENSES];
    candidate *found;
    size_t count, capacity;
};

static const char *const usual_folders[] = {
    "/usr/share/wordnet",       "/usr/share/wordnet-3.0/dict", "/usr/share/wordnet/dict",
    "/usr/local/share/wordnet", "/usr/local/share/WordNet",    "/usr/local/WordNet-3.0/dict",
};

static const char *const part_names[PART_COUNT] = {"noun", "verb", "adjective", "adverb"};

static wordnet *find_wordnet(const char *folder, failure *why)
{
    if (!folder)
        folder = getenv("WNSEARCHDIR");
    wordnet *net = NULL;
    if (folder && *folder) {
        if (!(net = wordnet_open(folder)))
            failure_write(why,
                          "definitions need WordNet, which is not in %s: install it (on Debian, "
                          "wordnet-base), and unset WNSEARCHDIR or set it to the folder that holds "
                          "index.noun",
                          folder);
        return net;
    }
    for (size_t i = 0; i < ARRAY_LENGTH(usual_folders) && !net; i++)
        net = wordnet_open(usual_folders[i]);
    if (!net)
        failure_write(why, "definitions need WordNet: install it (on Debian, wordnet-base), or set "
                           "WNSEARCHDIR to the folder that holds index.noun");
    return net;
}

definitions *definitions_open(const char *folder, failure *why)
{
    wordnet *net = find_wordnet(folder, why);
    if (!net)
        return NULL;
    definitions *source = memory_new(1, sizeof *source);
    source->net = net;
    return source;
}

void definitions_close(definitions *source)
{
    if (!source)
        return;
    wordnet_close(source->net);
    free(source->found);
    free(source);
}

static void add_reading(definitions *source, const reading *read)
{
    size_t listed = wordnet_senses(source->net, read->base.text, read->part, source->senses);
    size_t first = source->count;
    double weight = 0;
    for (size_t i = 0; i < listed; i++) {
        const wordnet_sense *sense = &source->senses[i];
        if (!sense_filter_allows(read->base.text, sense))
            continue;
        weight += sense->tags + 0.1;
        MEMORY_RESERVE(source->found, source->capacity, source->count + 1);
        candidate *added = &source->found[source->count];
        *added = (candidate){.text.part_of_speech = part_names[read->part],
                             .round = source->count - first,
                             .order = source->count};
        memcpy(added->text.base, read->base.text, sizeof added->text.base);
        snprintf(added->text.meaning, sizeof added->text.meaning, "%s", sense->gloss);
        source->count++;
    }
    for (size_t i = first; i < source->count; i++)
        source->found[i].weight = weight * read->share;
}

static int likelier_first(const void *left, const void *right)
{
    const candidate *a = left;
    const candidate *b = right;
    if (a->round != b->round)
        return a->round < b->round ? -1 : 1;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static void look_up(definitions *source, const char *word)
{
    source->count = 0;
    size_t size = strspn(word, "abcdefghijklmnopqrstuvwxyz");
    if (word[size] || size < 2 || size >= WORDNET_WORD_SIZE || !sense_filter_allows_word(word))
        return;
    reading readings[INFLECTION_MAX_READINGS];
    size_t count = inflection_readings(source->net, word, readings);
    for (size_t i = 0; i < count; i++)
        if (sense_filter_allows_word(readings[i].base.text))
            add_reading(source, &readings[i]);
    if (source->count)
        qsort(source->found, source->count, sizeof *source->found, likelier_first);
}

size_t definitions_find(definitions *source, const char *word, definition *senses, size_t limit)
{
    look_up(source, word);
    size_t count = 0;
    for (; count < limit && count < source->count; count++)
        senses[count] = source->found[count].text;
    return count;
}

bool definitions_clue(definitions *source, const char *word, buffer *out)
{
    look_up(source, word);
    size_t before = out->size;
    for (size_t i = 0; i < source->count; i++) {
        const definition *sense = &source->found[i].text;
        buffer_printf(out, "(%s) ", sense->part_of_speech);
        if (clue_mask(sense->meaning, word, sense->base, out) > 0)
            return true;
        buffer_truncate(out, before);
    }
    return false;
}
