/* Runs of word ids: one that is lent out, and one that grows. */
#ifndef SOLVER_WORD_RUN_H
#define SOLVER_WORD_RUN_H

#include "base/memory.h"
#include "words/word_table.h"

#include <string.h>

typedef struct {
    const word_id *words;
    size_t count;
} word_span;

/* Zeroed, it is empty. Release it with free(run.words). */
typedef struct {
    word_id *words;
    size_t count, capacity;
} word_run;

static inline void word_run_add(word_run *run, word_id word)
{
    if (!run->words || run->count == run->capacity)
        run->words = memory_grow(run->words, &run->capacity, run->count + 1, sizeof word);
    run->words[run->count++] = word;
}

/* The words are not the run's own. */
static inline void word_run_add_all(word_run *run, word_span words)
{
    if (words.count == 0)
        return;
    MEMORY_RESERVE(run->words, run->capacity, run->count + words.count);
    memcpy(run->words + run->count, words.words, words.count * sizeof *words.words);
    run->count += words.count;
}

static inline word_span word_run_span(const word_run *run)
{
    return (word_span){run->words, run->count};
}

static inline bool word_span_has(word_span words, word_id word)
{
    for (size_t i = 0; i < words.count; i++)
        if (words.words[i] == word)
            return true;
    return false;
}

#endif
