#include "config.h"

#include "puzzle/loading.h"

#include "base/memory.h"
#include "lists/word_list.h"
#include "text/span.h"
#include "words/builtin.h"
#include "words/regrade.h"
#include "words/unfit.h"

#include <math.h>
#include <string.h>

typedef struct {
    const word_table *table;
    double *weights;
    bool has_match;
} tally;

static void count_word(void *context, span text, double weight)
{
    tally *counts = context;
    word_form word;
    if (orthography_parse(&counts->table->writing, text.start, span_size(text), &word) != WORD_OK)
        return;
    word_id id = word_table_find(counts->table, &word);
    if (id == WORD_NONE)
        return;
    /* Counts of "The" and "the" add up. Logarithms, which are negative, do not. */
    double *sum = &counts->weights[id];
    if (!isnan(*sum) && weight > 0)
        *sum += weight;
    else if (isnan(*sum) || weight > *sum)
        *sum = weight;
    counts->has_match = true;
}

static bool grade(word_table *table, const struct rules *rules, word_list_options options,
                  buffer *note, failure *why)
{
    tally counts = {table, memory_new(table->count, sizeof(double)), false};
    for (word_id id = 0; id < table->count; id++)
        counts.weights[id] = NAN;
    if (strcmp(rules->frequencies, rules->dict) != 0)
        options.column = NULL;
    buffer more = {0};
    bool good =
        word_list_read_counts(rules->frequencies, &options, count_word, &counts, &more, why) &&
        (counts.has_match ||
         FAIL(why, _("%s shares no word with the list %s, so it cannot say which are common"),
              rules->frequencies, rules->dict));
    if (good)
        regrade_by_weight(table, counts.weights);
    if (more.size > 0 && strcmp(more.bytes, buffer_text(note)) != 0)
        buffer_printf(note, "%s%s", note->size ? "\n" : "", more.bytes);
    buffer_free(&more);
    free(counts.weights);
    return good;
}

/* Unicode's default rules turn İ into i with a second dot, and give i and ı one capital. */
static void heed_dotted_letters(word_table *table, const char *name, buffer *note)
{
    enum { ONE_IN = 10 };
    if (*table->writing.language)
        return;
    if (alphabet_find(&table->letters, "i\u0307", strlen("i\u0307")) != LETTER_NONE) {
        buffer_separate(note, ". ");
        buffer_printf(
            note, _("%s has the capital İ: if it is Turkish, give --lang tr, or I is read as i"),
            name);
    }
    if (alphabet_find(&table->letters, "ı", strlen("ı")) == LETTER_NONE)
        return;
    uint32_t dotless = 0;
    for (word_id id = 0; id < table->count; id++)
        dotless += strstr(word_table_text(table, id), "ı") != NULL;
    if (dotless > table->count / ONE_IN)
        memcpy(table->writing.language, "tr", sizeof "tr");
}

static word_table *read_list(const struct rules *rules, word_list_options *options, buffer *note,
                             failure *why)
{
    word_table *table = word_list_read(rules->dict, options, note, why);
    if (table) {
        memcpy(table->writing.language, rules->writing.language, sizeof table->writing.language);
        heed_dotted_letters(table, rules->dict, note);
    }
    return table;
}

word_table *loading_table(const struct rules *rules, size_t only_length, const progress *watcher,
                          buffer *note, failure *why)
{
    if (!rules_check(rules, why))
        return NULL;
    bool needs_all = (rules->moves & MOVES_ADD_DROP) || rules->frequencies ||
                     rules->writing.folds_accents || *rules->writing.language;
    word_list_options options = rules_list_options(rules);
    options.no_names = rules->no_names;
    options.only_length = needs_all ? 0 : only_length;
    options.watcher = watcher;
    word_table *table = rules->dict ? read_list(rules, &options, note, why)
                                    : builtin_table_of(rules->writing.language);
    if (table && rules->writing.folds_accents && !table->writing.folds_accents)
        table = regrade_folded(table, watcher);
    if (table && rules->dict && rules->frequencies && !grade(table, rules, options, note, why)) {
        word_table_free(table);
        return NULL;
    }
    if (table && rules->dict)
        unfit_mark(table, rules->family || !options.only_length);
    return table;
}

dictionary *loading_dictionary(const struct rules *rules, const word_table *table)
{
    dictionary *words = dictionary_new(table, rules->size);
    for (avoided_part part = AVOIDED_TYPED; part <= AVOIDED_FROM_FILES; part++) {
        word_form word;
        for (size_t i = 0; avoided_at(rules->avoid, part, i); i++)
            if (dictionary_parse(words, avoided_at(rules->avoid, part, i), &word) == WORD_OK)
                dictionary_avoid(words, &word);
    }
    if (rules->family)
        dictionary_bar_unfit(words);
    if (rules->age)
        dictionary_keep_to_age(words, rules->age);
    return words;
}
