#include "config.h"

#include "game/ladder/hint.h"

#include "base/number.h"
#include "game/game.h"
#include "game/ladder/advice.h"
#include "meanings/meanings.h"
#include "puzzle/board.h"
#include "solver/steps/graph.h"

hint_level hint_told(const struct game *game)
{
    return (hint_level)NUMBER_MIN(game->told[game->flipped][game_current(game)], HINT_WORD);
}

static step_move move_to(const struct game *game, word_id next)
{
    return graph_move(game->board->graph, game_current(game), next);
}

int hint_named_letter(const struct game *game)
{
    if (game->phase != PHASE_PLAYING || hint_told(game) < HINT_LETTER)
        return -1;
    word_id next = advice_for(game).next;
    if (next == WORD_NONE || move_to(game, next).kind == MOVE_ANAGRAM)
        return -1;
    return (int)move_to(game, next).position;
}

void hint_describe_par(const struct game *game, buffer *out)
{
    struct board *board = game->board;
    buffer_printf(out, "Par %s", number_grouped(game->par).text);
    const struct ladders *everyday = board_everyday_ladders(board, board->start, board->goal);
    if (!everyday)
        buffer_add(out, " (no ladder on everyday words)");
    else if (ladders_steps(everyday) > game->par)
        buffer_printf(out, " (%s on everyday words)", number_grouped(ladders_steps(everyday)).text);
}

static void describe_distance(const struct game *game, const advice *plan, buffer *out)
{
    const struct board *board = game->board;
    if (game->hunting) {
        buffer_printf(out, "A new ladder goes on from %s, in %s.",
                      board_name(board, game_current(game)).text,
                      number_of(plan->to_go, "step").text);
        return;
    }
    hint_describe_par(game, out);
    buffer_printf(out, ". From %s: %s to go, by %s.", board_name(board, game_current(game)).text,
                  number_of(plan->to_go, "step").text,
                  number_of(plan->ladders, "shortest ladder").text);
    if (plan->meets != WORD_NONE)
        buffer_printf(out, " You can meet your other half at %s.",
                      board_name(board, plan->meets).text);
    if (plan->everyday_steps > plan->to_go && game_steps(game) > 0)
        buffer_printf(out, " On everyday words it takes %u.", plan->everyday_steps);
    if (plan->undo_to != WORD_NONE)
        buffer_printf(out, " (Undoing to %s would save %s.)", board_name(board, plan->undo_to).text,
                      number_of(game_steps(game) + plan->to_go - game->par, "step").text);
}

static void describe_letter(const struct game *game, word_id next, buffer *out)
{
    step_move move = move_to(game, next);
    word_form word = word_split(board_text(game->board, game_current(game)));
    if (move.kind == MOVE_ANAGRAM) {
        buffer_add(out, "Rearrange the letters.");
    } else if (move.position == word.length) {
        buffer_add(out, "Add a letter at the end.");
    } else {
        const char *verb = move.kind == MOVE_ADD ? "Add a letter before" : "Change";
        buffer_printf(
            out, "%s letter %zu, the %s.", move.kind == MOVE_DROP ? "Drop" : verb,
            move.position + 1,
            dictionary_upper(game->board->words, word_letter(&word, move.position).text).text);
    }
}

static bool describe_clue(const struct game *game, word_id next, const struct meanings *meanings,
                          buffer *out)
{
    size_t size = out->size;
    buffer_add(out, "Clue: ");
    if (meanings && meanings_add_clue(meanings, board_text(game->board, next), out))
        return true;
    buffer_truncate(out, size);
    return false;
}

/* Where there is no clue to give, the letter is told again. */
static void describe_step(const struct game *game, hint_level level, word_id next,
                          const struct meanings *meanings, buffer *out)
{
    if (level == HINT_WORD)
        buffer_printf(out, "Try %s.", board_name(game->board, next).text);
    else if (level == HINT_LETTER || !describe_clue(game, next, meanings, out))
        describe_letter(game, next, out);
}

static void describe_everyday_way(const struct game *game, const advice *plan, hint_level level,
                                  const struct meanings *meanings, buffer *out)
{
    bool is_rare =
        plan->next != game_target(game) && !dictionary_is_everyday(game->board->words, plan->next);
    if (!is_rare && (!plan->needs_rare_word || plan->everyday_next == plan->next))
        return;
    buffer_add(out, level == HINT_CLUE ? "." : "");
    buffer_add(out, is_rare ? " That is a rare word." : " That way needs a rare word later.");
    if (plan->everyday_steps > 0) {
        buffer_printf(out,
                      " The everyday way takes %s: ", number_of(plan->everyday_steps, "step").text);
        describe_step(game, level, plan->everyday_next, meanings, out);
    } else if (!game->hunting) {
        buffer_add(out, " There is no way on everyday words.");
    }
}

void hint_describe(const struct game *game, hint_level level, const struct meanings *meanings,
                   buffer *out)
{
    advice plan = advice_for(game);
    if (plan.next == WORD_NONE) {
        buffer_printf(out, "No new ladder goes on from here. Undo to %s.",
                      board_name(game->board, plan.undo_to).text);
    } else if (level == HINT_DISTANCE) {
        describe_distance(game, &plan, out);
    } else {
        describe_step(game, level, plan.next, meanings, out);
        describe_everyday_way(game, &plan, level, meanings, out);
    }
}

hint_level hint_next(const struct game *game, const struct meanings *meanings)
{
    hint_level level = NUMBER_MIN(hint_told(game) + 1, HINT_WORD);
    if (level != HINT_CLUE)
        return level;
    word_id next = advice_for(game).next;
    buffer clue = {0};
    bool has_clue = next != WORD_NONE && describe_clue(game, next, meanings, &clue);
    buffer_free(&clue);
    return has_clue ? HINT_CLUE : HINT_WORD;
}
