/* The commands that make moves and ask for help with them. */
#include "config.h"

#include "app/commands.h"

#include "app/consent.h"
#include "game/hint.h"
#include "game/review.h"
#include "puzzle/explain.h"

#include <strings.h>

static void go_on_hunting(struct app *app)
{
    app_apply(app, (event){.kind = EVENT_HUNT});
    app->views.current = VIEW_PLAY;
    buffer_separate(&app->reply.text, " ");
    review_describe_hunt(app->hand.game, reply_as(&app->reply, REPLY_NEWS));
    buffer_printf(&app->reply.text, ". Find another ladder of %s.",
                  number_of(app->hand.game->par, "step").text);
}

static void tell_ending(struct app *app)
{
    const struct game *game = app->hand.game;
    if (game->hunting) {
        reply_say(&app->reply, game->found_is_news             ? "A new one!"
                               : game_steps(game) == game->par ? "You had that one."
                                                               : "That one is too long.");
        go_on_hunting(app);
        return;
    }
    review_describe_ending(game, reply_as(&app->reply, REPLY_NEWS));
    if (game->phase != PHASE_WON || !game->found_is_news || game->result.help.revealed_at ||
        (game_found_count(game) == 1 && !game_can_hunt(game)))
        return;
    buffer_add(&app->reply.text, " ");
    review_describe_hunt(game, &app->reply.text);
    buffer_add(&app->reply.text,
               game_can_hunt(game) ? "; :hunt for the others." : ": all of them!");
}

/* Shows the game, and says where the player stands in it. */
static void tell_place(struct app *app, const char *how)
{
    const struct game *game = app->hand.game;
    app->views.current = VIEW_PLAY;
    if (game->phase != PHASE_PLAYING)
        tell_ending(app);
    else
        reply_say(&app->reply, "%s %s, after %s.", how,
                  board_name(game->board, game_current(game)).text,
                  number_of(game_steps(game), "step").text);
}

static bool still_playing(struct app *app)
{
    if (app->hand.game->phase == PHASE_PLAYING)
        return true;
    reply_refuse(&app->reply,
                 "This game is over. :new deals another, and :restart plays it as practice.");
    return false;
}

bool commands_step(struct app *app, const char *word, const char *typed)
{
    reply_clear(&app->reply);
    struct game *game = app_game(app);
    if (!game)
        reply_refuse(&app->reply, "There is no game to step in. :help lists the commands.");
    if (!game || !still_playing(app))
        return false;
    buffer reason = {0};
    word_id next = board_judge(game->board, game_current(game), word, &reason);
    if (next == WORD_NONE) {
        reply_refuse(&app->reply, "%s: %s.", text_upper(word).text, buffer_text(&reason));
        const command *meant = commands_find(commands_find(word) ? word : typed);
        if (meant)
            buffer_printf(&app->reply.text, " For the command, type :%s", meant->name);
    } else {
        app_apply(app, (event){.kind = EVENT_STEP, .word = next});
        tell_place(app, "At");
    }
    buffer_free(&reason);
    return next != WORD_NONE;
}

static void run_step(struct app *app, char **arguments)
{
    commands_step(app, arguments[0], arguments[0]);
}

static void go(struct app *app, event_kind kind, const char *how, const char *refusal)
{
    if (app_apply(app, (event){.kind = kind}))
        tell_place(app, how);
    else
        reply_refuse(&app->reply, "%s", refusal);
}

static void run_undo(struct app *app, char **arguments)
{
    (void)arguments;
    go(app, EVENT_UNDO, "Back at", "There is nothing to undo.");
}

static void run_redo(struct app *app, char **arguments)
{
    (void)arguments;
    go(app, EVENT_REDO, "On to", "There is nothing to redo.");
}

static void run_restart(struct app *app, char **arguments)
{
    (void)arguments;
    go(app, EVENT_RESTART, "Back at", "You are at the start already.");
}

static void run_flip(struct app *app, char **arguments)
{
    (void)arguments;
    go(app, EVENT_FLIP, "Flipped, and the other ladder is kept. At",
       "A game that has ended cannot be flipped.");
    if (app->reply.kind == REPLY_NEWS)
        reply_say(&app->reply, "Reach %s.",
                  board_name(app_board(app), game_target(app->hand.game)).text);
}

static void run_hint(struct app *app, char **arguments)
{
    (void)arguments;
    if (!still_playing(app))
        return;
    hint_level next = hint_next(app->hand.game, app_meanings(app));
    bool more = app_apply(app, (event){.kind = EVENT_HINT, .number = next});
    app->views.current = VIEW_PLAY;
    hint_describe(app->hand.game, hint_told(app->hand.game), app_meanings(app),
                  reply_as(&app->reply, more ? REPLY_HINT : REPLY_NEWS));
    if (!more)
        reply_say(&app->reply, "The last hint is every shortest ladder: :solutions shows them.");
}

static void run_par(struct app *app, char **arguments)
{
    (void)arguments;
    app_apply(app, (event){.kind = EVENT_PAR});
    hint_describe_par(app->hand.game, reply_as(&app->reply, REPLY_NEWS));
    buffer_add(&app->reply.text, ".");
}

static void run_giveup(struct app *app, char **arguments)
{
    bool said_yes = arguments[0] && strcasecmp(arguments[0], "yes") == 0;
    if (!still_playing(app) ||
        (!said_yes && !consent_given(app, "Give up, and see par and the review?")))
        return;
    app_apply(app, (event){.kind = EVENT_GIVE_UP});
    app_show(app, VIEW_REVIEW);
}

static void run_practise(struct app *app, char **arguments)
{
    uint64_t step = app->views.review_step;
    if (!game_is_decided(app->hand.game))
        reply_refuse(&app->reply, "Practice comes after the game. :undo goes back a step now.");
    else if ((!arguments[0] || number_parse(arguments[0], 0, UINT32_MAX, &step)) &&
             app_apply(app, (event){.kind = EVENT_PRACTISE, .number = (uint32_t)step}))
        tell_place(app, "Practice, which leaves your result as it is. At");
    else
        reply_refuse(&app->reply, "There is no step '%.20s' to play on from.", arguments[0]);
}

static void run_hunt(struct app *app, char **arguments)
{
    (void)arguments;
    if (game_can_hunt(app->hand.game))
        go_on_hunting(app);
    else
        reply_refuse(&app->reply, game_found_count(app->hand.game)
                                      ? "You have found every shortest ladder."
                                      : "The hunt begins after a win at par.");
}

static const command commands[] = {
    {"step", "WORD", "play a word", 1, 1, NEEDS_GAME, run_step, NULL},
    {"undo", "", "take a step back", 0, 0, NEEDS_GAME, run_undo, NULL},
    {"redo", "", "take it again", 0, 0, NEEDS_GAME, run_redo, NULL},
    {"restart", "", "undo every step", 0, 0, NEEDS_GAME, run_restart, NULL},
    {"flip", "", "work from the other end", 0, 0, NEEDS_GAME, run_flip, NULL},
    {"hint", "", "a little more about the next step", 0, 0, NEEDS_GAME, run_hint, NULL},
    {"par", "", "the fewest steps there can be; free", 0, 0, NEEDS_GAME, run_par, NULL},
    {"giveup", "", "end the game and see the review", 0, 1, NEEDS_GAME, run_giveup, NULL},
    {"practise", "[N]", "after a game, play on from step N", 0, 1, NEEDS_GAME, run_practise, NULL},
    {"hunt", "", "after a win at par, find the other shortest ladders", 0, 0, NEEDS_GAME, run_hunt,
     NULL},
};

const command_group play_commands = {"Commands for playing", commands, ARRAY_LENGTH(commands)};
