/* The shape of a dictionary: its islands, its best-connected words and its exact diameter. */
#ifndef SOLVER_SURVEY_SURVEY_H
#define SOLVER_SURVEY_SURVEY_H

#include "base/progress.h"
#include "solver/steps/moves.h"
#include "words/dictionary.h"

enum { SURVEY_BEST_CONNECTED = 3 };

typedef struct {
    uint32_t words;
    uint64_t edges;
    uint32_t components; /* islands, those of one word included */
    uint32_t largest;    /* words on the largest island */
    uint32_t isolated;
    uint32_t max_degree;
    word_id best_connected[SURVEY_BEST_CONNECTED]; /* the first words with `max_degree` */
    size_t best_connected_count;                   /* 0 when there is no edge */
    uint32_t diameter;                             /* the greatest diameter of any island */
    word_id hardest[2]; /* a pair that far apart, in code-point order; WORD_NONE with no edge */
} survey;

/* Surveys the listed words of one length, or for length 0 all of them as one graph, which is what
 * MOVES_ADD_DROP calls for. The same words give the same survey on every run. */
survey survey_take(const dictionary *words, move_set moves, size_t length, const progress *watcher);

#endif
