#include "config.h"

#include "game/ladder/review.h"

#include "base/number.h"
#include "game/clued/clued.h"
#include "game/game.h"
#include "game/hunt/hunt.h"
#include "game/secrets.h"
#include "puzzle/explain.h"

enum { BETTER_WORDS_NAMED = 3 };

static word_id target_of(const struct game *game)
{
    return game_other_end(game, game->reviewed.words[0]);
}

review_step review_at(const struct game *game, uint32_t number)
{
    const word_id *words = game->reviewed.words;
    review_step step = {.word = words[number]};
    step.to_go_before =
        board_steps_to(game->board, words[number ? number - 1 : 0], target_of(game));
    step.to_go_after = board_steps_to(game->board, step.word, target_of(game));
    step.cost = number ? step.to_go_after + 1 - step.to_go_before : 0;
    return step;
}

/* A rare word is offered only when no everyday one will do, and then only the most familiar. */
static word_span fit_to_offer(const dictionary *words, const word_run *choices)
{
    size_t count = choices->count;
    while (count > 1 && !dictionary_is_fair(words, choices->words[count - 1]))
        count--;
    return (word_span){choices->words, count};
}

void review_describe_cost(const struct game *game, uint32_t number, buffer *out)
{
    review_step step = review_at(game, number);
    if (step.cost == 0) {
        buffer_add(out, number == game->joined_at ? "on course; the halves met" : "on course");
        return;
    }
    buffer_printf(out, "cost %s", number_of(step.cost, "step").text);
    if (secrets_are_kept(game))
        return;
    word_run better = {0};
    board_nearer_words(game->board, game->reviewed.words[number - 1], target_of(game), &better);
    buffer_add(out, "; ");
    explain_words(game->board, fit_to_offer(game->board->words, &better), BETTER_WORDS_NAMED,
                  " or ", out);
    bool was_at_par = number - 1 + step.to_go_before == game->par;
    buffer_add(out, was_at_par ? " kept par" : " was better");
    free(better.words);
}

void review_describe(const struct game *game, uint32_t number, buffer *out)
{
    buffer_printf(out, "Step %s, %s, ", number_grouped(number).text,
                  board_name(game->board, game->reviewed.words[number]).text);
    review_describe_cost(game, number, out);
}

/* The reviewed ladder up to a step, with that step mended if it lost ground. */
static word_run mended_up_to(const struct game *game, uint32_t number)
{
    word_run ladder = {0};
    for (uint32_t i = 0; i <= number; i++)
        word_run_add(&ladder, game->reviewed.words[i]);
    if (review_at(game, number).cost > 0) {
        word_run better = {0};
        board_nearer_words(game->board, ladder.words[number - 1], target_of(game), &better);
        ladder.words[number] = better.words[0];
        free(better.words);
    }
    return ladder;
}

void review_describe_best(const struct game *game, uint32_t number, buffer *out)
{
    size_t steps = game->reviewed.count - 1;
    if (secrets_are_kept(game) ||
        (steps == game->par && review_at(game, (uint32_t)steps).to_go_after == 0))
        return;
    word_run ladder = mended_up_to(game, number);
    const struct ladders *ways_on =
        board_ladders_between(game->board, ladder.words[number], target_of(game));
    ladders_add_first(ways_on, &ladder);
    buffer_add(out, ladder.count - 1 == game->par ? "A shortest ladder: " : "The best way on: ");
    explain_ladder(game->board, word_run_span(&ladder), out);
    free(ladder.words);
}

void review_describe_help(const struct game *game, buffer *out)
{
    if (game->result.help.revealed_at)
        buffer_add(out, "the ladders revealed");
    else if (game->helped_steps)
        buffer_printf(out, "help on %s",
                      number_of(game->helped_steps, game->fills ? "rung" : "step").text);
    else
        buffer_add(out, game->result.help.taken_at ? "help in an earlier try" : "no hints");
}

static void describe_clued_ending(const struct game *game, buffer *out)
{
    if (!game->result.reached) {
        buffer_add(out, "Gave up, with ");
        filling_describe_progress(game, out);
        buffer_add(out, ".");
        return;
    }
    buffer_printf(out, "Solved in %s. Every rung is filled, with ",
                  number_of(game->par, "step").text);
    review_describe_help(game, out);
    buffer_add(out, outcome_is_solved(&game->result) ? "!" : ", so it does not count.");
}

void review_describe_ending(const struct game *game, buffer *out)
{
    if (game->fills) {
        describe_clued_ending(game, out);
        return;
    }
    if (game->ended_in_hunt) {
        hunt_describe_ending(game, out);
        return;
    }
    uint32_t steps = (uint32_t)game->reviewed.count - 1;
    uint32_t par = game->endings == 1 ? game->result.par : game->par;
    bool won = game->reviewed.words[steps] == target_of(game);
    buffer_printf(out, "%s %s. Par %s.", won ? "Solved in" : "Gave up after",
                  number_of(steps, "step").text, number_grouped(par).text);
    if (won) {
        if (steps > par)
            buffer_printf(out, " That is %s over, ", number_grouped(steps - par).text);
        else
            buffer_add(out, " A shortest ladder, ");
        buffer_add(out, game->endings == 1 ? "with " : "as practice");
        if (game->endings == 1)
            review_describe_help(game, out);
        bool counts = game->endings > 1 || outcome_is_solved(&game->result);
        buffer_add(out, !counts ? ", so it does not count." : steps <= par ? "!" : ".");
    }
    if (game->puzzle.source->add_conclusion) {
        buffer_add(out, " ");
        game->puzzle.source->add_conclusion(&game->puzzle, out);
    }
}
