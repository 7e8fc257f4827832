/* The steps within one shelf, as buckets: sets of words that are all one step from each other.
 * The words that fit c_ld are a bucket, and so are the anagrams of "stop". Two words share at most
 * one bucket, and the buckets take room in step with the words, however many steps they hold. */
#ifndef SOLVER_STEPS_BUCKETS_H
#define SOLVER_STEPS_BUCKETS_H

#include "base/progress.h"
#include "solver/steps/moves.h"
#include "solver/word_run.h"
#include "words/dictionary.h"

typedef struct {
    word_run members; /* the words of every bucket, one bucket after another */
    word_run ends;    /* where each bucket ends in `members` */
} buckets;

/* Every bucket of two or more listed words of this length, unless the watcher stops it. */
buckets buckets_find(const dictionary *words, size_t length, move_set moves,
                     const progress *watcher);
void buckets_free(buckets *found);

static inline word_span buckets_at(const buckets *found, size_t index)
{
    size_t start = index ? found->ends.words[index - 1] : 0;
    return (word_span){found->members.words + start, found->ends.words[index] - start};
}

#endif
