#include "config.h"

#include "game/game.h"

#include "base/clock.h"
#include "base/number.h"
#include "game/kinds.h"

struct game *game_new(const struct puzzle *puzzle, struct board *board)
{
    struct game *game = memory_new(1, sizeof *game);
    game->puzzle = puzzle_copy(puzzle);
    game->board = board;
    game->par = game->result.par = puzzle_steps(puzzle, board);
    game->notes = memory_new(dictionary_id_limit(board->words), sizeof *game->notes);
    game->kind = game->first_kind = kinds_for(puzzle);
    game->state = game->first_state = game->kind->begin(game);
    game->result.has_no_par = game->kind->has_no_par;
    game->opened_at = clock_steady();
    return game;
}

static void turn_to(struct game *game, const struct game_kind *kind, void *state)
{
    if (game_is_in_sequel(game))
        game->kind->end(game->state);
    game->kind = kind;
    game->state = state;
}

struct board *game_leave(struct game *game)
{
    struct board *board = game->board;
    turn_to(game, game->first_kind, game->first_state);
    game->kind->end(game->state);
    puzzle_free(&game->puzzle);
    free(game->notes);
    free(game->deciding.words);
    free(game->events);
    free(game);
    return board;
}

void game_free(struct game *game)
{
    if (game)
        board_free(game_leave(game));
}

void game_follow(struct game *game, outcome standing, bool is_a_retry, uint64_t latest_time)
{
    game->latest_time = NUMBER_MAX(game->latest_time, latest_time);
    game->earlier = standing;
    game->is_a_retry = is_a_retry;
    outcome_add_help(&game->result, standing.help, UINT64_MAX);
}

outcome game_standing(const struct game *game)
{
    uint64_t ended_at = game_is_decided(game) ? game->events[game->deciding_events - 1].when : 0;
    outcome standing = game->is_a_retry ? game->earlier : game->result;
    outcome_add_sight(&standing, game->is_a_retry ? &game->result : &game->earlier,
                      game->is_a_retry ? ended_at : 0);
    if (game->is_a_retry)
        outcome_add_retry(&standing, &game->result, ended_at);
    standing.has_later_par = standing.has_later_par || game->earlier.has_later_par;
    return standing;
}

void game_keep_par(struct game *game, uint32_t par)
{
    game->result.par = par;
}

uint64_t game_elapsed(const struct game *game)
{
    return clock_steady() - game->opened_at;
}

void game_add_forwards(const struct game *game, word_span ladder, word_run *out)
{
    for (size_t i = 0; i < ladder.count; i++)
        word_run_add(
            out, ladder.words[ladder.words[0] == game->board->start ? i : ladder.count - 1 - i]);
}

void game_finish(struct game *game, game_phase phase, word_span ladder, uint32_t steps)
{
    game->phase = phase;
    game->par_known = true;
    if (game->endings++ > 0)
        return;
    game_add_forwards(game, ladder, &game->deciding);
    game->deciding_events = game->event_count + 1;
    game->result.reached = phase == PHASE_WON;
    game->result.steps = steps;
}

const struct game_kind *game_sequel(const struct game *game)
{
    for (size_t i = 0; kinds_at(i) && !game_is_in_sequel(game); i++) {
        void *state = kinds_at(i)->suits ? NULL : kinds_at(i)->begin(game);
        if (state) {
            kinds_at(i)->end(state);
            return kinds_at(i);
        }
    }
    return NULL;
}

static bool carry_out(struct game *game, event what)
{
    const struct game_kind *owner = kinds_owner(what.kind);
    if (!owner || owner == game->kind)
        return game->kind->apply(game, what);
    void *state = NULL;
    if (owner == game->first_kind && (what.kind->traits & IS_RETURN) && owner->apply(game, what))
        state = game->first_state;
    else if (!owner->suits && what.kind == owner->events && (state = owner->begin(game)))
        game->phase = PHASE_PLAYING;
    if (state)
        turn_to(game, owner, state);
    return state != NULL;
}

bool game_apply(struct game *game, event what)
{
    if (!carry_out(game, what))
        return false;
    if (what.when) {
        game->opened_at = clock_steady() - what.elapsed;
    } else {
        uint64_t now = clock_wall();
        what.when = NUMBER_MAX(now, game->latest_time + 1);
        what.elapsed = game_elapsed(game);
    }
    game->latest_time = NUMBER_MAX(game->latest_time, what.when);
    if (!game_is_decided(game))
        outcome_note(&game->result, what.kind, what.when);
    else if (what.kind == EVENT_REVEAL && !game->result.seen_at)
        game->result.seen_at = what.when;
    MEMORY_RESERVE(game->events, game->event_capacity, game->event_count + 1);
    game->events[game->event_count++] = what;
    return true;
}

void game_settle(const struct game *game, struct seat *seat, bool afresh)
{
    buffer_truncate(&seat->hint, 0);
    seat->hinted_tile = -1;
    if (game->kind->next_focus && game->phase == PHASE_PLAYING)
        seat->focus = game->kind->next_focus(game, seat->focus, 1);
    game->kind->settle(game, seat, afresh);
}

bool game_play(struct game *game, struct seat *seat, event what)
{
    bool applied = game_apply(game, what);
    if (applied)
        game_settle(game, seat, !(what.kind->traits & IS_ASIDE));
    return applied;
}

bool game_focus_on(const struct game *game, struct seat *seat, uint32_t focus)
{
    if (!game->kind->next_focus || game->kind->next_focus(game, focus, 1) != focus)
        return false;
    seat->focus = focus;
    game_settle(game, seat, true);
    return true;
}

bool game_move_focus(const struct game *game, struct seat *seat, int direction)
{
    uint32_t beside = direction > 0 ? seat->focus + 1 : seat->focus - 1;
    return game->kind->next_focus &&
           game_focus_on(game, seat, game->kind->next_focus(game, beside, direction));
}

void game_say(const struct game *game, const struct seat *seat, topic about, buffer *out)
{
    (about < TOPIC_SHARED_SCORE ? game->kind : game->first_kind)->say(game, seat, about, out);
}

void game_describe_help(const struct game *game, buffer *out)
{
    if (game->result.help.revealed_at)
        buffer_add(out, _("the ladders revealed"));
    else if (game->helped_steps)
        game_say(game, NULL, TOPIC_HELP_TAKEN, out);
    else
        buffer_add(out, game->result.help.taken_at ? _("help in an earlier try") : _("no hints"));
}
