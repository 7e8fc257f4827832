#include "config.h"

#include "app/begin.h"

#include "app/consent.h"
#include "app/resume.h"
#include "base/number.h"
#include "base/random.h"
#include "puzzle/classics.h"
#include "puzzle/daily.h"
#include "puzzle/explain.h"
#include "puzzle/rating.h"

#include <inttypes.h>

static struct board *borrow_board(struct app *app, const struct rules *rules, failure *why)
{
    buffer note = {0};
    struct board *board = library_lend_board(&app->library, rules, &note, why);
    if (note.size > 0)
        buffer_add(reply_notice(&app->reply), buffer_text(&note));
    buffer_free(&note);
    return board;
}

static void mention_unlisted_ends(struct app *app, const struct board *board)
{
    buffer note = {0};
    explain_unlisted_ends(board, &note);
    if (note.size > 0)
        reply_say(&app->reply, "%s.", buffer_text(&note));
    buffer_free(&note);
}

static beginning set_up(struct board *board, const struct puzzle *puzzle, failure *why)
{
    if (!board || !board_set_ends(board, puzzle->start, puzzle->goal, why))
        return BEGIN_BAD_INPUT;
    if (board->start == board->goal) {
        failure_write(why, "the start and the goal are the same word, so there is nothing to play");
        return BEGIN_BAD_INPUT;
    }
    if (board_ladders(board))
        return BEGUN;
    buffer reason = {0};
    explain_no_ladder(board, &reason);
    failure_write(why, "%s", buffer_text(&reason));
    buffer_free(&reason);
    return BEGIN_NO_PUZZLE;
}

static void introduce(struct app *app, attempt standing)
{
    const struct game *game = app->hand.game;
    if (game->puzzle.source->is_unrecorded)
        return;
    explain_rule(game->board, game_target(game), reply_as(&app->reply, REPLY_NEWS));
    mention_unlisted_ends(app, game->board);
    if (standing.decided || standing.result.help.revealed_at)
        reply_say(&app->reply, "You have played this before, so your record stays as it is.");

    buffer more = {0};
    if (game->puzzle.source->add_introduction)
        game->puzzle.source->add_introduction(&game->puzzle, &more);
    if (more.size > 0)
        reply_say(&app->reply, "%s", buffer_text(&more));
    buffer_free(&more);
}

static beginning try_beginning(struct app *app, struct puzzle *puzzle, failure *why)
{
    struct board *board = borrow_board(app, &puzzle->rules, why);
    beginning begun = set_up(board, puzzle, why);
    if (begun != BEGUN) {
        library_return_board(&app->library, board);
        return begun;
    }
    if (puzzle->level == DIFFICULTY_ANY && !puzzle->rules.dict && !puzzle->source->is_unrecorded)
        puzzle->level = rating_of(board);
    const char *folder = puzzle->source->is_unrecorded ? NULL : hand_folder(&app->hand);
    struct save *save =
        folder ? save_new(folder, library_find(&app->library, &puzzle->rules)->digest) : NULL;
    introduce(app, app_take_game(app, game_new(puzzle, board), save));
    return BEGUN;
}

beginning begin_game(struct app *app, struct puzzle puzzle, failure *why)
{
    beginning begun = try_beginning(app, &puzzle, why);
    if (begun == BEGIN_NO_PUZZLE && puzzle.source != &own_source &&
        puzzle.rules.size == LIST_EVERYDAY) {
        puzzle.rules.size = LIST_STANDARD;
        begun = try_beginning(app, &puzzle, why);
        if (begun == BEGUN)
            reply_say(&app->reply, "This one needs the standard list.");
    }
    puzzle_free(&puzzle);
    return begun;
}

beginning begin_pair(struct app *app, const char *start, const char *goal, failure *why)
{
    word_form first, last;
    if (!word_read(start, &first, why) || !word_read(goal, &last, why))
        return BEGIN_BAD_INPUT;
    return begin_game(app, puzzle_of(&own_source, first.text, last.text, &app->settings.rules),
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

static bool deal(struct app *app, const struct board *board, struct puzzle *puzzle, failure *why)
{
    char *seed = next_seed(app);
    struct generator *generator = generator_new(board->graph, &app->settings.request, seed);
    dealt_puzzle dealt;
    bool found = generator_next(generator, &dealt, why);
    if (found) {
        *puzzle = puzzle_of(&dealt_source, board_text(board, dealt.start),
                            board_text(board, dealt.goal), &board->rules);
        puzzle->level = dealt.level;
    }
    generator_free(generator);
    free(seed);
    return found;
}

beginning begin_new(struct app *app, failure *why)
{
    /* The board in hand has its steps stored already, which on a dense list is most of the work. */
    struct board *held = app->hand.game ? app->hand.game->board : NULL;
    bool reused =
        held && held->words->guest_count == 0 && rules_equal(&held->rules, &app->settings.rules);
    struct board *board = reused ? held : borrow_board(app, &app->settings.rules, why);
    if (!board)
        return BEGIN_BAD_INPUT;

    struct puzzle puzzle;
    bool found = deal(app, board, &puzzle, why);
    if (!reused)
        library_return_board(&app->library, board);
    else if (found)
        app_clear(app);
    return found ? begin_game(app, puzzle, why) : BEGIN_NO_PUZZLE;
}

beginning begin_daily(struct app *app, date day, failure *why)
{
    struct puzzle puzzle = daily_puzzle(day);
    if (!resume_daily(app, &puzzle))
        return begin_game(app, puzzle, why);
    puzzle_free(&puzzle);
    return BEGUN;
}

beginning begin_classic(struct app *app, const char *number, failure *why)
{
    uint64_t chosen;
    if (number_parse(number, 1, classics_count(), &chosen))
        return begin_game(app, classics_puzzle((unsigned)chosen, &app->settings.rules), why);
    failure_write(why, "the classics are numbered 1 to %u, not '%.80s'", classics_count(), number);
    return BEGIN_BAD_INPUT;
}

beginning begin_next(struct app *app, failure *why)
{
    if (!app->hand.game)
        return begin_new(app, why);
    /* One that has no ladder under the player's rules is passed over. */
    struct puzzle last = puzzle_copy(&app->hand.game->puzzle), next;
    beginning begun = BEGIN_NO_PUZZLE;
    while (begun != BEGUN && last.source->next && last.source->next(&last, &next)) {
        puzzle_free(&last);
        last = puzzle_copy(&next);
        begun = begin_game(app, next, why);
    }
    puzzle_free(&last);
    return begun == BEGUN ? BEGUN : begin_new(app, why);
}

beginning begin_exploring(struct app *app, const char *start, const char *goal, failure *why)
{
    /* This may have come from the command line, so the command for a yes is spelled out. */
    buffer_truncate(&app->reply.command, 0);
    buffer_printf(&app->reply.command, "explore %s %s", start, goal ? goal : "");

    struct board *board = borrow_board(app, &app->settings.rules, why);
    bool good = board && board_set_ends(board, start, goal, why);
    if (!good || !consent_to_search(app, board, board->start, board->goal)) {
        library_return_board(&app->library, board);
        return good ? BEGUN : BEGIN_BAD_INPUT;
    }
    app_explore(app, board);
    mention_unlisted_ends(app, board);
    if (goal && !board_ladders(board)) {
        buffer_separate(&app->reply.text, "\n");
        explain_no_ladder(board, reply_as(&app->reply, REPLY_NEWS));
    }
    return BEGUN;
}
