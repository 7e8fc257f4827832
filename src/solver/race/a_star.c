/* A*: take the word whose ladder could still be shortest.
 *
 * A word with three letters wrong is at least three steps from the goal. So its steps so far, plus
 * that guess, is a length that no ladder through it can beat. Some word of a ladder at par is
 * always waiting, and its sum is at most par, so no word with a greater sum is ever taken. The word
 * that reaches the goal has a guess of one, so its sum is the ladder's length: par.
 *
 * That needs a guess which is never too high, and so depends on the moves; see shortlist.c. Among
 * equal sums the word that looks nearest goes first, which runs straight down a promising ladder.
 */
#include "config.h"

#include "solver/race/runner.h"

static bool step(struct runner *runner)
{
    /* A word that was reached again by a shorter way is on the list twice. */
    word_id word;
    while ((word = shortlist_take(&runner->best)) != WORD_NONE && runner->seen[word].taken_at)
        continue;
    if (word == WORD_NONE)
        return false;
    word_span near = runner_take(runner, word, true);
    for (size_t i = 0; i < near.count && runner_reach(runner, near.words[i], word); i++) {
        uint32_t guess = shortlist_guess(runner->graph, near.words[i], runner->goal);
        shortlist_add(&runner->best, near.words[i], runner->seen[word].steps + 1 + guess, guess);
    }
    return true;
}

const strategy a_star = {"a-star", .step = step};
