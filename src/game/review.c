#include "config.h"

#include "game/review.h"

#include "base/number.h"
#include "game/secrets.h"
#include "puzzle/explain.h"
#include "puzzle/source.h"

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
    while (count > 1 && !dictionary_is_everyday(words, choices->words[count - 1]))
        count--;
    return (word_span){choices->words, count};
}

void review_describe_cost(const struct game *game, uint32_t number, buffer *out)
{
    review_step step = review_at(game, number);
    if (step.cost == 0) {
        buffer_add(out, "on course");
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

void review_describe_best(const struct game *game, buffer *out)
{
    const struct ladders *ladders =
        board_ladders_between(game->board, game->reviewed.words[0], target_of(game));
    if (secrets_are_kept(game) ||
        ladders_rank(ladders, word_run_span(&game->reviewed)) != NUMBER_HUGE)
        return;
    buffer_add(out, "A shortest ladder: ");
    for (rung_id rung = 0;; rung = ladders_next(ladders, rung).rungs[0]) {
        buffer_add(out, board_text(game->board, ladders_word(ladders, rung)));
        if (ladders_next(ladders, rung).count == 0)
            return;
        buffer_add(out, " → ");
    }
}

void review_describe_hunt(const struct game *game, buffer *out)
{
    uint64_t all = ladders_count(board_ladders(game->board));
    buffer_printf(out, "%s of %s found", number_grouped(game_found_count(game)).text,
                  number_grouped(all).text);
}

void review_describe_help(const struct game *game, buffer *out)
{
    if (game->result.help.revealed_at)
        buffer_add(out, "the ladders revealed");
    else if (game->hints)
        buffer_add(out, number_of(game->hints, "hint").text);
    else
        buffer_add(out, game->result.help.taken_at ? "help in an earlier try" : "no hints");
}

void review_describe_ending(const struct game *game, buffer *out)
{
    uint32_t steps = (uint32_t)game->reviewed.count - 1;
    uint32_t par = game->par;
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
        buffer_add(out, !counts ? ", so it does not count." : steps == par ? "!" : ".");
    }
    if (game->puzzle.source->add_conclusion) {
        buffer_add(out, " ");
        game->puzzle.source->add_conclusion(&game->puzzle, out);
    }
}
