/* Deals puzzles to order: by chance or from given ends, for children or not, plain or clued. */
#ifndef PUZZLE_DEALER_H
#define PUZZLE_DEALER_H

#include "meanings/meanings.h"
#include "puzzle/generator/anchored.h"
#include "puzzle/puzzle.h"

/* All that it points to must outlast the dealer. */
typedef struct {
    puzzle_request request;
    const anchors *anchors;
    const char *seed;
    const progress *watcher;      /* may be NULL */
    const struct meanings *clues; /* deals clued ladders; NULL deals pairs */

    /* Puzzles for which this is true are passed over. It may be NULL. */
    bool (*is_stale)(const void *context, const struct puzzle *puzzle);
    const void *context;
} order;

struct dealer;

/* Borrows the board, whose dictionary has no guests, and leaves its ends alone. NULL when the order
 * cannot be understood. Adds to `note` what was guessed about a list of ends. */
struct dealer *dealer_new(const struct board *board, order wanted, buffer *note, failure *why);
void dealer_free(struct dealer *dealer);

/* A puzzle that has not been dealt before, for the caller to free, and its steps. When there is
 * none, the message says why. */
bool dealer_next(struct dealer *dealer, struct puzzle *puzzle, uint32_t *steps, failure *why);

/* Adds a line for each given end that was tried and gave no puzzle. */
void dealer_explain(const struct dealer *dealer, buffer *out);

#endif
