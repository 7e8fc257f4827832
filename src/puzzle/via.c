/* Each leg of a shortest way is itself a shortest ladder, so the legs are found apart, and only the
 * choice among equals looks at them all. */
#include "config.h"

#include "puzzle/via.h"

enum { LADDERS_TRIED = 400 };

/* What is left of a leg without the words of the way so far, for the caller to free, or NULL. */
static struct ladders *fresh_part(const struct ladders *leg, word_span way)
{
    struct ladders *kept = ladders_avoiding(leg, WORD_NONE);
    for (size_t i = 0; kept && i + 1 < way.count; i++) {
        if (ladders_rung_of(kept, way.words[i]) == RUNG_NONE)
            continue;
        struct ladders *rest = ladders_avoiding(kept, way.words[i]);
        ladders_free(kept);
        kept = rest;
    }
    return kept;
}

typedef struct {
    struct ladders *all, *fresh;
    ladder_walk walk;
    size_t joins_at; /* the size of the way before this leg */
} leg;

static void drop_choice(leg *each)
{
    if (each->fresh)
        ladders_walk_free(&each->walk);
    ladders_free(each->fresh);
    each->fresh = NULL;
}

/* Puts the leg's next fresh ladder on the way, in place of any that it had there. */
static bool choose_next(leg *each, word_run *way)
{
    if (!each->fresh) {
        each->joins_at = way->count;
        if (!(each->fresh = fresh_part(each->all, word_run_span(way))))
            return false;
        each->walk = ladders_walk(each->fresh);
    } else if (!ladders_walk_on(each->fresh, &each->walk)) {
        drop_choice(each);
        return false;
    }
    way->count = each->joins_at;
    for (uint32_t layer = 1; layer <= ladders_steps(each->fresh); layer++)
        word_run_add(way, ladders_word(each->fresh, each->walk.rungs[layer]));
    return true;
}

static bool thread_freshly(leg *legs, size_t count, word_run *way)
{
    size_t done = 0;
    for (size_t tried = 0; done < count && tried < LADDERS_TRIED + count; tried++) {
        if (choose_next(&legs[done], way))
            done++;
        else if (done-- == 0)
            return false;
    }
    return done == count;
}

bool via_find(struct board *board, word_span waypoints, word_run *out, word_id gap[2])
{
    size_t count = waypoints.count + 1, joined = 0;
    leg *legs = memory_new(count, sizeof *legs);
    for (; joined < count; joined++) {
        gap[0] = joined ? waypoints.words[joined - 1] : board->start;
        gap[1] = joined < waypoints.count ? waypoints.words[joined] : board->goal;
        if ((gap[1] == board->goal && board->goal_barred) ||
            !(legs[joined].all =
                  ladders_find(board->search, gap[0], gap[1], LADDERS_BY_FAMILIARITY)))
            break;
    }
    if (joined == count)
        word_run_add(out, board->start);
    if (joined == count && !thread_freshly(legs, count, out)) {
        out->count = 1;
        for (size_t i = 0; i < count; i++) {
            struct ladders *fresh = fresh_part(legs[i].all, word_run_span(out));
            ladders_add_first(fresh ? fresh : legs[i].all, out);
            ladders_free(fresh);
        }
    }
    for (size_t i = 0; i < joined; i++) {
        drop_choice(&legs[i]);
        ladders_free(legs[i].all);
    }
    free(legs);
    return joined == count;
}

bool via_find_everyday(const struct board *board, word_span waypoints, word_run *out)
{
    struct rules rules = board->rules;
    rules.size = LIST_EVERYDAY;
    rules.family = true;
    rules.strict = false;
    struct board *everyday = board_new(board->words->table, &rules);
    word_run stops = {0}, way = {0};
    bool found = board_set_ends(everyday, board_text(board, board->start),
                                board_text(board, board->goal), &(failure){0});
    for (size_t i = 0; i < waypoints.count && found; i++) {
        word_form word = word_split(board_text(board, waypoints.words[i]));
        word_run_add(&stops, dictionary_admit(everyday->words, &word));
        found = stops.words[i] != WORD_NONE;
    }
    found = found && via_find(everyday, word_run_span(&stops), &way, (word_id[2]){0});
    for (size_t i = 0; i < way.count; i++) {
        word_form word = word_split(board_text(everyday, way.words[i]));
        word_run_add(out, dictionary_find(board->words, &word));
    }
    free(stops.words);
    free(way.words);
    board_free(everyday);
    return found;
}
