#include "config.h"

#include "app/begin.h"

#include "app/commands/commands.h"
#include "app/consent.h"
#include "app/library.h"
#include "app/menus/menus.h"
#include "app/profile.h"
#include "app/reply.h"
#include "app/resume.h"
#include "base/number.h"
#include "base/random.h"
#include "game/kinds.h"
#include "game/ladder/climb.h"
#include "puzzle/dealer.h"
#include "puzzle/explain.h"
#include "puzzle/rating.h"
#include "puzzle/sources/classics.h"
#include "puzzle/sources/clued.h"
#include "puzzle/sources/daily.h"
#include "puzzle/sources/source.h"
#include "series/catalogue.h"
#include "solver/steps/graph.h"
#include "store/save.h"

#include <inttypes.h>
#include <stdio.h>

static struct board *borrow_board(struct app *app, const struct rules *rules, failure *why)
{
    buffer note = {0};
    struct board *board = library_lend_board(&app->library, rules, &note, why);
    if (note.size > 0)
        buffer_add(reply_notice(&app->reply), buffer_text(&note));
    buffer_free(&note);
    const struct board *shown = app_board(app);
    if (board && shown && shown->words->table == board->words->table &&
        rules_equal(&shown->rules, rules))
        graph_copy_steps(board->graph, shown->graph);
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

static bool searches_ahead(const struct app *app, struct board *board, failure *why)
{
    return board_search_ahead(board, app->library.watcher) || FAIL(why, _("Stopped."));
}

static beginning set_up(const struct app *app, struct board *board, struct puzzle *puzzle,
                        failure *why)
{
    if (!board || !puzzle_set_board(puzzle, board, why) || !searches_ahead(app, board, why))
        return BEGIN_BAD_INPUT;
    if (!puzzle_is_fit(puzzle, why))
        return BEGIN_BAD_INPUT;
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
    const struct puzzle *puzzle = &app->profile.game->puzzle;
    if (series_of(puzzle)->is_a_lesson)
        return;
    app_say(app, TOPIC_TASK, reply_as(&app->reply, REPLY_NEWS));
    mention_unlisted_ends(app, app->profile.game->board);
    if (standing.decided && outcome_awaits_par(&standing.result))
        reply_say(&app->reply, _("You have solved this before. Par would earn its star."));
    else if (standing.decided || standing.result.help.revealed_at)
        reply_say(&app->reply, _("You have played this before, so your record stays as it is."));
    if (puzzle->source->add_introduction)
        puzzle->source->add_introduction(puzzle, &app->reply.text);
}

static beginning try_beginning(struct app *app, struct puzzle *puzzle, failure *why)
{
    struct board *board = borrow_board(app, &puzzle->rules, why);
    beginning begun = set_up(app, board, puzzle, why);
    struct meanings meanings =
        board ? library_meanings(&app->library, board) : (struct meanings){0};
    if (begun == BEGUN && !clued_prepare(puzzle, board, &meanings, why))
        begun = BEGIN_NO_PUZZLE;
    if (begun != BEGUN) {
        library_return_board(&app->library, board);
        return begun;
    }
    bool is_a_lesson = series_of(puzzle)->is_a_lesson;
    if (puzzle->level == DIFFICULTY_ANY && board->words->table->has_sizes &&
        !kinds_for(puzzle)->has_no_par && !is_a_lesson)
        puzzle->level = rating_level(board);
    const char *folder = is_a_lesson ? NULL : profile_folder(&app->profile);
    struct save *save =
        folder ? save_new(folder, library_find(&app->library, &puzzle->rules)->digest) : NULL;
    introduce(app, app_take_game(app, game_new(puzzle, board), save));
    return BEGUN;
}

beginning begin_game(struct app *app, struct puzzle puzzle, failure *why)
{
    beginning begun = try_beginning(app, &puzzle, why);
    if (begun == BEGIN_NO_PUZZLE && !puzzle.source->is_players_own &&
        puzzle.rules.size == LIST_EVERYDAY) {
        puzzle.rules.size = LIST_STANDARD;
        begun = try_beginning(app, &puzzle, why);
        if (begun == BEGUN)
            reply_say(&app->reply, _("This one needs the standard list."));
    }
    puzzle_free(&puzzle);
    return begun;
}

/* This may have come from the command line, so the command for a yes is spelled out. */
static void note_command(struct app *app, const char *name, const char *start, const char *goal)
{
    buffer_truncate(&app->reply.command, 0);
    buffer_printf(&app->reply.command, "%s %s %s", name, start, goal ? goal : "");
}

/* Ends that cannot be set give nothing away, and beginning the game says what is wrong with them.
 */
static bool may_see_clues(struct app *app, const char *start, const char *goal)
{
    failure why;
    note_command(app, "clued", start, goal);
    struct board *board = borrow_board(app, &app->settings.rules, &why);
    bool may = !board || !board_set_ends(board, start, goal, &why) || consent_to_clues(app, board);
    library_return_board(&app->library, board);
    return may;
}

beginning begin_pair(struct app *app, const char *start, const char *goal, bool clued, failure *why)
{
    if (clued && !may_see_clues(app, start, goal))
        return BEGUN;
    struct puzzle puzzle =
        puzzle_of(clued ? &clued_source : &own_source, start, goal, &app->settings.rules);
    puzzle.is_jumbled = clued && app->settings.request.level == DIFFICULTY_HARD;
    puzzle.number = clued ? app->settings.request.par : 0;
    return begin_game(app, puzzle, why);
}

void begin_add_seed(struct app *app, buffer *out)
{
    random_source source = random_from_clock();
    if (!app->settings.seed)
        buffer_printf(out, "%" PRIu64, random_next(&source));
    else if (app->deals == 0)
        buffer_add(out, app->settings.seed);
    else
        buffer_printf(out, "%s/%u", app->settings.seed, app->deals);
    app->deals++;
}

static bool was_played(const void *record, const struct puzzle *puzzle)
{
    return record_standing(record, puzzle_identify(puzzle)).decided;
}

static beginning deal_to_order(struct app *app, const struct board *board, order wanted,
                               struct puzzle *puzzle, failure *why)
{
    buffer note = {0};
    struct dealer *dealer = dealer_new(board, wanted, &note, why);
    uint32_t steps;
    beginning begun = !dealer                                    ? BEGIN_BAD_INPUT
                      : dealer_next(dealer, puzzle, &steps, why) ? BEGUN
                                                                 : BEGIN_NO_PUZZLE;
    if (begun == BEGIN_NO_PUZZLE)
        dealer_explain(dealer, &note);
    if (note.size > 0 && (begun != BEGIN_NO_PUZZLE || !wanted.is_stale))
        buffer_add(reply_notice(&app->reply), note.bytes);
    dealer_free(dealer);
    buffer_free(&note);
    return begun;
}

/* A puzzle that has been played comes again only when no other is left, or a seed names it. */
static beginning deal(struct app *app, const struct board *board, bool clued, struct puzzle *puzzle,
                      failure *why)
{
    buffer seed = {0};
    begin_add_seed(app, &seed);
    struct meanings meanings = library_meanings(&app->library, board);
    order wanted = {app->settings.request, &app->settings.anchors, buffer_text(&seed),
                    app->library.watcher, .clues = clued ? &meanings : NULL};
    const struct record *record = app->settings.seed ? NULL : app_record(app);
    if (record && record->count > 0) {
        wanted.is_stale = was_played;
        wanted.context = record;
    }
    beginning begun = deal_to_order(app, board, wanted, puzzle, why);
    if (begun == BEGIN_NO_PUZZLE && wanted.is_stale) {
        wanted.is_stale = NULL;
        begun = deal_to_order(app, board, wanted, puzzle, why);
    }
    buffer_free(&seed);
    return begun;
}

/* The board in hand has its steps stored already, which on a dense list is most of the work. */
static struct board *board_to_deal_on(struct app *app, failure *why)
{
    struct board *held = app->profile.game ? app->profile.game->board : NULL;
    return held && held->words->guest_count == 0 && rules_equal(&held->rules, &app->settings.rules)
               ? held
               : borrow_board(app, &app->settings.rules, why);
}

static void finish_dealing(struct app *app, struct board *board, beginning dealt)
{
    if (!app->profile.game || board != app->profile.game->board)
        library_return_board(&app->library, board);
    else if (dealt == BEGUN)
        app_clear(app);
}

beginning begin_new(struct app *app, bool clued, failure *why)
{
    struct board *board = board_to_deal_on(app, why);
    struct puzzle puzzle;
    beginning dealt = board ? deal(app, board, clued, &puzzle, why) : BEGIN_BAD_INPUT;
    finish_dealing(app, board, dealt);
    if (dealt != BEGUN)
        return dealt;
    puzzle.is_jumbled = clued && app->settings.request.level == DIFFICULTY_HARD;
    return begin_game(app, puzzle, why);
}

beginning begin_dealing(struct app *app, order wanted, struct puzzle *puzzle, failure *why)
{
    struct board *board = board_to_deal_on(app, why);
    beginning dealt = board ? deal_to_order(app, board, wanted, puzzle, why) : BEGIN_BAD_INPUT;
    finish_dealing(app, board, dealt);
    if (dealt == BEGUN && (board = borrow_board(app, &puzzle->rules, why))) {
        puzzle_set_board(puzzle, board, why);
        puzzle->rating = rating_of(board);
        library_return_board(&app->library, board);
    }
    return dealt;
}

beginning begin_daily(struct app *app, date day, failure *why)
{
    struct puzzle puzzle = daily_puzzle(day, &app->settings.rules);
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
    failure_write(why, _("the classics are numbered 1 to %u, not '%.80s'"), classics_count(),
                  number);
    return BEGIN_BAD_INPUT;
}

/* Where games are not saved, the record knows nothing of the first try. */
beginning begin_retry(struct app *app, failure *why)
{
    outcome standing = game_standing(app->profile.game);
    struct puzzle again = puzzle_copy(&app->profile.game->puzzle);
    if (series_of_source(again.source)->source)
        again.source = &dealt_source;
    free(again.challenge);
    again.challenge = NULL;
    again.rating = 0;
    again.run = (run_mark){0};
    beginning begun = begin_game(app, again, why);
    if (begun != BEGUN)
        return begun;
    struct game *game = app->profile.game;
    game_follow(game, standing, true, 0);
    app_apply(app, (event){.kind = EVENT_PAR});
    buffer_truncate(&app->reply.text, 0);
    reply_say(&app->reply,
              PLURAL("Try for par: reach %s in %u step.", "Try for par: reach %s in %u steps.",
                     game->par),
              board_name(game->board, game->board->goal).text, game->par);
    return BEGUN;
}

beginning begin_next(struct app *app, failure *why)
{
    if (!app->profile.game)
        return begin_new(app, false, why);
    /* One that has no ladder under the player's rules is passed over. */
    struct puzzle last = puzzle_copy(&app->profile.game->puzzle), next;
    beginning begun = BEGIN_NO_PUZZLE;
    next_choice choice = NEXT_PUZZLE;
    while (begun != BEGUN &&
           (choice = series_of(&last)->next(&last, app_record(app), &next)) == NEXT_PUZZLE) {
        puzzle_free(&last);
        last = next;
        begun = begin_game(app, puzzle_copy(&last), why);
    }
    char run[24];
    snprintf(run, sizeof run, "%" PRIu64, last.run.began);
    if (choice == NEXT_HOME || choice == NEXT_REPORT) {
        menus_open(app, choice == NEXT_HOME ? "home" : last.source->series,
                   choice == NEXT_HOME ? NULL : run);
        begun = BEGUN;
    }
    if (choice == NEXT_OWN) {
        commands_run(app, last.source->series);
        begun = BEGUN;
    }
    if (choice == NEXT_DEALT && (begun = begin_new(app, last.source->wants_clues, why)) == BEGUN &&
        last.source->next)
        reply_say(&app->reply, _("That was the last of those, so this one is newly dealt."));
    puzzle_free(&last);
    return begun;
}

beginning begin_exploring(struct app *app, const char *start, const char *goal, failure *why)
{
    note_command(app, "explore", start, goal);
    struct board *board = borrow_board(app, &app->settings.rules, why);
    bool good = board && board_set_ends(board, start, goal, why) && searches_ahead(app, board, why);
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
