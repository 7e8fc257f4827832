#include "config.h"

#include "app/consent.h"

#include "app/parked.h"
#include "app/profile.h"
#include "app/reply.h"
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

static bool agrees_to_pay(struct app *app, cost price, const struct puzzle *other)
{
    buffer question = {0};
    secrets_warn(price, other, &question);
    buffer_add(&question, " Go on?");
    bool agrees = consent_given(app, buffer_text(&question));
    buffer_free(&question);
    return agrees;
}

bool consent_to_answer(struct app *app)
{
    cost price = secrets_cost_of_answer(app_game(app));
    return price == COST_NOTHING ||
           (agrees_to_pay(app, price, NULL) && app_apply(app, (event){.kind = EVENT_REVEAL}));
}

/* The puzzles that a search would give away: all are named in one question, and paid for at once.
 */
typedef struct {
    showing asked;
    bool spares_clued; /* a clued ladder is not given away by being begun again */
    buffer warnings;
} exposure;

static void charge_game_in_hand(struct app *app, exposure *due)
{
    const struct game *game = app->profile.game;
    if (!secrets_are_kept(game) || (due->spares_clued && game->fills) ||
        !secrets_would_give_away(&due->asked, &game->puzzle))
        return;
    secrets_warn(secrets_cost_of_answer(game), &game->puzzle, &due->warnings);
    if (app->reply.agreed)
        app_apply(app, (event){.kind = EVENT_REVEAL});
}

static void charge_parked_game(struct app *app, exposure *due, const struct puzzle *puzzle)
{
    const char *folder = profile_folder(&app->profile);
    if ((due->spares_clued && puzzle_is_clued(puzzle)) ||
        !secrets_would_give_away(&due->asked, puzzle) ||
        secrets_cost_in_record(archive_standing(folder, puzzle)) == COST_NOTHING)
        return;
    buffer_separate(&due->warnings, " ");
    secrets_warn(COST_GAME, puzzle, &due->warnings);
    failure why;
    if (app->reply.agreed && !save_reveal(folder, puzzle, &why))
        reply_trouble(&app->reply, "That is not on your record: %s.", why.message);
}

static bool settle(struct app *app, exposure due)
{
    charge_game_in_hand(app, &due);
    parked_games parked = parked_list(&app->profile);
    for (size_t i = 0; i < parked.count; i++)
        if (parked.games[i].readable)
            charge_parked_game(app, &due, &parked.games[i].transcript.puzzle);
    parked_free(&parked);

    bool is_free = due.warnings.size == 0;
    buffer_add(&due.warnings, " Go on?");
    bool given = is_free || consent_given(app, buffer_text(&due.warnings));
    buffer_free(&due.warnings);
    return given;
}

bool consent_to_search(struct app *app, struct board *board, word_id from, word_id to)
{
    return settle(app, (exposure){.asked = {board, board == app_board(app) ? app_game(app) : NULL,
                                            from, to}});
}

bool consent_to_clues(struct app *app, struct board *board)
{
    return settle(app, (exposure){{board, NULL, board->start, board->goal}, .spares_clued = true});
}

void consent_pay_for_growing(struct app *app)
{
    if (app_game(app))
        app_apply(app, (event){.kind = EVENT_EXPLORE, .word = tree_root(app_tree(app)->tree)});
}
