#include "config.h"

#include "app/begin.h"

#include "app/resume.h"
#include "base/random.h"
#include "puzzle/classics.h"
#include "puzzle/daily.h"
#include "puzzle/explain.h"

#include <inttypes.h>

static struct board *new_board(struct app *app, const struct rules *rules, failure *why)
{
    buffer note = {0};
    const volume *list = library_load(&app->library, rules, &note, why);
    if (note.size > 0) {
        buffer_separate(&app->notices, "\n");
        buffer_add(&app->notices, buffer_text(&note));
    }
    buffer_free(&note);
    if (!list)
        return NULL;
    struct board *board = board_new(list->table, rules);
    /* Storing the steps at the start spares some later key the wait. */
    graph_expect_many(board->graph);
    return board;
}

static void mention_unlisted_ends(struct app *app, const struct board *board)
{
    buffer note = {0};
    explain_unlisted_ends(board, &note);
    if (note.size > 0)
        app_say(app, "%s.", buffer_text(&note));
    buffer_free(&note);
}

static beginning check_playable(struct board *board, const char *start, const char *goal,
                                failure *why)
{
    if (!board_set_ends(board, start, goal, why))
        return BEGIN_BAD_INPUT;
    if (board->start == board->goal) {
        failure_write(why, "the start and the goal are the same word, so there is nothing to play");
        return BEGIN_BAD_INPUT;
    }
    if (board_ladders(board, board->start))
        return BEGUN;
    buffer reason = {0};
    explain_no_ladder(board, &reason);
    failure_write(why, "%s", buffer_text(&reason));
    buffer_free(&reason);
    return BEGIN_NO_PUZZLE;
}

/* Takes over the board, which may be NULL after a failure. */
static beginning play_on(struct app *app, struct board *board, const char *start, const char *goal,
                         puzzle_origin origin, failure *why)
{
    beginning begun = board ? check_playable(board, start, goal, why) : BEGIN_BAD_INPUT;
    if (begun != BEGUN) {
        board_free(board);
        return begun;
    }
    struct save *save = NULL;
    if (app->recording && app->folder)
        save = save_new(app->folder, library_find(&app->library, &board->rules)->digest);
    app_take_game(app, game_new(board, origin), save);
    explain_rule(board, app_reply(app, REPLY_NEWS));
    mention_unlisted_ends(app, board);
    if (save && archive_has_finished(app->folder, app->game))
        app_say(app, "You have played this before, so your record stays as it is.");
    else if (save && origin.kind == PUZZLE_DAILY && origin.day != moment_now().day)
        app_say(app, "Only today's daily adds to your streak.");
    return BEGUN;
}

beginning begin_pair(struct app *app, const char *start, const char *goal, failure *why)
{
    return play_on(app, new_board(app, &app->settings.rules, why), start, goal, (puzzle_origin){0},
                   why);
}

static char *next_seed(struct app *app)
{
    buffer seed = {0};
    random_source source = random_from_clock();
    if (!app->settings.seed)
        buffer_printf(&seed, "%" PRIu64, random_next(&source));
    else if (app->deals == 0)
        buffer_add(&seed, app->settings.seed);
    else
        buffer_printf(&seed, "%s/%u", app->settings.seed, app->deals);
    app->deals++;
    return buffer_take(&seed);
}

beginning begin_new(struct app *app, failure *why)
{
    /* The last game's board has its steps stored already, which on a dense list is most of the
     * work. */
    struct board *last = app->game ? app->game->board : NULL;
    bool reused =
        last && last->words->guest_count == 0 && rules_equal(&last->rules, &app->settings.rules);
    struct board *board = reused ? last : new_board(app, &app->settings.rules, why);
    if (!board)
        return BEGIN_BAD_INPUT;
    char *seed = next_seed(app);
    struct generator *generator = generator_new(board->graph, &app->settings.request, seed);
    dealt_puzzle dealt;
    bool found = generator_next(generator, &dealt, why);
    generator_free(generator);
    free(seed);
    if (!found) {
        board_free(reused ? NULL : board);
        return BEGIN_NO_PUZZLE;
    }
    if (reused)
        board = app_leave_game(app);
    return play_on(app, board, dictionary_text(board->words, dealt.start),
                   dictionary_text(board->words, dealt.goal), (puzzle_origin){0}, why);
}

beginning begin_daily(struct app *app, date day, failure *why)
{
    puzzle_origin origin = {.kind = PUZZLE_DAILY, .day = day};
    if (resume_daily(app, origin))
        return BEGUN;
    daily_pair pair = daily_for(day);
    return play_on(app, new_board(app, &(struct rules){0}, why), pair.start, pair.goal, origin,
                   why);
}

beginning begin_classic(struct app *app, const char *number, failure *why)
{
    uint64_t chosen;
    if (!number_parse(number, 1, classics_count(), &chosen)) {
        failure_write(why, "the classics are numbered 1 to %zu, not '%.80s'", classics_count(),
                      number);
        return BEGIN_BAD_INPUT;
    }
    classic pair = classics_get((size_t)chosen);
    puzzle_origin origin = {.kind = PUZZLE_CLASSIC, .number = (unsigned)chosen};
    struct rules rules = app->settings.rules;
    beginning begun = play_on(app, new_board(app, &rules, why), pair.start, pair.goal, origin, why);
    if (begun == BEGIN_NO_PUZZLE && rules.size == LIST_EVERYDAY) {
        rules.size = LIST_STANDARD;
        begun = play_on(app, new_board(app, &rules, why), pair.start, pair.goal, origin, why);
        if (begun == BEGUN)
            app_say(app, "This one needs the standard list.");
    }
    if (begun == BEGUN)
        app_say(app, "Carroll set it on %s.", pair.published);
    return begun;
}

beginning begin_next(struct app *app, failure *why)
{
    if (app->game && app->game->origin.kind == PUZZLE_CLASSIC)
        for (size_t number = app->game->origin.number + 1; number <= classics_count(); number++)
            if (begin_classic(app, number_grouped(number).text, why) == BEGUN)
                return BEGUN;
    return begin_new(app, why);
}

beginning begin_exploring(struct app *app, const char *start, const char *goal, failure *why)
{
    struct board *board = new_board(app, &app->settings.rules, why);
    if (!board || !board_set_ends(board, start, goal, why)) {
        board_free(board);
        return BEGIN_BAD_INPUT;
    }
    app_explore(app, board);
    mention_unlisted_ends(app, board);
    if (goal && !board_ladders(board, board->start)) {
        buffer_separate(&app->reply_text, "\n");
        explain_no_ladder(board, app_reply(app, REPLY_NEWS));
    }
    return BEGUN;
}
