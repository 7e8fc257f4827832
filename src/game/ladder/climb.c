#include "config.h"

#include "game/ladder/climb.h"

#include "game/secrets.h"

const event_form climb_events[] = {
    {"step", TAKES_WORD, 0},
    {"undo", TAKES_NOTHING, 0},
    {"redo", TAKES_NOTHING, 0},
    {"restart", TAKES_NOTHING, IS_RETURN},
    {"flip", TAKES_NOTHING, IS_IDLE},
    {"join", TAKES_NOTHING, 0},
    {"par", TAKES_NOTHING, IS_IDLE | IS_ASIDE},
    {"hint", TAKES_NUMBER, IS_HELP | IS_ASIDE},
    {"explore", TAKES_WORD, IS_HELP | IS_ASIDE},
    {"practise", TAKES_NUMBER, IS_RETURN},
    {0},
};

void *climb_begin(const struct game *game)
{
    climb *state = memory_new(1, sizeof *state);
    for (size_t side = 0; side < 2; side++) {
        word_run_add(&state->halves[side].words, side ? game->board->goal : game->board->start);
        state->told[side] = memory_new(dictionary_id_limit(game->board->words), 1);
    }
    return state;
}

void climb_end(void *state)
{
    climb *done = state;
    for (size_t side = 0; side < 2; side++) {
        free(done->halves[side].words.words);
        free(done->told[side]);
    }
    free(done->reviewed.words);
    free(done->won.words);
    free(done);
}

word_span climb_half(const struct game *game, bool from_goal)
{
    const half *side = &climb_of(game)->halves[from_goal];
    return (word_span){side->words.words, (size_t)side->steps + 1};
}

word_span climb_ladder(const struct game *game)
{
    return climb_half(game, climb_of(game)->flipped);
}

uint32_t climb_steps(const struct game *game)
{
    return (uint32_t)climb_ladder(game).count - 1;
}

uint32_t climb_all_steps(const struct game *game)
{
    return climb_of(game)->halves[0].steps + climb_of(game)->halves[1].steps;
}

word_id climb_current(const struct game *game)
{
    return climb_ladder(game).words[climb_steps(game)];
}

word_id climb_other_end(const struct game *game, word_id end)
{
    return end == game->board->start ? game->board->goal : game->board->start;
}

word_id climb_target(const struct game *game)
{
    return climb_other_end(game, climb_ladder(game).words[0]);
}

/* How many words of the other half follow the current word in the joined ladder, or 0. */
static size_t words_to_join(const struct game *game)
{
    word_span other = climb_half(game, !climb_of(game)->flipped);
    if (game->phase != PHASE_PLAYING || other.count == 1)
        return 0;
    for (size_t place = 1; place < other.count; place++)
        if (other.words[place] == climb_current(game))
            return place;
    step_move bridge =
        graph_move(game->board->graph, climb_current(game), other.words[other.count - 1]);
    return bridge.kind == MOVE_NONE ? 0 : other.count;
}

uint32_t climb_joined_steps(const struct game *game)
{
    size_t more = words_to_join(game);
    return more ? climb_steps(game) + (uint32_t)more : 0;
}

uint32_t climb_practice_start(const struct game *game, uint32_t step)
{
    const word_id *words = climb_of(game)->reviewed.words;
    return step - (words[step] == climb_other_end(game, words[0]));
}

static void copy_words(word_run *run, word_span words)
{
    run->count = 0;
    word_run_add_all(run, words);
}

static void clear_other_half(climb *state)
{
    state->halves[!state->flipped].words.count = 1;
    state->halves[!state->flipped].steps = 0;
}

static bool finish(struct game *game, climb *state, game_phase phase)
{
    copy_words(&state->reviewed, climb_ladder(game));
    state->joined_at = 0;
    if (phase == PHASE_WON) {
        clear_other_half(state);
        word_run_add_all(&state->won, climb_ladder(game));
        state->has_won_at_par = state->has_won_at_par || climb_steps(game) == game->par;
    }
    game_finish(game, phase, climb_ladder(game), climb_steps(game));
    return true;
}

/* Moves to a place on the half that is being played. True, for the events that do only this. */
static bool stand_at(struct game *game, climb *state, uint32_t steps)
{
    state->halves[state->flipped].steps = steps;
    game->phase = PHASE_PLAYING;
    return climb_current(game) != climb_target(game) || finish(game, state, PHASE_WON);
}

static bool step(struct game *game, climb *state, word_id word)
{
    if (graph_move(game->board->graph, climb_current(game), word).kind == MOVE_NONE)
        return false;
    if (!game_is_decided(game) && (game->notes[climb_current(game)] & NOTE_HELPED))
        game->notes[word] |= NOTE_REACHED_WITH_HELP;
    half *side = &state->halves[state->flipped];
    side->words.count = (size_t)side->steps + 1;
    word_run_add(&side->words, word);
    return stand_at(game, state, side->steps + 1);
}

/* The joined ladder becomes the half from the start, whichever half was being played. */
static bool join(struct game *game, climb *state)
{
    size_t more = words_to_join(game);
    if (more == 0)
        return false;
    word_run whole = {0};
    copy_words(&whole, climb_ladder(game));
    uint32_t joined_at = state->flipped ? (uint32_t)more : climb_steps(game) + 1;
    while (more > 0)
        word_run_add(&whole, state->halves[!state->flipped].words.words[--more]);
    state->flipped = false;
    state->halves[0].words.count = 0;
    game_add_forwards(game, word_run_span(&whole), &state->halves[0].words);
    stand_at(game, state, (uint32_t)whole.count - 1);
    state->joined_at = joined_at;
    free(whole.words);
    return true;
}

static bool learn_par(struct game *game)
{
    bool is_news = !game->par_known;
    game->par_known = true;
    return is_news;
}

static bool take_help(struct game *game)
{
    uint8_t *note = &game->notes[climb_current(game)];
    if (!game_is_decided(game)) {
        game->helped_steps += !(*note & NOTE_HELPED);
        *note |= NOTE_HELPED;
    }
    return true;
}

static bool tell(struct game *game, climb *state, uint32_t level)
{
    uint8_t *told = &state->told[state->flipped][climb_current(game)];
    if (level <= *told || level > UINT8_MAX)
        return false;
    *told = (uint8_t)level;
    learn_par(game);
    return take_help(game);
}

static bool explore(struct game *game, word_id word)
{
    if (secrets_cost_of_growing(game, word) == COST_NOTHING)
        return false;
    game->notes[word] |= NOTE_EXPLORED;
    return take_help(game);
}

static bool practise(struct game *game, climb *state, uint32_t steps)
{
    if (steps >= state->reviewed.count)
        return false;
    state->flipped = state->reviewed.words[0] == game->board->goal;
    clear_other_half(state);
    copy_words(&state->halves[state->flipped].words, word_run_span(&state->reviewed));
    return stand_at(game, state, climb_practice_start(game, steps));
}

bool climb_apply(struct game *game, event what)
{
    climb *state = game->first_state;
    const half *side = &state->halves[state->flipped];
    if (what.kind == EVENT_UNDO)
        return side->steps > 0 && stand_at(game, state, side->steps - 1);
    if (what.kind == EVENT_REDO)
        return side->steps + 1 < side->words.count && stand_at(game, state, side->steps + 1);
    if (what.kind == EVENT_RESTART)
        return (side->steps > 0 || game->phase != PHASE_PLAYING) && stand_at(game, state, 0);
    if (what.kind == EVENT_PRACTISE)
        return practise(game, state, what.number);
    if (what.kind == EVENT_PAR)
        return learn_par(game);
    if (what.kind == EVENT_EXPLORE)
        return explore(game, what.word);
    if (what.kind == EVENT_REVEAL)
        return secrets_are_kept(game) && (learn_par(game), true);
    if (game->phase != PHASE_PLAYING)
        return false;
    if (what.kind == EVENT_STEP)
        return step(game, state, what.word);
    if (what.kind == EVENT_JOIN)
        return join(game, state);
    if (what.kind == EVENT_HINT)
        return tell(game, state, what.number);
    if (what.kind == EVENT_GIVE_UP)
        return finish(game, state, PHASE_GAVE_UP);
    state->flipped = !state->flipped;
    return true;
}
