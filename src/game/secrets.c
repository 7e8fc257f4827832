#include "config.h"

#include "game/secrets.h"

#include "game/game.h"
#include "puzzle/puzzle.h"

cost secrets_cost_of_answer(const struct game *game)
{
    if (!game)
        return COST_NOTHING;
    if (game->kind->keeps_answer && game->phase == PHASE_PLAYING)
        return COST_SEQUEL;
    outcome standing = game_is_decided(game) ? game_standing(game) : game->result;
    return secrets_cost_in_record(game_is_decided(game), &standing);
}

cost secrets_cost_in_record(bool is_decided, const outcome *result)
{
    if (is_decided && outcome_awaits_par(result))
        return COST_STAR;
    return is_decided || result->help.revealed_at ? COST_NOTHING : COST_GAME;
}

cost secrets_cost_of_growing(const struct game *game, word_id word)
{
    return secrets_cost_of_answer(game) == COST_GAME && !(game->notes[word] & NOTE_EXPLORED)
               ? COST_HINT
               : COST_NOTHING;
}

static word_id id_on(const struct board *board, const char *text)
{
    word_form word = word_split(text);
    return dictionary_find(board->words, &word);
}

/* A game's own ends are no request to see another puzzle that happens to share one. */
static bool is_aimed_at(const showing *asked, word_id end)
{
    if (end == WORD_NONE ||
        (asked->game && (end == asked->board->start || end == asked->board->goal)))
        return false;
    return end == asked->from || end == asked->to;
}

/* A search from an end holds every shortest way to the other, and a search to an end holds their
 * last steps. Any other shows a puzzle's ladders only by passing through both its ends, since every
 * part of a shortest ladder is itself a shortest ladder. */
bool secrets_would_give_away(const showing *asked, const struct puzzle *other)
{
    if (asked->game && puzzle_identify(&asked->game->puzzle) == puzzle_identify(other))
        return false;
    word_id start = id_on(asked->board, other->start), goal = id_on(asked->board, other->goal);
    if (is_aimed_at(asked, start) || is_aimed_at(asked, goal))
        return true;
    if (start == WORD_NONE || goal == WORD_NONE || asked->to == WORD_NONE)
        return false;
    const struct ladders *ladders = board_ladders_between(asked->board, asked->from, asked->to);
    return ladders && ladders_rung_of(ladders, start) != RUNG_NONE &&
           ladders_rung_of(ladders, goal) != RUNG_NONE;
}

void secrets_warn(const struct game *game, const struct puzzle *other, buffer *out)
{
    if (secrets_cost_of_answer(game) == COST_SEQUEL) {
        game_say(game, NULL, TOPIC_PRICE, out);
    } else if (secrets_cost_of_answer(game) == COST_STAR) {
        return;
    } else if (!other && game->is_a_retry) {
        buffer_sentence(out, _("That gives the answer away."));
    } else if (!other) {
        buffer_sentence(out,
                        _("That gives the answer away, and the game will not count as solved."));
    } else {
        buffer ends = {0};
        puzzle_add_ends(other, &ends);
        buffer_sentence(out, _("That gives away your game %s, which will not count as solved."),
                        ends.bytes);
        buffer_free(&ends);
    }
}

void secrets_explain_tree(const struct game *game, word_id root, bool grown, bool briefly,
                          buffer *out)
{
    cost answer = secrets_cost_of_answer(game);
    if (!grown && secrets_cost_of_growing(game, root) == COST_HINT)
        buffer_add(out, _("Growing from here counts as one hint."));
    else if (grown && answer == COST_GAME)
        buffer_add(
            out, briefly
                     ? _("y shows the goal; then no win counts.")
                     : _("The goal is hidden. y shows it, but the game will not count as solved."));
    else if (grown && answer != COST_NOTHING)
        buffer_add(out, _("The goal is hidden. y shows it, and every answer."));
}
