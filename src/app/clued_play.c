#include "config.h"

#include "app/clued_play.h"

#include "app/reply.h"
#include "game/clued/clued.h"
#include "puzzle/board.h"

bool clued_play_word(struct app *app, const char *word)
{
    const struct game *game = app->profile.game;
    uint32_t rung = app->views.rung;
    buffer reason = {0};
    guess_kind guess = filling_judge(game, word, &rung, &reason);
    app->views.current = VIEW_PLAY;
    if (guess == GUESS_RIGHT)
        app_apply(app, (event){.kind = EVENT_FILL, .number = rung});
    else if (guess == GUESS_FITS || guess == GUESS_MISFITS)
        app_apply(app, (event){.kind = EVENT_MISS});
    if (guess != GUESS_RIGHT) {
        reply_refuse(&app->reply, "%s: %s.", dictionary_upper(game->board->words, word).text,
                     buffer_text(&reason));
    } else if (game->phase == PHASE_PLAYING) {
        reply_say(&app->reply, "Yes, %s is rung %u.\n",
                  board_name(game->board, game->fills[rung].word).text, rung);
        filling_describe(game, app->views.rung, &app->reply.text);
    }
    buffer_free(&reason);
    return guess == GUESS_RIGHT;
}

void clued_play_hint(struct app *app)
{
    bool told = app_apply(app, (event){.kind = EVENT_LETTER, .number = app->views.rung});
    filling_describe(app->profile.game, app->views.rung, reply_as(&app->reply, REPLY_HINT));
    app->reply.shown_by_view = told;
    buffer_add(&app->reply.text, told ? "" : ". That is every letter.");
}

bool clued_play_select(struct app *app, uint32_t rung)
{
    const struct game *game = app->profile.game;
    if (rung > game->par || game->fills[rung].is_filled)
        return false;
    app->views.rung = rung;
    views_reset(&app->views, game);
    return true;
}

void clued_play_move(struct app *app, int direction)
{
    uint32_t beside = direction > 0 ? app->views.rung + 1 : app->views.rung - 1;
    clued_play_select(app, filling_next_blank(app->profile.game, beside, direction));
}
