#include "config.h"

#include "words/regrade.h"

#include "base/memory.h"
#include "base/number.h"
#include "words/table_builder.h"

#include <math.h>

enum { MOST_EVERYDAY = 20000, MOST_ENDS = 6000, FEW_EVERYDAY = 1000, FEW_ENDS = 300 };
enum { SIZE_COUNTED = 50 };

static word_form folded(const word_table *table, word_id id)
{
    word_form word = word_split(word_table_text(table, id));
    return orthography_fold(&word);
}

static const uint8_t *merge_grades(const word_table *old, const word_table *made)
{
    uint8_t *grades = memory_new(made->count, sizeof *grades);
    for (word_id id = 0; id < old->count; id++) {
        word_form word = folded(old, id);
        uint8_t *grade = &grades[word_table_find(made, &word)];
        uint8_t warnings = (*grade | old->grades[id]) & (GRADE_COARSE | GRADE_UNFIT);
        if (!*grade || (old->grades[id] & GRADE_SIZE_MASK) < (*grade & GRADE_SIZE_MASK))
            *grade = old->grades[id];
        *grade |= warnings;
    }
    return grades;
}

word_table *regrade_folded(word_table *table, const progress *watcher)
{
    table->writing.folds_accents = true;
    if (table->letters.count == 0)
        return table;
    table_builder *builder = table_builder_new();
    for (word_id id = 0; id < table->count; id++) {
        if (id % (1 << 16) == 0)
            progress_report(watcher, _("folding accents"), id, table->count);
        word_form word = folded(table, id);
        table_builder_add(builder, word.text, word.starts[word.length], word.length);
    }
    word_table *made = table_builder_finish(builder, watcher);
    made->writing = table->writing;
    made->has_sizes = table->has_sizes;
    made->grades = table->grades ? merge_grades(table, made) : NULL;
    word_table_free(table);
    return made;
}

typedef struct {
    double weight;
    word_id word;
} counted_word;

static int commonest_first(const void *left, const void *right)
{
    const counted_word *a = left, *b = right;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return (a->word > b->word) - (a->word < b->word);
}

/* The ranks are those of the built-in languages. In a list too short for them, half of the words
 * are everyday and three in ten of those are ends, so that it is graded still. */
void regrade_by_weight(word_table *table, const double *weights)
{
    counted_word *counted = memory_new(table->count, sizeof *counted);
    uint8_t *grades = memory_new(table->count, sizeof *grades);
    size_t count = 0;
    for (word_id id = 0; id < table->count; id++) {
        grades[id] = SIZE_STANDARD / GRADE_SIZE_UNIT;
        if (!isnan(weights[id]))
            counted[count++] = (counted_word){weights[id], id};
    }
    qsort(counted, count, sizeof *counted, commonest_first);
    size_t everyday = NUMBER_MIN(NUMBER_MAX(table->count / 2, FEW_EVERYDAY), MOST_EVERYDAY);
    size_t ends = NUMBER_MAX(everyday * MOST_ENDS / MOST_EVERYDAY, FEW_ENDS);
    for (size_t rank = 0; rank < count; rank++) {
        int size = rank < ends ? SIZE_WELL_KNOWN : rank < everyday ? SIZE_EVERYDAY : SIZE_COUNTED;
        grades[counted[rank].word] = (uint8_t)(size / GRADE_SIZE_UNIT);
    }
    table->grades = grades;
    table->has_sizes = true;
    free(counted);
}
