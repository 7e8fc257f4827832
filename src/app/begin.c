#include "config.h"

#include "app/begin.h"

#include "app/resume.h"
#include "base/random.h"
#include "puzzle/classics.h"
#include "puzzle/daily.h"
#include "puzzle/explain.h"

#include <inttypes.h>

static board *new_board(app *state, const rules *set, failure *why)
{
    buffer note = {0};
    const volume *list = library_load(&state->lists, set, &note, why);
    if (note.size > 0) {
        buffer_separate(&state->notices, "\n");
        buffer_add(&state->notices, buffer_text(&note));
    }
    buffer_free(&note);
    if (!list)
        return NULL;
    board *puzzle = board_new(list->table, set);
    /* Storing the steps at the start spares some later key the wait. */
    graph_expect_many(puzzle->steps);
    return puzzle;
}

static void mention_unlisted_ends(app *state, const board *puzzle)
{
    buffer note = {0};
    explain_unlisted_ends(puzzle, &note);
    if (note.size > 0)
        app_say(state, "%s.", buffer_text(&note));
    buffer_free(&note);
}

static beginning check_playable(board *puzzle, const char *start, const char *goal, failure *why)
{
    if (!board_set_ends(puzzle, start, goal, why))
        return BEGIN_BAD_INPUT;
    if (puzzle->start == puzzle->goal) {
        failure_write(why, "the start and the goal are the same word, so there is nothing to play");
        return BEGIN_BAD_INPUT;
    }
    if (board_ladders(puzzle, puzzle->start))
        return BEGUN;
    buffer reason = {0};
    explain_no_ladder(puzzle, &reason);
    failure_write(why, "%s", buffer_text(&reason));
    buffer_free(&reason);
    return BEGIN_NO_PUZZLE;
}

/* Takes over the board, which may be NULL after a failure. */
static beginning play_on(app *state, board *puzzle, const char *start, const char *goal,
                         puzzle_origin origin, failure *why)
{
    beginning begun = puzzle ? check_playable(puzzle, start, goal, why) : BEGIN_BAD_INPUT;
    if (begun != BEGUN) {
        board_free(puzzle);
        return begun;
    }
    save *file = NULL;
    if (state->recording && state->folder)
        file = save_new(state->folder, library_find(&state->lists, &puzzle->rules)->digest);
    app_take_game(state, game_new(puzzle, origin), file);
    explain_rule(puzzle, app_reply(state, REPLY_NEWS));
    mention_unlisted_ends(state, puzzle);
    if (file && archive_has_finished(state->folder, state->play))
        app_say(state, "You have played this before, so your record stays as it is.");
    else if (file && origin.kind == PUZZLE_DAILY && origin.day != moment_now().day)
        app_say(state, "Only today's daily adds to your streak.");
    return BEGUN;
}

beginning begin_pair(app *state, const char *start, const char *goal, failure *why)
{
    return play_on(state, new_board(state, &state->options.rules, why), start, goal,
                   (puzzle_origin){0}, why);
}

static char *next_seed(app *state)
{
    buffer seed = {0};
    random_source source = random_from_clock();
    if (!state->options.seed)
        buffer_printf(&seed, "%" PRIu64, random_next(&source));
    else if (state->deals == 0)
        buffer_add(&seed, state->options.seed);
    else
        buffer_printf(&seed, "%s/%u", state->options.seed, state->deals);
    state->deals++;
    return buffer_take(&seed);
}

beginning begin_new(app *state, failure *why)
{
    /* The last game's board has its steps stored already, which on a dense list is most of the
     * work. */
    board *last = state->play ? state->play->puzzle : NULL;
    bool reused =
        last && last->words->guest_count == 0 && rules_equal(&last->rules, &state->options.rules);
    board *puzzle = reused ? last : new_board(state, &state->options.rules, why);
    if (!puzzle)
        return BEGIN_BAD_INPUT;
    char *seed = next_seed(state);
    generator *dealer = generator_new(puzzle->steps, &state->options.request, seed);
    dealt_puzzle dealt;
    bool found = generator_next(dealer, &dealt, why);
    generator_free(dealer);
    free(seed);
    if (!found) {
        board_free(reused ? NULL : puzzle);
        return BEGIN_NO_PUZZLE;
    }
    if (reused)
        puzzle = app_leave_game(state);
    return play_on(state, puzzle, dictionary_text(puzzle->words, dealt.start),
                   dictionary_text(puzzle->words, dealt.goal), (puzzle_origin){0}, why);
}

beginning begin_daily(app *state, date day, failure *why)
{
    puzzle_origin origin = {.kind = PUZZLE_DAILY, .day = day};
    if (resume_daily(state, origin))
        return BEGUN;
    daily_pair pair = daily_for(day);
    return play_on(state, new_board(state, &(rules){0}, why), pair.start, pair.goal, origin, why);
}

beginning begin_classic(app *state, const char *number, failure *why)
{
    uint64_t chosen;
    if (!number_parse(number, 1, classics_count(), &chosen)) {
        failure_write(why, "the classics are numbered 1 to %zu, not '%.80s'", classics_count(),
                      number);
        return BEGIN_BAD_INPUT;
    }
    classic pair = classics_get((size_t)chosen);
    puzzle_origin origin = {.kind = PUZZLE_CLASSIC, .number = (unsigned)chosen};
    rules set = state->options.rules;
    beginning begun =
        play_on(state, new_board(state, &set, why), pair.start, pair.goal, origin, why);
    if (begun == BEGIN_NO_PUZZLE && set.size == LIST_EVERYDAY) {
        set.size = LIST_STANDARD;
        begun = play_on(state, new_board(state, &set, why), pair.start, pair.goal, origin, why);
        if (begun == BEGUN)
            app_say(state, "This one needs the standard list.");
    }
    if (begun == BEGUN)
        app_say(state, "Carroll set it on %s.", pair.published);
    return begun;
}

beginning begin_next(app *state, failure *why)
{
    if (state->play && state->play->origin.kind == PUZZLE_CLASSIC)
        for (size_t number = state->play->origin.number + 1; number <= classics_count(); number++)
            if (begin_classic(state, number_grouped(number).text, why) == BEGUN)
                return BEGUN;
    return begin_new(state, why);
}

beginning begin_exploring(app *state, const char *start, const char *goal, failure *why)
{
    board *puzzle = new_board(state, &state->options.rules, why);
    if (!puzzle || !board_set_ends(puzzle, start, goal, why)) {
        board_free(puzzle);
        return BEGIN_BAD_INPUT;
    }
    app_explore(state, puzzle);
    mention_unlisted_ends(state, puzzle);
    if (goal && !board_ladders(puzzle, puzzle->start)) {
        buffer_separate(&state->reply_text, "\n");
        explain_no_ladder(puzzle, app_reply(state, REPLY_NEWS));
    }
    return BEGUN;
}
