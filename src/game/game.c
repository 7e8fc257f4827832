#include "config.h"

#include "game/game.h"

struct game *game_new(struct board *board, puzzle_origin origin)
{
    size_t limit = dictionary_id_limit(board->words);
    struct game *game = memory_new(1, sizeof *game);
    game->board = board;
    game->origin = origin;
    game->result.par = board_par(board);
    game->explored = memory_new(limit, sizeof *game->explored);
    for (size_t side = 0; side < 2; side++) {
        word_run_add(&game->trails[side].words, side ? board->goal : board->start);
        game->told[side] = memory_new(limit, sizeof *game->told[side]);
    }
    return game;
}

struct board *game_leave(struct game *game)
{
    struct board *board = game->board;
    for (size_t side = 0; side < 2; side++) {
        free(game->trails[side].words.words);
        free(game->told[side]);
    }
    free(game->explored);
    free(game->deciding.words);
    free(game->reviewed.words);
    free(game->found.words);
    free(game->events);
    free(game);
    return board;
}

void game_free(struct game *game)
{
    if (game)
        board_free(game_leave(game));
}

uint32_t game_steps(const struct game *game)
{
    return game->trails[game->flipped].steps;
}

const char *game_end(const struct game *game, bool goal)
{
    return dictionary_text(game->board->words, game->trails[goal].words.words[0]);
}

uint32_t game_practice_start(const struct game *game, uint32_t step)
{
    return step - (game->reviewed.words[step] == game->board->goal);
}

word_span game_ladder(const struct game *game)
{
    return (word_span){game->trails[game->flipped].words.words, (size_t)game_steps(game) + 1};
}

word_id game_current(const struct game *game)
{
    return game_ladder(game).words[game_steps(game)];
}

bool game_has_secrets(const struct game *game)
{
    return game->hunting || (!game->decided && !game->result.revealed);
}

size_t game_found_count(const struct game *game)
{
    return game->found.count / ((size_t)game->result.par + 1);
}

static word_span game_found(const struct game *game, size_t index)
{
    size_t size = (size_t)game->result.par + 1;
    return (word_span){game->found.words + index * size, size};
}

bool game_can_hunt(const struct game *game)
{
    size_t found = game_found_count(game);
    return found > 0 && found < ladders_count(board_ladders(game->board, game->board->start));
}

static void add_all(word_run *run, word_span words)
{
    for (size_t i = 0; i < words.count; i++)
        word_run_add(run, words.words[i]);
}

static bool is_new_find(const struct game *game, word_span ladder)
{
    if (game_steps(game) != game->result.par)
        return false;
    for (size_t i = 0; i < game_found_count(game); i++)
        if (memcmp(game_found(game, i).words, ladder.words, ladder.count * sizeof(word_id)) == 0)
            return false;
    return true;
}

static void finish(struct game *game, game_phase phase)
{
    game->phase = phase;
    game->par_known = true;
    game->reviewed.count = 0;
    add_all(&game->reviewed, game_ladder(game));
    game->found_is_news = phase == PHASE_WON && is_new_find(game, game_ladder(game));
    if (game->found_is_news)
        add_all(&game->found, game_ladder(game));
    game->hunting = game->hunting && phase == PHASE_WON && game_can_hunt(game);
    if (game->endings++ == 0) {
        add_all(&game->deciding, game_ladder(game));
        game->decided = true;
        game->deciding_events = game->event_count + 1;
        game->result.solved = phase == PHASE_WON;
        game->result.steps = game_steps(game);
    }
}

/* Moves to a place on the trail. True, for the convenience of the events that do only this. */
static bool stand_at(struct game *game, uint32_t steps)
{
    game->trails[game->flipped].steps = steps;
    game->phase = PHASE_PLAYING;
    if (game_current(game) == game->board->goal)
        finish(game, PHASE_WON);
    return true;
}

static bool step(struct game *game, word_id word)
{
    if (game->phase != PHASE_PLAYING ||
        graph_move(game->board->graph, game_current(game), word).kind == MOVE_NONE)
        return false;
    trail *way = &game->trails[game->flipped];
    way->words.count = (size_t)way->steps + 1;
    word_run_add(&way->words, word);
    return stand_at(game, way->steps + 1);
}

static bool flip(struct game *game)
{
    if (game->decided)
        return false;
    board_flip(game->board);
    game->flipped = !game->flipped;
    return true;
}

static bool count_hint(struct game *game)
{
    game->result.hints += !game->decided;
    return true;
}

static bool tell(struct game *game, uint32_t level)
{
    uint8_t *told = &game->told[game->flipped][game_current(game)];
    if (game->phase != PHASE_PLAYING || level <= *told || level > UINT8_MAX)
        return false;
    *told = (uint8_t)level;
    game->par_known = true;
    return count_hint(game);
}

bool game_charges_for_exploring(const struct game *game, word_id word)
{
    return !game->decided && !game->result.revealed && !game->explored[word];
}

static bool explore(struct game *game, word_id word)
{
    if (!game_charges_for_exploring(game, word))
        return false;
    game->explored[word] = true;
    return count_hint(game);
}

static bool reveal(struct game *game)
{
    if (!game_has_secrets(game))
        return false;
    game->hunting = false;
    game->par_known = true;
    game->result.revealed = game->result.revealed || !game->decided;
    return count_hint(game);
}

static bool practise(struct game *game, uint32_t steps)
{
    if (steps >= game->reviewed.count)
        return false;
    word_run *words = &game->trails[game->flipped].words;
    words->count = 0;
    add_all(words, word_run_span(&game->reviewed));
    return stand_at(game, game_practice_start(game, steps));
}

static bool carry_out(struct game *game, event what)
{
    const trail *way = &game->trails[game->flipped];
    switch (what.kind) {
    case EVENT_STEP:
        return step(game, what.word);
    case EVENT_UNDO:
        return way->steps > 0 && stand_at(game, way->steps - 1);
    case EVENT_REDO:
        return way->steps + 1 < way->words.count && stand_at(game, way->steps + 1);
    case EVENT_RESTART:
        return (way->steps > 0 || game->phase != PHASE_PLAYING) && stand_at(game, 0);
    case EVENT_FLIP:
        return flip(game);
    case EVENT_PAR:
        if (game->par_known)
            return false;
        game->par_known = true;
        return true;
    case EVENT_HINT:
        return tell(game, what.number);
    case EVENT_EXPLORE:
        return explore(game, what.word);
    case EVENT_REVEAL:
        return reveal(game);
    case EVENT_GIVE_UP:
        if (game->phase != PHASE_PLAYING)
            return false;
        finish(game, PHASE_GAVE_UP);
        return true;
    case EVENT_PRACTISE:
        return practise(game, what.number);
    case EVENT_HUNT:
        if (!game_can_hunt(game))
            return false;
        game->hunting = true;
        return stand_at(game, 0);
    }
    return false;
}

bool game_apply(struct game *game, event what)
{
    if (!carry_out(game, what))
        return false;
    if (!what.when)
        what.when = moment_now().microseconds;
    MEMORY_RESERVE(game->events, game->event_capacity, game->event_count + 1);
    game->events[game->event_count++] = what;
    return true;
}
