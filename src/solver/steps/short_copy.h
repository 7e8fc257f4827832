/* Joins many short runs of ids into one long one.
 *
 * A word has a handful of neighbours, and a loop over them ends where the processor least expects
 * it. Copying a whole block, however few are wanted, has no such branch; a search that first joins
 * the neighbours of many words and then runs one long loop is much faster. */
#ifndef SOLVER_STEPS_SHORT_COPY_H
#define SOLVER_STEPS_SHORT_COPY_H

#include "solver/word_run.h"

enum { SHORT_COPY_BLOCK = 16 };

/* Call this on a run when it is complete, before any part of it is given to short_copy(). */
static inline void short_copy_pad(word_run *run)
{
    MEMORY_RESERVE(run->words, run->capacity, run->count + SHORT_COPY_BLOCK);
    memset(run->words + run->count, 0, SHORT_COPY_BLOCK * sizeof *run->words);
}

/* Adds `from` to `out`. It reads up to a block past the end of `from`. */
static inline void short_copy(word_run *out, word_span from)
{
    size_t count = out->count, done = 0;
    MEMORY_RESERVE(out->words, out->capacity, count + from.count + SHORT_COPY_BLOCK);
    word_id *to = out->words + count;
    do
        memcpy(to + done, from.words + done, SHORT_COPY_BLOCK * sizeof *to);
    while ((done += SHORT_COPY_BLOCK) < from.count);
    out->count = count + from.count;
}

#endif
