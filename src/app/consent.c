#include "config.h"

#include "app/consent.h"

#include "app/parked.h"
#include "app/profile.h"
#include "app/reply.h"
#include "game/kinds.h"
#include "game/ladder/climb.h"
#include "game/secrets.h"
#include "puzzle/puzzle.h"
#include "store/archive.h"
#include "store/save.h"

bool consent_given(struct app *app, const char *question)
{
    if (!app->reply.agreed) {
        buffer_truncate(&app->reply.text, 0);
        buffer_add(reply_as(&app->reply, REPLY_QUESTION), question);
    }
    return app->reply.agreed;
}

static void note_reveal(struct app *app, const struct puzzle *puzzle)
{
    failure why;
    const char *folder = profile_folder(&app->profile);
    if (folder && !save_reveal(folder, puzzle, &why))
        reply_trouble(&app->reply, _("That is not on your record: %s."), why.message);
}

/* The record does not read a decided save again, so it is told in a save of its own. */
bool consent_pay_for_answer(struct app *app)
{
    const struct game *game = app->profile.game;
    if (secrets_cost_of_answer(game) == COST_STAR && app->profile.save)
        note_reveal(app, &game->puzzle);
    return app_apply(app, (event){.kind = EVENT_REVEAL});
}

/* Frees the warnings. With none, nothing is asked. */
static bool agrees_to(struct app *app, buffer *warnings)
{
    bool is_free = warnings->size == 0;
    buffer_sentence(warnings, _("Go on?"));
    bool agrees = is_free || consent_given(app, warnings->bytes);
    buffer_free(warnings);
    return agrees;
}

bool consent_to_answer(struct app *app)
{
    buffer warning = {0};
    if (!secrets_are_kept(app_game(app)))
        return true;
    secrets_warn(app_game(app), NULL, &warning);
    return agrees_to(app, &warning) && consent_pay_for_answer(app);
}

/* The puzzles that a search would give away: all are named in one question, and paid for at once.
 */
typedef struct {
    showing asked;
    bool is_a_ladder; /* one ladder is shown, so a puzzle that has no par to find is spared */
    buffer warnings;
} exposure;

static void charge_game_in_hand(struct app *app, exposure *due)
{
    const struct game *game = app->profile.game;
    if (!secrets_are_kept(game) || (due->is_a_ladder && game->result.has_no_par) ||
        !secrets_would_give_away(&due->asked, &game->puzzle))
        return;
    secrets_warn(game, &game->puzzle, &due->warnings);
    if (app->reply.agreed || secrets_cost_of_answer(game) == COST_STAR)
        consent_pay_for_answer(app);
}

static void charge_parked_game(struct app *app, exposure *due, const struct puzzle *puzzle)
{
    const char *folder = profile_folder(&app->profile);
    if ((due->is_a_ladder && kinds_for(puzzle)->has_no_par) ||
        !secrets_would_give_away(&due->asked, puzzle))
        return;
    attempt standing = archive_standing(folder, puzzle);
    if (secrets_cost_in_record(standing.decided, &standing.result) != COST_GAME)
        return;
    secrets_warn(NULL, puzzle, &due->warnings);
    if (app->reply.agreed)
        note_reveal(app, puzzle);
}

static bool settle(struct app *app, exposure due)
{
    charge_game_in_hand(app, &due);
    parked_games parked = parked_list(&app->profile);
    for (size_t i = 0; i < parked.count; i++)
        if (parked.games[i].readable)
            charge_parked_game(app, &due, &parked.games[i].transcript.puzzle);
    parked_free(&parked);

    if (!agrees_to(app, &due.warnings))
        return false;
    /* A finished puzzle is not parked, but its star for par may still be waiting. */
    const struct board *board = due.asked.board;
    if (due.asked.game || due.asked.to == WORD_NONE)
        return true;
    struct puzzle shown = puzzle_of(&own_source, board_text(board, due.asked.from),
                                    board_text(board, due.asked.to), &board->rules);
    attempt standing = archive_standing(profile_folder(&app->profile), &shown);
    if (secrets_cost_in_record(standing.decided, &standing.result) == COST_STAR)
        note_reveal(app, &shown);
    puzzle_free(&shown);
    return true;
}

bool consent_to_search(struct app *app, struct board *board, word_id from, word_id to)
{
    return settle(app, (exposure){.asked = {board, board == app_board(app) ? app_game(app) : NULL,
                                            from, to}});
}

bool consent_to_clues(struct app *app, struct board *board)
{
    return settle(app, (exposure){{board, NULL, board->start, board->goal}, .is_a_ladder = true});
}

void consent_pay_for_growing(struct app *app)
{
    if (app_game(app))
        app_apply(app, (event){.kind = EVENT_EXPLORE, .word = tree_root(app_tree(app)->tree)});
}
