#include "config.h"

#include "puzzle/via.h"

enum { LADDERS_TRIED = 200 };

/* Goes on from `out` by a ladder that uses none of its words again, if there is one. */
static bool add_fresh_ladder(const struct ladders *onward, word_run *out)
{
    struct ladders *kept = NULL;
    for (size_t i = 0; onward && i + 1 < out->count; i++) {
        if (ladders_rung_of(onward, out->words[i]) == RUNG_NONE)
            continue;
        struct ladders *rest = ladders_avoiding(onward, out->words[i]);
        ladders_free(kept);
        onward = kept = rest;
    }
    bool found = onward != NULL;
    if (found)
        ladders_add_first(onward, out);
    ladders_free(kept);
    return found;
}

/* Each part of a shortest way through a word is itself a shortest ladder, so the two are found
 * apart, and only the choice among equals looks at both. */
bool via_find(struct board *board, word_id via, word_run *out)
{
    struct ladders *there = ladders_find(board->search, board->start, via, LADDERS_BY_FAMILIARITY);
    const struct ladders *onward = there ? board_ladders_between(board, via, board->goal) : NULL;
    if (onward) {
        ladder_walk walk = ladders_walk(there);
        bool is_fresh = false;
        for (int tried = 0;
             !is_fresh && tried < LADDERS_TRIED && (tried == 0 || ladders_walk_on(there, &walk));
             tried++) {
            out->count = 0;
            for (uint32_t layer = 0; layer <= ladders_steps(there); layer++)
                word_run_add(out, ladders_word(there, walk.rungs[layer]));
            is_fresh = add_fresh_ladder(onward, out);
        }
        if (!is_fresh) {
            out->count = 1;
            ladders_add_first(there, out);
            ladders_add_first(onward, out);
        }
        ladders_walk_free(&walk);
    }
    ladders_free(there);
    return onward != NULL;
}
