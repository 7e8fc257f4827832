/* A solver for the tests that shares no code with the real one: it compares strings, fills a matrix
 * of distances, and lists ladders by trying every word. For ASCII lists of a few dozen words. */
#ifndef TESTS_BRUTE_H
#define TESTS_BRUTE_H

#include "base/buffer.h"
#include "base/random.h"
#include "solver/steps/moves.h"

enum { BRUTE_MAX_WORDS = 96, BRUTE_FAR = 1000 };

typedef struct {
    char words[BRUTE_MAX_WORDS][8]; /* distinct, and sorted by brute_solve() */
    int count;
    int distance[BRUTE_MAX_WORDS][BRUTE_MAX_WORDS];
} brute;

bool brute_is_step(const char *from, const char *to, move_set moves);

/* Fills `list` with short random words. One list in five is dense, with many words in a bucket. */
void brute_invent(brute *list, random_source *source);

void brute_remove(brute *list, int index);

/* The words with spaces between. The caller frees it. */
char *brute_text(const brute *list);

void brute_solve(brute *list, move_set moves);

/* Adds every shortest ladder, one a line and in order, and returns how many there are. */
uint64_t brute_ladders(const brute *list, int start, int goal, buffer *out);

#endif
