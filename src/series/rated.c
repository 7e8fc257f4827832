/* Puzzles at the player's own rating, which each result moves. */
#include "config.h"

#include "puzzle/generator/request.h"
#include "puzzle/sources/contests.h"
#include "series/catalogue.h"

static next_choice deal_another(const struct puzzle *last, const struct record *record,
                                struct puzzle *next)
{
    (void)last, (void)record, (void)next;
    return NEXT_OWN;
}

static puzzle_request ask(const struct run *run, const struct record *record)
{
    (void)run;
    return (puzzle_request){.rating = skill_next_opponent(&record->skill)};
}

static const attempt *find_left(const struct record *record)
{
    return record->left_rated.rating ? &record->left_rated : NULL;
}

static void add_verdict(const struct game *game, const struct run *run, const struct record *record,
                        buffer *out)
{
    (void)run;
    const struct skill *skill = &record->skill;
    uint64_t puzzle = puzzle_identify(&game->puzzle);
    size_t games = skill->count;
    while (games > 0 && skill->games[games - 1].puzzle != puzzle)
        games--;
    if (games == 0)
        return;
    int after = skill_after(skill, games);
    buffer_printf(out, _("Your rating: %d %+d"), after, after - skill_after(skill, games - 1));
    if (games == skill->count && skill_is_unsure(skill))
        buffer_sentence(out, _("(still settling)"));
}

const struct series rated_series = {
    "rated",    .source = &rated_source, .next = deal_another, .add_verdict = add_verdict,
    .ask = ask, .find_left = find_left};
