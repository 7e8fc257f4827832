#include "config.h"

#include "game/ladder/advice.h"

#include "base/number.h"
#include "game/ladder/climb.h"

enum { LEAST_LOST_STEPS = 2 };

static uint32_t steps_from(const struct game *game, word_id word, bool is_everyday)
{
    return is_everyday ? board_everyday_steps(game->board, word, climb_target(game))
                       : board_steps_to(game->board, word, climb_target(game));
}

/* Adds the words between the ends of the first ladder. Meeting the other half is only ever a choice
 * among equals, and the word nearest its tip leaves the player the least to do. */
static void add_route(const struct game *game, const struct ladders *ways_on, advice *plan,
                      word_run *way)
{
    word_span other = climb_half(game, !climb_of(game)->flipped);
    struct ladders *through = NULL;
    for (size_t place = NUMBER_MIN(other.count, plan->to_go) - 1; place > 0 && !through; place--) {
        word_id word = other.words[place];
        if (ladders_rung_in(ways_on, plan->to_go - (uint32_t)place, word) != RUNG_NONE) {
            through = ladders_through(ways_on, word);
            plan->meets = word;
        }
    }
    ladders_add_first(through ? through : ways_on, way);
    way->count--;
    ladders_free(through);
}

/* How many of the latest steps came no nearer. None of their words is on the route from before
 * them. */
static uint32_t count_lost_steps(const struct game *game, const advice *plan)
{
    word_span played = climb_ladder(game);
    uint32_t lost = 0;
    for (uint32_t after = plan->to_go, before; lost + 1 < played.count; lost++, after = before)
        if ((before = steps_from(game, played.words[played.count - 2 - lost], plan->is_everyday)) >
            after)
            break;
    return lost;
}

/* Where the route passes through words that were played, undoing gets to the last of them. */
static uint32_t undos_along(word_span played, const word_run *way)
{
    for (size_t i = way->count; i-- > 0;)
        for (size_t place = 0; place + 1 < played.count; place++)
            if (played.words[place] == way->words[i])
                return (uint32_t)(played.count - 1 - place);
    return 0;
}

advice advice_for(const struct game *game)
{
    struct board *board = game->board;
    word_span played = climb_ladder(game);
    word_id target = climb_target(game);
    size_t from = played.count;
    while (from > 0 && steps_from(game, played.words[from - 1], true) == STEPS_NONE)
        from--;
    advice plan = {.is_everyday = from > 0, .meets = WORD_NONE};
    plan.undos = from > 0 ? (uint32_t)(played.count - from) : 0;
    word_id here = played.words[played.count - 1 - plan.undos];
    const struct ladders *ways_on = plan.is_everyday ? board_everyday_ladders(board, here, target)
                                                     : board_ladders_between(board, here, target);
    plan.to_go = ladders_steps(ways_on);
    word_run way = {0};
    add_route(game, ways_on, &plan, &way);
    plan.found = findings_of(board, ways_on, here, target);
    plan.next = way.count > 0 ? way.words[0] : target;
    if (plan.undos == 0) {
        uint32_t lost = count_lost_steps(game, &plan);
        plan.undos = undos_along(played, &way);
        plan.has_lost_ground = lost >= LEAST_LOST_STEPS && lost >= plan.undos &&
                               played.words[played.count - 1 - lost] != here;
        plan.undos = plan.has_lost_ground ? lost : plan.undos;
    }
    if (plan.undos > 0) {
        plan.next = played.words[played.count - 1 - plan.undos];
        plan.to_go = steps_from(game, plan.next, plan.is_everyday);
    }
    free(way.words);
    return plan;
}
