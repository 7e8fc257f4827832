#include "config.h"

#include "game/hunt/finds.h"

#include "game/ladder/climb.h"

const event_form finds_events[] = {
    {"hunt", TAKES_NOTHING, 0}, {"find", TAKES_WORD, 0}, {"tell", TAKES_WORD, 0}, {0}};

static bool is_rare(const struct game *game, rung_id rung)
{
    return !dictionary_is_fair(game->board->words, ladders_word(board_ladders(game->board), rung));
}

static bool take(const struct game *game, finds *state, event what)
{
    rung_id rung = ladders_rung_of(board_ladders(game->board), what.word);
    if (rung == RUNG_NONE || state->is_found[rung])
        return false;
    if (what.kind == EVENT_TELL) {
        bool has_more = state->hints[rung] <= dictionary_length(game->board->words, what.word);
        state->hints[rung] += has_more;
        return has_more;
    }
    state->found[is_rare(game, rung)]++;
    return state->is_found[rung] = true;
}

static bool is_complete(const finds *state)
{
    return state->found[0] == state->all[0] && state->found[1] == state->all[1];
}

/* A hunt that was left for practice goes on where it was, unless its answers were shown. */
void *finds_begin(const struct game *game)
{
    if (!game->first_kind->has_search || !climb_of(game)->has_won_at_par ||
        game->result.help.revealed_at)
        return NULL;
    const struct ladders *ladders = board_ladders(game->board);
    finds *state = memory_new(1, sizeof *state);
    state->count = ladders_layer_start(ladders, ladders_steps(ladders) + 1);
    state->is_found = memory_new(state->count, sizeof *state->is_found);
    state->hints = memory_new(state->count, sizeof *state->hints);
    state->is_found[0] = state->is_found[state->count - 1] = true;
    for (rung_id rung = 1; rung + 1 < state->count; rung++)
        state->all[is_rare(game, rung)]++;
    for (size_t i = 0; i < climb_of(game)->won.count; i++)
        take(game, state, (event){EVENT_FIND, .word = climb_of(game)->won.words[i]});
    bool is_on = false, is_over = false;
    for (const event *past = game->events; past < game->events + game->event_count; past++) {
        if (past->kind == EVENT_FIND || past->kind == EVENT_TELL)
            take(game, state, *past);
        is_on = past->kind == EVENT_HUNT || (is_on && !(past->kind->traits & IS_RETURN));
        is_over = is_over || (is_on && (past->kind == EVENT_GIVE_UP || past->kind == EVENT_REVEAL));
    }
    if (!is_over && !is_complete(state))
        return state;
    finds_end(state);
    return NULL;
}

void finds_end(void *state)
{
    finds *done = state;
    free(done->is_found);
    free(done->hints);
    free(done);
}

bool finds_apply(struct game *game, event what)
{
    if (game->phase != PHASE_PLAYING || what.kind == EVENT_HUNT)
        return false;
    bool is_surrender = what.kind == EVENT_GIVE_UP || what.kind == EVENT_REVEAL;
    if (!is_surrender && !take(game, game->state, what))
        return false;
    if (is_surrender || is_complete(game->state))
        game_finish(game, is_surrender ? PHASE_GAVE_UP : PHASE_WON, (word_span){0}, 0);
    return true;
}

uint32_t finds_next_blank(const struct game *game, uint32_t rung, int direction)
{
    const finds *state = finds_of(game);
    bool takes_rare = state->found[0] == state->all[0];
    rung %= state->count;
    for (uint32_t tried = 0; tried < state->count; tried++) {
        if (!state->is_found[rung] && (takes_rare || !is_rare(game, rung)))
            return rung;
        rung = (rung + (direction > 0 ? 1 : state->count - 1)) % state->count;
    }
    return 0;
}
