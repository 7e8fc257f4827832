#include "config.h"

#include "game/ladder/advice.h"

#include "game/game.h"
#include "game/hunt/hunt.h"
#include "puzzle/board.h"

static word_id first_step(const struct ladders *ladders)
{
    return ladders_word(ladders, ladders_next(ladders, 0).rungs[0]);
}

/* The most familiar ladder has the fewest words that are unfit or not everyday. */
static bool needs_rare_word(const struct ladders *ladders)
{
    rung_id rung = 0;
    for (uint32_t layer = 1; layer < ladders_steps(ladders); layer++) {
        rung = ladders_next(ladders, rung).rungs[0];
        if (!dictionary_is_fair(ladders_dictionary(ladders), ladders_word(ladders, rung)))
            return true;
    }
    return false;
}

/* No ladder through the other half is shorter than the shortest to its end, so meeting it is only
 * ever a choice among equals. The word nearest its tip leaves the player the least to do. */
static void aim_at_other_half(const struct game *game, const struct ladders *ways_on, advice *plan)
{
    word_span other = game_half(game, !game->flipped);
    for (size_t place = other.count - 1; place > 0 && plan->meets == WORD_NONE; place--) {
        word_id word = other.words[place];
        if (place >= plan->to_go || board_steps_to(game->board, word, other.words[0]) != place)
            continue;
        struct ladders *through = ladders_through(ways_on, word);
        if (through && (plan->needs_rare_word || !needs_rare_word(through))) {
            plan->meets = word;
            plan->next = first_step(through);
        }
        ladders_free(through);
    }
}

/* The fewest undos that lead to the shortest finish. */
static word_id last_word_at_par(const struct game *game)
{
    word_span ladder = game_ladder(game);
    size_t kept = ladder.count - 1;
    while (kept + board_steps_to(game->board, ladder.words[kept], game_target(game)) > game->par)
        kept--;
    return ladder.words[kept];
}

static void aim_at_new_ladder(const struct game *game, advice *plan)
{
    word_span played = game_ladder(game);
    word_run missing = {0};
    while (hunt_add_missing(game, played, 1, &missing) == 0 && played.count > 1)
        played.count--;
    bool goes_on = played.count == game_ladder(game).count && missing.count > 0;
    plan->next = goes_on ? missing.words[played.count] : WORD_NONE;
    plan->undo_to = goes_on ? WORD_NONE : played.words[played.count - 1];
    free(missing.words);
}

advice advice_for(const struct game *game)
{
    word_id here = game_current(game), target = game_target(game);
    const struct ladders *ways_on = board_ladders_between(game->board, here, target);
    advice plan = {ladders_steps(ways_on), ladders_count(ways_on), first_step(ways_on),
                   .meets = WORD_NONE, .undo_to = WORD_NONE};
    if (game->hunting) {
        aim_at_new_ladder(game, &plan);
        return plan;
    }

    plan.needs_rare_word = needs_rare_word(ways_on);
    aim_at_other_half(game, ways_on, &plan);
    if (game_steps(game) + plan.to_go > game->par)
        plan.undo_to = last_word_at_par(game);
    const struct ladders *everyday =
        plan.needs_rare_word ? board_everyday_ladders(game->board, here, target) : NULL;
    if (everyday) {
        plan.everyday_steps = ladders_steps(everyday);
        plan.everyday_next = first_step(everyday);
    }
    return plan;
}
