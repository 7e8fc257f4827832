#include "config.h"

#include "game/game.h"

game *game_new(board *puzzle, puzzle_origin origin)
{
    size_t limit = dictionary_id_limit(puzzle->words);
    game *play = memory_new(1, sizeof *play);
    play->puzzle = puzzle;
    play->origin = origin;
    play->result.par = board_par(puzzle);
    play->explored = memory_new(limit, sizeof *play->explored);
    for (size_t side = 0; side < 2; side++) {
        word_run_add(&play->trails[side].words, side ? puzzle->goal : puzzle->start);
        play->told[side] = memory_new(limit, sizeof *play->told[side]);
    }
    return play;
}

board *game_leave(game *play)
{
    board *puzzle = play->puzzle;
    for (size_t side = 0; side < 2; side++) {
        free(play->trails[side].words.words);
        free(play->told[side]);
    }
    free(play->explored);
    free(play->deciding.words);
    free(play->reviewed.words);
    free(play->found.words);
    free(play->events);
    free(play);
    return puzzle;
}

void game_free(game *play)
{
    if (play)
        board_free(game_leave(play));
}

uint32_t game_steps(const game *play)
{
    return play->trails[play->flipped].steps;
}

const char *game_end(const game *play, bool goal)
{
    return dictionary_text(play->puzzle->words, play->trails[goal].words.words[0]);
}

uint32_t game_practice_start(const game *play, uint32_t step)
{
    return step - (play->reviewed.words[step] == play->puzzle->goal);
}

word_span game_ladder(const game *play)
{
    return (word_span){play->trails[play->flipped].words.words, (size_t)game_steps(play) + 1};
}

word_id game_current(const game *play)
{
    return game_ladder(play).words[game_steps(play)];
}

bool game_has_secrets(const game *play)
{
    return play->hunting || (!play->decided && !play->result.revealed);
}

size_t game_found_count(const game *play)
{
    return play->found.count / ((size_t)play->result.par + 1);
}

static word_span game_found(const game *play, size_t index)
{
    size_t size = (size_t)play->result.par + 1;
    return (word_span){play->found.words + index * size, size};
}

bool game_can_hunt(const game *play)
{
    size_t found = game_found_count(play);
    return found > 0 && found < ladders_count(board_ladders(play->puzzle, play->puzzle->start));
}

static void add_all(word_run *run, word_span words)
{
    for (size_t i = 0; i < words.count; i++)
        word_run_add(run, words.words[i]);
}

static bool is_new_find(const game *play, word_span ladder)
{
    if (game_steps(play) != play->result.par)
        return false;
    for (size_t i = 0; i < game_found_count(play); i++)
        if (memcmp(game_found(play, i).words, ladder.words, ladder.count * sizeof(word_id)) == 0)
            return false;
    return true;
}

static void finish(game *play, game_phase phase)
{
    play->phase = phase;
    play->par_known = true;
    play->reviewed.count = 0;
    add_all(&play->reviewed, game_ladder(play));
    play->found_is_news = phase == PHASE_WON && is_new_find(play, game_ladder(play));
    if (play->found_is_news)
        add_all(&play->found, game_ladder(play));
    play->hunting = play->hunting && phase == PHASE_WON && game_can_hunt(play);
    if (play->endings++ == 0) {
        add_all(&play->deciding, game_ladder(play));
        play->decided = true;
        play->deciding_events = play->event_count + 1;
        play->result.solved = phase == PHASE_WON;
        play->result.steps = game_steps(play);
    }
}

/* Moves to a place on the trail. True, for the convenience of the events that do only this. */
static bool stand_at(game *play, uint32_t steps)
{
    play->trails[play->flipped].steps = steps;
    play->phase = PHASE_PLAYING;
    if (game_current(play) == play->puzzle->goal)
        finish(play, PHASE_WON);
    return true;
}

static bool step(game *play, word_id word)
{
    if (play->phase != PHASE_PLAYING ||
        graph_move(play->puzzle->steps, game_current(play), word).kind == MOVE_NONE)
        return false;
    trail *way = &play->trails[play->flipped];
    way->words.count = (size_t)way->steps + 1;
    word_run_add(&way->words, word);
    return stand_at(play, way->steps + 1);
}

static bool flip(game *play)
{
    if (play->decided)
        return false;
    board_flip(play->puzzle);
    play->flipped = !play->flipped;
    return true;
}

static bool count_hint(game *play)
{
    play->result.hints += !play->decided;
    return true;
}

static bool tell(game *play, uint32_t level)
{
    uint8_t *told = &play->told[play->flipped][game_current(play)];
    if (play->phase != PHASE_PLAYING || level <= *told || level > UINT8_MAX)
        return false;
    *told = (uint8_t)level;
    play->par_known = true;
    return count_hint(play);
}

bool game_charges_for_exploring(const game *play, word_id word)
{
    return !play->decided && !play->result.revealed && !play->explored[word];
}

static bool explore(game *play, word_id word)
{
    if (!game_charges_for_exploring(play, word))
        return false;
    play->explored[word] = true;
    return count_hint(play);
}

static bool reveal(game *play)
{
    if (!game_has_secrets(play))
        return false;
    play->hunting = false;
    play->par_known = true;
    play->result.revealed = play->result.revealed || !play->decided;
    return count_hint(play);
}

static bool practise(game *play, uint32_t steps)
{
    if (steps >= play->reviewed.count)
        return false;
    word_run *words = &play->trails[play->flipped].words;
    words->count = 0;
    add_all(words, word_run_span(&play->reviewed));
    return stand_at(play, game_practice_start(play, steps));
}

static bool carry_out(game *play, event what)
{
    const trail *way = &play->trails[play->flipped];
    switch (what.kind) {
    case EVENT_STEP:
        return step(play, what.word);
    case EVENT_UNDO:
        return way->steps > 0 && stand_at(play, way->steps - 1);
    case EVENT_REDO:
        return way->steps + 1 < way->words.count && stand_at(play, way->steps + 1);
    case EVENT_RESTART:
        return (way->steps > 0 || play->phase != PHASE_PLAYING) && stand_at(play, 0);
    case EVENT_FLIP:
        return flip(play);
    case EVENT_PAR:
        if (play->par_known)
            return false;
        play->par_known = true;
        return true;
    case EVENT_HINT:
        return tell(play, what.number);
    case EVENT_EXPLORE:
        return explore(play, what.word);
    case EVENT_REVEAL:
        return reveal(play);
    case EVENT_GIVE_UP:
        if (play->phase != PHASE_PLAYING)
            return false;
        finish(play, PHASE_GAVE_UP);
        return true;
    case EVENT_PRACTISE:
        return practise(play, what.number);
    case EVENT_HUNT:
        if (!game_can_hunt(play))
            return false;
        play->hunting = true;
        return stand_at(play, 0);
    }
    return false;
}

bool game_apply(game *play, event what)
{
    if (!carry_out(play, what))
        return false;
    if (!what.when)
        what.when = moment_now().microseconds;
    MEMORY_RESERVE(play->events, play->event_capacity, play->event_count + 1);
    play->events[play->event_count++] = what;
    return true;
}
