#include "config.h"

#include "game/review.h"

#include "base/number.h"
#include "puzzle/classics.h"
#include "puzzle/explain.h"

enum { BETTER_WORDS_NAMED = 3, SHARED_STEPS = 40 };

review_step review_at(const struct game *game, uint32_t number)
{
    const word_id *words = game->reviewed.words;
    review_step step = {.word = words[number]};
    step.to_go_before = board_steps_to_goal(game->board, words[number ? number - 1 : 0]);
    step.to_go_after = board_steps_to_goal(game->board, step.word);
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
    if (game->hunting)
        return;
    word_run better = {0};
    board_nearer_words(game->board, game->reviewed.words[number - 1], &better);
    buffer_add(out, "; ");
    explain_words(game->board, fit_to_offer(game->board->words, &better), BETTER_WORDS_NAMED,
                  " or ", out);
    bool was_at_par = number - 1 + step.to_go_before == game->result.par;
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
    const struct ladders *ladders = board_ladders(game->board, game->board->start);
    if (game->hunting || ladders_rank(ladders, word_run_span(&game->reviewed)) != NUMBER_HUGE)
        return;
    buffer_add(out, "A shortest ladder: ");
    for (rung_id rung = 0;; rung = ladders_next(ladders, rung).rungs[0]) {
        buffer_add(out, dictionary_text(game->board->words, ladders_word(ladders, rung)));
        if (ladders_next(ladders, rung).count == 0)
            return;
        buffer_add(out, " → ");
    }
}

void review_describe_hunt(const struct game *game, buffer *out)
{
    uint64_t all = ladders_count(board_ladders(game->board, game->board->start));
    buffer_printf(out, "%s of %s found", number_grouped(game_found_count(game)).text,
                  number_grouped(all).text);
}

static void describe_help(const outcome *result, buffer *out)
{
    if (result->revealed)
        buffer_add(out, "the ladders revealed");
    else
        buffer_add(out, result->hints ? number_of(result->hints, "hint").text : "no hints");
}

void review_describe_ending(const struct game *game, buffer *out)
{
    uint32_t steps = (uint32_t)game->reviewed.count - 1;
    uint32_t par = game->result.par;
    bool won = game->reviewed.words[steps] == game->board->goal;
    buffer_printf(out, "%s %s. Par %s.", won ? "Solved in" : "Gave up after",
                  number_of(steps, "step").text, number_grouped(par).text);
    if (won) {
        if (steps > par)
            buffer_printf(out, " That is %s over, ", number_grouped(steps - par).text);
        else
            buffer_add(out, " A shortest ladder, ");
        buffer_add(out, game->endings == 1 ? "with " : "as practice");
        if (game->endings == 1)
            describe_help(&game->result, out);
        bool counts = game->endings > 1 || !game->result.revealed;
        buffer_add(out, !counts ? ", so it does not count." : steps == par ? "!" : ".");
    }
    if (game->origin.kind == PUZZLE_CLASSIC)
        buffer_printf(out, " Carroll took %s.", classics_get(game->origin.number).steps);
}

void review_describe_origin(puzzle_origin origin, buffer *out)
{
    if (origin.kind == PUZZLE_DAILY)
        buffer_printf(out, "Daily %s", date_format(origin.day).text);
    else if (origin.kind == PUZZLE_CLASSIC)
        buffer_printf(out, "Classic %u", origin.number);
}

static void add_for_shell(buffer *out, const char *text)
{
    if (!strpbrk(text, " \t\n!\"#$&'()*;<>?[\\]^`{|}~")) {
        buffer_add(out, text);
        return;
    }
    buffer_add(out, "'");
    for (; *text; text++)
        *text == '\'' ? buffer_add(out, "'\\''") : buffer_add_bytes(out, text, 1);
    buffer_add(out, "'");
}

static void add_option(void *out, const char *name, const char *value)
{
    buffer_printf(out, " --%s", name);
    if (!value)
        return;
    buffer_add(out, " ");
    add_for_shell(out, value);
}

static void add_command(const struct game *game, buffer *out)
{
    const struct board *board = game->board;
    buffer_add(out, PACKAGE);
    if (game->origin.kind == PUZZLE_DAILY)
        buffer_printf(out, " daily --date %s", date_format(game->origin.day).text);
    else if (game->origin.kind == PUZZLE_CLASSIC)
        buffer_printf(out, " classic %u", game->origin.number);
    else
        buffer_printf(out, " play %s %s", game_end(game, false), game_end(game, true));
    rules_each(&board->rules, add_option, out);
}

/* A square for each step of the deciding ladder: full for nearer, half for sideways. */
static void add_squares(const struct game *game, buffer *out)
{
    static const char *const by_cost[] = {"■", "▣", "□"};
    const word_id *words = game->deciding.words;
    for (size_t i = 1; i < game->deciding.count && i <= SHARED_STEPS; i++)
        buffer_add(out, by_cost[board_steps_to_goal(game->board, words[i]) + 1 -
                                board_steps_to_goal(game->board, words[i - 1])]);
    if (game->deciding.count > 1)
        buffer_add(out, game->deciding.count - 1 > SHARED_STEPS ? "… " : " ");
}

void review_share(const struct game *game, buffer *out)
{
    const outcome *result = &game->result;
    buffer_add(out, PACKAGE " ");
    review_describe_origin(game->origin, out);
    buffer_printf(out, "%s%s → %s\n", game->origin.kind == PUZZLE_FREE ? "" : ": ",
                  board_name(game->board, game->board->start).text,
                  board_name(game->board, game->board->goal).text);
    add_squares(game, out);
    buffer_printf(out, "%s%s, par %s, ", result->solved ? "" : "gave up after ",
                  number_of(result->steps, "step").text, number_grouped(result->par).text);
    describe_help(result, out);
    buffer_add(out, "\n");
    add_command(game, out);
}
