#include "config.h"

#include "meanings/definitions.h"

#include "base/memory.h"
#include "base/message.h"
#include "meanings/wordnet/masking.h"
#include "meanings/wordnet/readings.h"
#include "meanings/wordnet/sense_filter.h"
#include "meanings/wordnet/sense_rank.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

/* A sense further down than this is too obscure to be a fair clue. */
enum { CLUE_TRIES = 3 };

enum { BRIEF_WIDTH = 40 };

typedef struct {
    definition text;
    double weight;  /* how likely its reading is: its base and part of speech */
    size_t place;   /* its rank among the senses of that reading, from 0 */
    size_t arrival; /* breaks ties, so that every qsort() gives one order */
} candidate;

_Static_assert(sizeof((definition){0}.base) >= sizeof(wordnet_word), "a base must fit");
_Static_assert(sizeof((definition){0}.meaning) >= WORDNET_GLOSS_SIZE, "a gloss must fit");

struct definitions {
    wordnet *net;
    wordnet_sense senses[WORDNET_MAX_SENSES]; /* the senses of the reading in hand */
    candidate *found;                         /* what the last look-up found */
    size_t count, capacity;
};

static const char *const usual_folders[] = {
#ifdef WORDNET_FOLDER
    WORDNET_FOLDER,
#endif

    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/share/wordnet/dict",
    "/usr/local/share/wordnet",
    "/usr/local/share/WordNet",
    "/usr/local/WordNet-3.0/dict",
    "/opt/homebrew/opt/wordnet/dict",
    "/usr/local/opt/wordnet/dict",
    "/home/linuxbrew/.linuxbrew/opt/wordnet/dict",
};

static wordnet *find_wordnet(const char *folder, failure *why)
{
    if (!folder)
        folder = getenv("WNSEARCHDIR");
    wordnet *net = NULL;
    if (folder && *folder) {
        if (!(net = wordnet_open(folder)))
            failure_write(
                why,
                _("definitions need WordNet, which is not in %s: install it (on Debian, "
                  "wordnet-base), and unset WNSEARCHDIR or set it to the folder that holds "
                  "index.noun"),
                folder);
        return net;
    }
    if (getenv("WNHOME")) {
        buffer under_home = {0};
        buffer_printf(&under_home, "%s/dict", getenv("WNHOME"));
        net = wordnet_open(under_home.bytes);
        buffer_free(&under_home);
    }
    for (size_t i = 0; i < ARRAY_LENGTH(usual_folders) && !net; i++)
        net = wordnet_open(usual_folders[i]);
    if (!net)
        failure_write(why,
                      _("definitions need WordNet: install it (on Debian, wordnet-base), or set "
                        "WNSEARCHDIR to the folder that holds index.noun"));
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

static int by_reading(const void *left, const void *right)
{
    const candidate *a = left;
    const candidate *b = right;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return (a->arrival > b->arrival) - (a->arrival < b->arrival);
}

/* The readings take turns, so that a short list for "saw" has the tool as well as "see". */
static int by_turns(const void *left, const void *right)
{
    const candidate *a = left;
    const candidate *b = right;
    if (a->place != b->place)
        return a->place < b->place ? -1 : 1;
    return by_reading(left, right);
}

static void add_reading(definitions *source, const reading *read)
{
    wordnet_sense *senses = source->senses;
    size_t listed = wordnet_senses(source->net, read->base.text, read->part, senses);
    size_t count = 0;
    for (size_t i = 0; i < listed; i++)
        if (sense_filter_allows(read->base.text, &senses[i]))
            senses[count++] = senses[i];
    if (count == 0)
        return;

    double weight = sense_rank(read, senses, count);
    MEMORY_RESERVE(source->found, source->capacity, source->count + count);
    for (size_t i = 0; i < count; i++) {
        candidate *added = &source->found[source->count];
        *added = (candidate){.weight = weight, .place = i, .arrival = source->count++};
        added->text.part_of_speech = wordnet_part_name(read->part);
        memcpy(added->text.base, read->base.text, sizeof read->base.text);
        memcpy(added->text.meaning, senses[i].gloss, sizeof senses[i].gloss);
    }
}

static void look_up(definitions *source, const char *word)
{
    source->count = 0;
    size_t size = strspn(word, "abcdefghijklmnopqrstuvwxyz");
    if (word[size] || size < 2 || size >= WORDNET_WORD_SIZE || !sense_filter_allows_word(word))
        return;
    reading readings[READINGS_MOST];
    size_t count = readings_of(source->net, word, readings);
    for (size_t i = 0; i < count; i++)
        if (sense_filter_allows_word(readings[i].base.text))
            add_reading(source, &readings[i]);
    if (source->count)
        qsort(source->found, source->count, sizeof *source->found, by_turns);
}

size_t definitions_find(definitions *source, const char *word, definition *senses, size_t limit)
{
    look_up(source, word);
    size_t count = 0;
    for (; count < limit && count < source->count; count++)
        senses[count] = source->found[count].text;
    return count;
}

bool definitions_add_brief(definitions *source, const char *word, buffer *out)
{
    definition sense;
    if (!definitions_find(source, word, &sense, 1))
        return false;
    sense.meaning[strcspn(sense.meaning, ";")] = '\0';
    const char *rest;
    buffer_add_bytes(out, sense.meaning, text_wrap(sense.meaning, BRIEF_WIDTH, &rest));
    buffer_add(out, *rest ? "…" : "");
    return true;
}

bool definitions_clue(definitions *source, const char *word, buffer *out)
{
    look_up(source, word);
    const definition *best = NULL;
    clue_worth best_worth = CLUE_USELESS;
    buffer masked = {0};
    for (size_t i = 0; i < source->count && i < CLUE_TRIES && best_worth != CLUE_GOOD; i++) {
        const definition *sense = &source->found[i].text;
        buffer trial = {0};
        clue_worth worth = masking_hide(source->net, sense->meaning, word, sense->base, &trial);
        if (worth > best_worth) {
            best = sense;
            best_worth = worth;
            buffer_truncate(&masked, 0);
            buffer_add(&masked, buffer_text(&trial));
        }
        buffer_free(&trial);
    }
    if (!best)
        return false;
    /* A clue goes into packs and JSON, so all of it stays in English. */
    if (strcmp(best->base, word) == 0)
        buffer_printf(out, "(%s) ", best->part_of_speech);
    else if (strcmp(best->part_of_speech, "noun") == 0)
        buffer_add(out, "(plural noun) ");
    else
        buffer_printf(out, "(%s, inflected) ", best->part_of_speech);
    buffer_add(out, buffer_text(&masked));
    buffer_free(&masked);
    return true;
}

bool definitions_describe(definitions *source, const char *word, size_t limit, buffer *out)
{
    definition *senses = memory_new(limit, sizeof *senses);
    size_t count = definitions_find(source, word, senses, limit);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, i ? "\n" : "");
        if (strcmp(senses[i].base, word) != 0)
            /* TRANSLATORS: A word and the one that it is a form of: "geese, from goose". */
            buffer_printf(out, _("%s, from %s"), word, senses[i].base);
        else
            buffer_add(out, word);
        buffer_printf(out, " (%s): %s", _(senses[i].part_of_speech), senses[i].meaning);
    }
    free(senses);
    return count > 0;
}
