#include "config.h"

#include "game/game.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/clued/clued.h"
#include "game/secrets.h"
#include "puzzle/puzzle.h"
#include "solver/steps/graph.h"

static void set_out_rungs(struct game *game)
{
    const struct puzzle *puzzle = &game->puzzle;
    game->par = game->result.par = (uint32_t)puzzle->rung_count - 1;
    game->result.is_clued = true;
    game->fills = memory_new(puzzle->rung_count, sizeof *game->fills);
    for (size_t i = 0; i <= game->par; i++) {
        word_form word = word_split(puzzle->rungs[i].word);
        game->fills[i] = (rung_fill){dictionary_admit(game->board->words, &word),
                                     .is_filled = i == 0 || i == game->par};
    }
}

struct game *game_new(const struct puzzle *puzzle, struct board *board)
{
    size_t limit = dictionary_id_limit(board->words);
    struct game *game = memory_new(1, sizeof *game);
    game->puzzle = puzzle_copy(puzzle);
    game->board = board;
    game->par = game->result.par = board_par(board);
    game->notes = memory_new(limit, sizeof *game->notes);
    for (size_t side = 0; side < 2; side++) {
        word_run_add(&game->halves[side].words, side ? board->goal : board->start);
        game->told[side] = memory_new(limit, sizeof *game->told[side]);
    }
    if (puzzle_is_clued(puzzle))
        set_out_rungs(game);
    return game;
}

struct board *game_leave(struct game *game)
{
    struct board *board = game->board;
    for (size_t side = 0; side < 2; side++) {
        free(game->halves[side].words.words);
        free(game->told[side]);
    }
    puzzle_free(&game->puzzle);
    free(game->fills);
    free(game->notes);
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

void game_follow(struct game *game, attempt standing)
{
    game->latest_time = NUMBER_MAX(game->latest_time, record_latest_time(standing));
    outcome_add_help(&game->result, standing.result.help, UINT64_MAX);
}

void game_keep_par(struct game *game, uint32_t par)
{
    game->result.par = par;
}

word_span game_half(const struct game *game, bool from_goal)
{
    const half *side = &game->halves[from_goal];
    return (word_span){side->words.words, (size_t)side->steps + 1};
}

word_span game_ladder(const struct game *game)
{
    return game_half(game, game->flipped);
}

uint32_t game_steps(const struct game *game)
{
    return game->halves[game->flipped].steps;
}

word_id game_current(const struct game *game)
{
    return game_ladder(game).words[game_steps(game)];
}

word_id game_other_end(const struct game *game, word_id end)
{
    return end == game->board->start ? game->board->goal : game->board->start;
}

word_id game_target(const struct game *game)
{
    return game_other_end(game, game_ladder(game).words[0]);
}

/* How many words of the other half follow the current word in the joined ladder, or 0. */
static size_t words_to_join(const struct game *game)
{
    word_span other = game_half(game, !game->flipped);
    if (game->phase != PHASE_PLAYING || other.count == 1)
        return 0;
    for (size_t place = 1; place < other.count; place++)
        if (other.words[place] == game_current(game))
            return place;
    step_move bridge =
        graph_move(game->board->graph, game_current(game), other.words[other.count - 1]);
    return bridge.kind == MOVE_NONE ? 0 : other.count;
}

uint32_t game_joined_steps(const struct game *game)
{
    size_t more = words_to_join(game);
    return more ? game_steps(game) + (uint32_t)more : 0;
}

void game_add_forwards(const struct game *game, word_span ladder, word_run *out)
{
    for (size_t i = 0; i < ladder.count; i++)
        word_run_add(
            out, ladder.words[ladder.words[0] == game->board->start ? i : ladder.count - 1 - i]);
}

uint32_t game_practice_start(const struct game *game, uint32_t step)
{
    const word_id *words = game->reviewed.words;
    return step - (words[step] == game_other_end(game, words[0]));
}

size_t game_found_count(const struct game *game)
{
    return game->found.count / ((size_t)game->par + 1);
}

bool game_can_hunt(const struct game *game)
{
    size_t found = game_found_count(game);
    return !game->fills && found > 0 && found < ladders_count(board_ladders(game->board));
}

static void copy_words(word_run *run, word_span words)
{
    run->count = 0;
    word_run_add_all(run, words);
}

/* Adds the ladder in hand to those found, unless it is there already. */
static bool add_find(struct game *game)
{
    word_run *found = &game->found;
    size_t before = found->count, size = (size_t)game->par + 1;
    game_add_forwards(game, game_ladder(game), found);
    for (size_t at = 0; at < before; at += size)
        if (memcmp(found->words + at, found->words + before, size * sizeof *found->words) == 0)
            found->count = before;
    return found->count > before;
}

static void clear_half(half *side)
{
    side->words.count = 1;
    side->steps = 0;
}

static void finish(struct game *game, game_phase phase)
{
    game->phase = phase;
    game->par_known = true;
    copy_words(&game->reviewed, game_ladder(game));
    game->joined_at = 0;
    if (phase == PHASE_WON)
        clear_half(&game->halves[!game->flipped]);
    game->ended_in_hunt = game->hunting;
    game->found_is_news = phase == PHASE_WON && game_steps(game) == game->par && add_find(game);
    game->hunting = game->hunting && phase == PHASE_WON && game_can_hunt(game);
    if (game->endings++ == 0) {
        copy_words(&game->deciding, game_ladder(game));
        game->deciding_events = game->event_count + 1;
        game->result.reached = phase == PHASE_WON;
        game->result.steps = game_steps(game);
    }
}

/* Moves to a place on the half in hand. True, for the convenience of the events that do only this.
 */
static bool stand_at(struct game *game, uint32_t steps)
{
    game->halves[game->flipped].steps = steps;
    game->phase = PHASE_PLAYING;
    if (game_current(game) == game_target(game))
        finish(game, PHASE_WON);
    return true;
}

static bool step(struct game *game, word_id word)
{
    if (game->phase != PHASE_PLAYING ||
        graph_move(game->board->graph, game_current(game), word).kind == MOVE_NONE)
        return false;
    if (!game_is_decided(game) && (game->notes[game_current(game)] & NOTE_HELPED))
        game->notes[word] |= NOTE_REACHED_WITH_HELP;
    half *side = &game->halves[game->flipped];
    side->words.count = (size_t)side->steps + 1;
    word_run_add(&side->words, word);
    return stand_at(game, side->steps + 1);
}

static bool flip(struct game *game)
{
    if (game->phase != PHASE_PLAYING)
        return false;
    game->flipped = !game->flipped;
    return true;
}

/* The joined ladder becomes the half from the start, whichever half was in hand. */
static bool join(struct game *game)
{
    size_t more = words_to_join(game);
    if (more == 0)
        return false;
    word_run whole = {0};
    copy_words(&whole, game_ladder(game));
    uint32_t joined_at = game->flipped ? (uint32_t)more : game_steps(game) + 1;
    while (more > 0)
        word_run_add(&whole, game->halves[!game->flipped].words.words[--more]);

    game->flipped = false;
    game->halves[0].words.count = 0;
    game_add_forwards(game, word_run_span(&whole), &game->halves[0].words);
    stand_at(game, (uint32_t)whole.count - 1);
    game->joined_at = joined_at;
    free(whole.words);
    return true;
}

static bool learn_par(struct game *game)
{
    bool is_news = !game->par_known;
    game->par_known = true;
    return is_news;
}

static bool tell(struct game *game, uint32_t level)
{
    uint8_t *told = &game->told[game->flipped][game_current(game)];
    if (game->phase != PHASE_PLAYING || level <= *told || level > UINT8_MAX)
        return false;
    *told = (uint8_t)level;
    learn_par(game);
    return true;
}

static bool explore(struct game *game, word_id word)
{
    if (secrets_cost_of_growing(game, word) == COST_NOTHING)
        return false;
    game->notes[word] |= NOTE_EXPLORED;
    return true;
}

static bool reveal(struct game *game)
{
    if (secrets_cost_of_answer(game) == COST_NOTHING)
        return false;
    game->hunting = false;
    learn_par(game);
    return true;
}

static bool give_up(struct game *game)
{
    if (game->phase != PHASE_PLAYING)
        return false;
    finish(game, PHASE_GAVE_UP);
    return true;
}

static bool practise(struct game *game, uint32_t steps)
{
    if (steps >= game->reviewed.count)
        return false;
    game->flipped = game->reviewed.words[0] == game->board->goal;
    clear_half(&game->halves[!game->flipped]);
    copy_words(&game->halves[game->flipped].words, word_run_span(&game->reviewed));
    return stand_at(game, game_practice_start(game, steps));
}

static bool hunt(struct game *game)
{
    if (!game_can_hunt(game))
        return false;
    game->hunting = true;
    clear_half(&game->halves[!game->flipped]);
    for (size_t side = 0; side < 2; side++)
        memset(game->told[side], 0, dictionary_id_limit(game->board->words));
    return stand_at(game, 0);
}

/* Either ending shows the whole ladder. */
static bool finish_clued(struct game *game, game_phase phase)
{
    for (uint32_t rung = 1; rung <= game->par; rung++)
        word_run_add(&game->halves[0].words, game->fills[rung].word);
    game->halves[0].steps = game->par;
    finish(game, phase);
    game->result.steps = phase == PHASE_WON ? game->par : filling_count(game);
    return true;
}

static bool carry_out_clued(struct game *game, event what)
{
    if (what.kind == EVENT_REVEAL)
        return reveal(game);
    if (game->phase != PHASE_PLAYING)
        return false;
    if (what.kind == EVENT_GIVE_UP)
        return finish_clued(game, PHASE_GAVE_UP);
    if (what.number > game->par || game->fills[what.number].is_filled)
        return what.kind == EVENT_MISS;
    rung_fill *rung = &game->fills[what.number];
    if (what.kind == EVENT_LETTER &&
        rung->letters_told < dictionary_length(game->board->words, rung->word)) {
        game->helped_steps += rung->letters_told++ == 0;
        game->notes[rung->word] |= NOTE_REACHED_WITH_HELP;
        return true;
    }
    rung->is_filled = what.kind == EVENT_FILL;
    return rung->is_filled &&
           (filling_count(game) + 1 < game->par || finish_clued(game, PHASE_WON));
}

static bool carry_out(struct game *game, event what)
{
    const half *side = &game->halves[game->flipped];
    switch (what.kind) {
    case EVENT_STEP:
        return step(game, what.word);
    case EVENT_UNDO:
        return side->steps > 0 && stand_at(game, side->steps - 1);
    case EVENT_REDO:
        return side->steps + 1 < side->words.count && stand_at(game, side->steps + 1);
    case EVENT_RESTART:
        return (side->steps > 0 || game->phase != PHASE_PLAYING) && stand_at(game, 0);
    case EVENT_FLIP:
        return flip(game);
    case EVENT_PAR:
        return learn_par(game);
    case EVENT_HINT:
        return tell(game, what.number);
    case EVENT_EXPLORE:
        return explore(game, what.word);
    case EVENT_REVEAL:
        return reveal(game);
    case EVENT_GIVE_UP:
        return give_up(game);
    case EVENT_PRACTISE:
        return practise(game, what.number);
    case EVENT_HUNT:
        return hunt(game);
    case EVENT_JOIN:
        return join(game);
    case EVENT_FILL:
    case EVENT_MISS:
    case EVENT_LETTER:
        break;
    }
    return false;
}

static void count_help(struct game *game, event what)
{
    outcome_note(&game->result, what.kind, what.when);
    if (what.kind != EVENT_HINT && what.kind != EVENT_EXPLORE)
        return;
    uint8_t *note = &game->notes[game_current(game)];
    game->helped_steps += !(*note & NOTE_HELPED);
    *note |= NOTE_HELPED;
}

bool game_apply(struct game *game, event what)
{
    if (!(game->fills ? carry_out_clued : carry_out)(game, what))
        return false;
    if (!what.when) {
        uint64_t now = clock_wall();
        what.when = NUMBER_MAX(now, game->latest_time + 1);
    }
    game->latest_time = NUMBER_MAX(game->latest_time, what.when);
    if (!game_is_decided(game))
        count_help(game, what);
    MEMORY_RESERVE(game->events, game->event_capacity, game->event_count + 1);
    game->events[game->event_count++] = what;
    return true;
}
