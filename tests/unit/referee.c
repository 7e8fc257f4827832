#include "config.h"

#include "referee.h"

#include "solver/word_run.h"
#include "support.h"

struct referee {
    const dictionary *words;
    word_run *near;  /* by id; a word counts as near itself, so an empty run is one not yet made */
    uint32_t *steps; /* by id: from the start, plus one */
    word_run queue;
};

referee *referee_new(const dictionary *words)
{
    referee *judge = memory_new(1, sizeof *judge);
    judge->words = words;
    judge->near = memory_new(words->table->count, sizeof *judge->near);
    judge->steps = memory_new(words->table->count, sizeof *judge->steps);
    return judge;
}

void referee_free(referee *judge)
{
    for (word_id word = 0; word < judge->words->table->count; word++)
        free(judge->near[word].words);
    free(judge->near);
    free(judge->steps);
    free(judge->queue.words);
    free(judge);
}

static word_span near(referee *judge, word_id word)
{
    word_run *found = &judge->near[word];
    if (found->count > 0)
        return word_run_span(found);
    word_form own = form_of(dictionary_text(judge->words, word)),
              letters = form_of("abcdefghijklmnopqrstuvwxyzäöüßñ");
    for (size_t place = 0; place < own.length; place++) {
        for (size_t letter = 0; letter < letters.length; letter++) {
            char text[sizeof own.text], *end = text;
            for (size_t i = 0; i < own.length; i++)
                end = stpcpy(
                    end, (i == place ? word_letter(&letters, letter) : word_letter(&own, i)).text);
            word_form tried = word_split(text);
            word_id other = dictionary_find(judge->words, &tried);
            if (other != WORD_NONE && !word_span_has(word_run_span(found), other))
                word_run_add(found, other);
        }
    }
    return word_run_span(found);
}

/* UINT32_MAX when there is no ladder. */
static uint32_t least_steps(referee *judge, word_id start, word_id goal, bool everyday)
{
    word_run *queue = &judge->queue;
    while (queue->count > 0)
        judge->steps[queue->words[--queue->count]] = 0;
    word_run_add(queue, start);
    judge->steps[start] = 1;
    for (size_t i = 0; i < queue->count && !judge->steps[goal]; i++) {
        word_span next = near(judge, queue->words[i]);
        for (size_t k = 0; k < next.count; k++) {
            word_id word = next.words[k];
            if (judge->steps[word] || (everyday && (!dictionary_is_everyday(judge->words, word) ||
                                                    dictionary_is_unfit(judge->words, word))))
                continue;
            judge->steps[word] = judge->steps[queue->words[i]] + 1;
            word_run_add(queue, word);
        }
    }
    return judge->steps[goal] - 1;
}

void referee_assert_fair(referee *judge, word_id start, word_id goal, uint32_t par)
{
    uint32_t on_all = least_steps(judge, start, goal, false);
    uint32_t on_everyday = least_steps(judge, start, goal, true);
    ck_assert_msg(on_all == par && on_everyday == par,
                  "%s to %s should take %u steps, but takes %u, and %u on everyday words",
                  dictionary_text(judge->words, start), dictionary_text(judge->words, goal), par,
                  on_all, on_everyday);
    ck_assert(dictionary_is_everyday(judge->words, start));
    ck_assert(!dictionary_is_unfit(judge->words, start) &&
              !dictionary_is_unfit(judge->words, goal));
}
