#include "config.h"

#include "app/rival.h"

#include "app/consent.h"
#include "game/challenge.h"
#include "game/secrets.h"

void rival_refuse(struct app *app, const failure *why)
{
    reply_trouble(&app->reply, _("The challenge is refused: %s. You can still play."),
                  why->message);
}

void rival_settle(struct app *app)
{
    const struct game *game = app_game(app);
    if (game && app->run.has_friend && app->run.friend.ladder.count == game->par + 1 &&
        secrets_cost_of_answer(game) == COST_STAR)
        consent_pay_for_answer(app);
}

void rival_accept(struct app *app, const char *code)
{
    struct game *game = app_game(app);
    failure why;
    run_free(&app->run);
    app->run.has_friend = challenge_read_for(game, code, &app->run.friend, &why);
    if (!app->run.has_friend) {
        rival_refuse(app, &why);
    } else if (code != game->puzzle.challenge) {
        free(game->puzzle.challenge);
        game->puzzle.challenge = memory_copy_text(code);
        save_note_challenge(app->profile.save);
        profile_save(&app->profile, &app->reply);
        rival_settle(app);
    }
}
