#include "config.h"

#include "meanings/wordnet/wordnet.h"

#include "base/memory.h"
#include "base/message.h"
#include "meanings/wordnet/line_file.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

struct wordnet {
    line_file index[PART_COUNT];
    line_file data[PART_COUNT];
    line_file exceptions[PART_COUNT];
    line_file counts;
};

static const struct {
    const char *index, *data, *exceptions;
} file_names[PART_COUNT] = {
    [PART_NOUN] = {"index.noun", "data.noun", "noun.exc"},
    [PART_VERB] = {"index.verb", "data.verb", "verb.exc"},
    [PART_ADJECTIVE] = {"index.adj", "data.adj", "adj.exc"},
    [PART_ADVERB] = {"index.adv", "data.adv", "adv.exc"},
};

/* A usage is known by its first word, as offsets differ from one build of WordNet to the next. */
static const struct {
    const char *name;
    unsigned mark;
} usages[] = {
    {"ethnic_slur", MARK_OFFENSIVE},   {"obscenity", MARK_OFFENSIVE},
    {"disparagement", MARK_OFFENSIVE}, {"slang", MARK_INFORMAL},
    {"colloquialism", MARK_INFORMAL},  {"street_name", MARK_INFORMAL},
    {"archaism", MARK_ARCHAIC},
};

/* The fields of a line, taken from the left. */
typedef struct {
    span rest;
    bool damaged;
} fields;

/* A line of a data file, read as far as its list of words. */
typedef struct {
    fields line;
    unsigned topic;
    bool satellite; /* an adjective that is filed under another */
    uint32_t word_count;
} synset;

/* What the tag counts know a sense by, besides its word. */
typedef struct {
    uint32_t word_number; /* the word's place among its synonyms, from 1 */
    uint32_t lexical_id;
    span head; /* the adjective that a satellite is filed under; otherwise empty */
} sense_key;

wordnet *wordnet_open(const char *folder)
{
    wordnet *net = memory_new(1, sizeof *net);
    for (size_t part = 0; part < PART_COUNT; part++) {
        net->index[part] = line_file_named(folder, file_names[part].index);
        net->data[part] = line_file_named(folder, file_names[part].data);
        net->exceptions[part] = line_file_named(folder, file_names[part].exceptions);
    }
    net->counts = line_file_named(folder, "cntlist.rev");
    if (access(net->index[PART_NOUN].path, R_OK) == 0)
        return net;
    wordnet_close(net);
    return NULL;
}

void wordnet_close(wordnet *net)
{
    for (size_t part = 0; part < PART_COUNT; part++) {
        line_file_close(&net->index[part]);
        line_file_close(&net->data[part]);
        line_file_close(&net->exceptions[part]);
    }
    line_file_close(&net->counts);
    free(net);
}

/* Copies to a string. False when it does not fit in `room` bytes, or is not printable ASCII. */
static bool copy_field(span text, char *out, size_t room)
{
    if (span_size(text) >= room)
        return false;
    for (; text.start < text.end; text.start++) {
        if (*text.start < ' ' || *text.start > '~')
            return false;
        *out++ = *text.start;
    }
    *out = '\0';
    return true;
}

static span take_field(fields *line)
{
    span field = span_take_until(&line->rest, ' ');
    line->damaged |= span_size(field) == 0;
    return field;
}

static uint32_t take_number(fields *line, uint32_t radix)
{
    static const char digits[] = "0123456789abcdef";
    span field = take_field(line);
    line->damaged |= span_size(field) > 8;
    uint32_t value = 0;
    for (size_t i = 0; i < span_size(field) && !line->damaged; i++) {
        const char *digit = memchr(digits, field.start[i], radix);
        if (digit)
            value = value * radix + (uint32_t)(digit - digits);
        else
            line->damaged = true;
    }
    return line->damaged ? 0 : value;
}

/* An adjective may carry its position in brackets: "galore(ip)". */
static span take_word(fields *line)
{
    span field = take_field(line);
    return span_take_until(&field, '(');
}

/* What follows `word` and a space on the first line that starts with them. */
static fields find_entry(line_file *file, const char *word)
{
    char prefix[WORDNET_WORD_SIZE + 1];
    snprintf(prefix, sizeof prefix, "%s ", word);
    span lines = line_file_find(file, prefix);
    fields line = {.rest = span_take_until(&lines, '\n')};
    take_field(&line);
    return line;
}

static synset synset_at(wordnet *net, speech_part part, uint32_t offset)
{
    synset set = {.line.rest = line_file_at(&net->data[part], offset)};
    if (take_number(&set.line, 10) != offset)
        set.line.damaged = true;
    set.topic = take_number(&set.line, 10);
    set.satellite = span_is(take_field(&set.line), "s");
    set.word_count = take_number(&set.line, 16);
    return set;
}

/* The first word of the synset that `from` points to. A pointer to nowhere is damage, since it
 * may have been the one that marked a slur. */
static span follow(wordnet *net, fields *from, speech_part part, uint32_t offset)
{
    synset target = synset_at(net, part, offset);
    span word = take_word(&target.line);
    from->damaged |= target.line.damaged;
    return word;
}

static void read_words(synset *set, const char *base, wordnet_sense *sense, sense_key *key)
{
    size_t used = 0;
    for (uint32_t number = 1; number <= set->word_count && !set->line.damaged; number++) {
        span word = take_word(&set->line);
        uint32_t lexical_id = take_number(&set->line, 16);
        char *copy = sense->synonyms + used;
        if (!copy_field(word, copy, sizeof sense->synonyms - used - 1)) {
            set->line.damaged = true;
            return;
        }
        bool exact = strcmp(copy, base) == 0;
        if (exact || (!key->word_number && strcasecmp(copy, base) == 0)) {
            key->word_number = number;
            key->lexical_id = lexical_id;
            sense->capitalised = !exact;
            sense->leads |= number == 1;
        }
        used += span_size(word);
        sense->synonyms[used++] = ' ';
        sense->synonyms[used] = '\0';
        set->line.damaged |= used + 1 == sizeof sense->synonyms;
    }
    set->line.damaged |= key->word_number == 0;
}

static unsigned usage_mark(span name)
{
    for (size_t i = 0; i < ARRAY_LENGTH(usages); i++)
        if (span_is(name, usages[i].name))
            return usages[i].mark;
    return 0;
}

static void read_pointers(wordnet *net, synset *set, wordnet_sense *sense, sense_key *key)
{
    fields *line = &set->line;
    for (uint32_t left = take_number(line, 10); left > 0 && !line->damaged; left--) {
        span symbol = take_field(line);
        uint32_t target = take_number(line, 10);
        take_field(line); /* the target's part of speech, which the symbol implies */
        uint32_t from_word = take_number(line, 16) >> 8;
        if (from_word != 0 && from_word != key->word_number)
            continue;
        if (span_is(symbol, ";u"))
            sense->marks |= usage_mark(follow(net, line, PART_NOUN, target));
        else if (span_is(symbol, "&") && set->satellite)
            key->head = follow(net, line, PART_ADJECTIVE, target);
    }
}

/* Examples are in quotes. The clause that leads up to one goes with it: `; as in "on the job"`. */
static span without_examples(span text)
{
    span before = span_take_until(&text, '"');
    if (span_size(text) == 0)
        return before;
    bool bracketed = false;
    for (size_t size = span_size(before); size > 0; size--) {
        char last = before.start[size - 1];
        if (!bracketed && (last == ';' || last == '('))
            return span_of(before.start, size);
        bracketed = last == ')' || (bracketed && last != '(');
    }
    return before;
}

static bool read_gloss(span rest, wordnet_sense *sense)
{
    span_take_until(&rest, '|');
    span gloss = without_examples(rest);
    span_take_any(&gloss, " ");
    while (!span_is_empty(gloss) && strchr(" ;:,(", gloss.end[-1]))
        gloss.end--;
    return span_size(gloss) > 0 && copy_field(gloss, sense->gloss, sizeof sense->gloss);
}

/* A line is "cold%5:00:00:stale:00 3 1": the key, a sense number that may be stale, the count. */
static uint32_t tag_count(wordnet *net, const char *base, speech_part part, const synset *set,
                          const sense_key *key)
{
    char prefix[3 * WORDNET_WORD_SIZE];
    snprintf(prefix, sizeof prefix, "%s%%%u:%02u:%02u:%.*s", base,
             set->satellite ? 5 : (unsigned)part + 1, set->topic, (unsigned)key->lexical_id,
             (int)span_size(key->head), key->head.start);
    span lines = line_file_find(&net->counts, prefix);
    fields line = {.rest = span_take_until(&lines, '\n')};
    take_field(&line);
    take_field(&line);
    return take_number(&line, 10);
}

static bool read_sense(wordnet *net, const char *base, speech_part part, uint32_t offset,
                       wordnet_sense *sense)
{
    synset set = synset_at(net, part, offset);
    sense_key key = {.head = span_of("", 0)};
    *sense = (wordnet_sense){.topic = set.topic};
    read_words(&set, base, sense, &key);
    read_pointers(net, &set, sense, &key);
    if (set.line.damaged || !read_gloss(set.line.rest, sense))
        return false;
    sense->tags = tag_count(net, base, part, &set, &key);
    return true;
}

bool wordnet_has(wordnet *net, const char *base)
{
    for (size_t part = 0; part < PART_COUNT; part++)
        if (!find_entry(&net->index[part], base).damaged)
            return true;
    return false;
}

size_t wordnet_senses(wordnet *net, const char *base, speech_part part, wordnet_sense *senses)
{
    fields line = find_entry(&net->index[part], base);
    take_field(&line); /* the part of speech */
    uint32_t listed = take_number(&line, 10);
    /* The kinds of pointer, and two more counts, stand before the offsets. */
    for (uint32_t skip = take_number(&line, 10) + 2; skip > 0 && !line.damaged; skip--)
        take_field(&line);

    size_t count = 0;
    for (uint32_t i = 0; i < listed && i < WORDNET_MAX_SENSES; i++) {
        uint32_t offset = take_number(&line, 10);
        if (!line.damaged && read_sense(net, base, part, offset, &senses[count]))
            senses[count++].first = i == 0;
    }
    return count;
}

size_t wordnet_exceptions(wordnet *net, const char *form, speech_part part, wordnet_word *bases)
{
    fields line = find_entry(&net->exceptions[part], form);
    size_t count = 0;
    while (count < WORDNET_MAX_BASES) {
        span base = take_field(&line);
        if (line.damaged || !copy_field(base, bases[count].text, sizeof bases[count].text))
            break;
        count++;
    }
    return count;
}

const char *wordnet_part_name(speech_part part)
{
    static const char *const names[PART_COUNT] = {N_("noun"), N_("verb"), N_("adjective"),
                                                  N_("adverb")};
    return names[part];
}
