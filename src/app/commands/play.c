/* The commands that make moves and ask for help with them. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/contest.h"
#include "app/reply.h"
#include "base/number.h"
#include "game/kinds.h"
#include "game/ladder/climb.h"
#include "game/ladder/ladder.h"
#include "series/catalogue.h"

#include "app/consent.h"
#include "game/ladder/hint.h"
#include "lists/items.h"

#include <strings.h>

/* Shows the game and, if the last event ended it, says how in place of all else. */
static void show_game(struct app *app)
{
    app->views.current = VIEW_PLAY;
    if (app->profile.game->phase == PHASE_PLAYING)
        return;
    buffer_truncate(&app->reply.text, 0);
    app_say(app, TOPIC_ENDING, reply_as(&app->reply, REPLY_ENDING));
    app->views.wins += app->profile.game->phase == PHASE_WON;
}

static bool still_playing(struct app *app)
{
    if (app->profile.game->phase != PHASE_PLAYING)
        app_say(app, TOPIC_OVER, reply_as(&app->reply, REPLY_REFUSAL));
    return app->profile.game->phase == PHASE_PLAYING;
}

bool commands_step(struct app *app, const char *word, const char *typed)
{
    reply_clear(&app->reply);
    if (contest_keep_up(app))
        return true;
    struct game *game = app_game(app);
    if (!game)
        reply_refuse(&app->reply, _("There is no game to step in. :help lists the commands."));
    if (!game || !still_playing(app))
        return false;
    size_t known = game->event_count;
    bool is_taken = game->kind->try_word(game, app_seat(app), word, &app->reply.text);
    app->reply.kind = is_taken ? REPLY_MOVE : REPLY_REFUSAL;
    app_catch_up(app, known);
    const command *meant = commands_find(commands_find(word) ? word : typed);
    if (is_taken)
        show_game(app);
    else if (meant)
        buffer_sentence(&app->reply.text, _("For the command, type :%s"), meant->name);
    contest_keep_up(app);
    return is_taken;
}

/* A whole ladder begins with the word that the player is on. */
static bool is_start_of_ladder(const struct app *app, const char *text)
{
    word_form word;
    return app_game(app) && dictionary_parse(app_board(app)->words, text, &word) == WORD_OK &&
           dictionary_find(app_board(app)->words, &word) ==
               (app_is_climbing(app) ? climb_current(app_game(app)) : app_board(app)->start);
}

void commands_steps(struct app *app, const char *words)
{
    span rest = span_of_text(words);
    bool is_many = items_count(rest) > 1, going = true;
    buffer text = {0};
    size_t ended = app->run.count;
    for (size_t i = 0; going; i++) {
        span item = is_many ? items_take(&rest) : rest;
        buffer_truncate(&text, 0);
        buffer_add_bytes(&text, item.start, span_size(item));
        bool is_here = is_many && i == 0 && is_start_of_ladder(app, text.bytes);
        going = (is_here || commands_step(app, text.bytes, text.bytes)) && is_many &&
                items_count(rest) > 0 && app->run.count == ended &&
                app_game(app)->phase == PHASE_PLAYING;
    }
    buffer_free(&text);
}

static void run_step(struct app *app, char **arguments)
{
    commands_step(app, arguments[0], arguments[0]);
}

static void go(struct app *app, event what, const char *refusal)
{
    if (!app_apply(app, what)) {
        reply_refuse(&app->reply, "%s", refusal);
        return;
    }
    ladder_describe_move(app->profile.game, app_seat(app), what.kind,
                         reply_as(&app->reply, REPLY_MOVE));
    show_game(app);
}

static void run_undo(struct app *app, char **arguments)
{
    (void)arguments;
    go(app, (event){.kind = EVENT_UNDO}, _("There is nothing to undo."));
}

static void run_redo(struct app *app, char **arguments)
{
    (void)arguments;
    go(app, (event){.kind = EVENT_REDO}, _("There is nothing to redo."));
}

static void run_restart(struct app *app, char **arguments)
{
    (void)arguments;
    go(app, (event){.kind = EVENT_RESTART}, _("You are at the start already."));
}

static void run_flip(struct app *app, char **arguments)
{
    (void)arguments;
    go(app, (event){.kind = EVENT_FLIP}, _("A game that has ended cannot be flipped."));
}

static void run_join(struct app *app, char **arguments)
{
    (void)arguments;
    if (still_playing(app))
        go(app, (event){.kind = EVENT_JOIN},
           _("The halves do not meet yet. :flip works from the other end."));
}

static void run_hint(struct app *app, char **arguments)
{
    (void)arguments;
    struct game *game = app->profile.game;
    if (!still_playing(app))
        return;
    size_t known = game->event_count;
    app->views.current = VIEW_PLAY;
    app->reply.kind =
        game->kind->hint(game, app_seat(app), &app->reply.text) ? REPLY_HINT : REPLY_NEWS;
    app_catch_up(app, known);
}

static void run_par(struct app *app, char **arguments)
{
    (void)arguments;
    app_apply(app, (event){.kind = EVENT_PAR});
    hint_describe_par(app->profile.game, reply_as(&app->reply, REPLY_NEWS));
}

static void run_giveup(struct app *app, char **arguments)
{
    buffer question = {0};
    app_say(app, TOPIC_GIVING_UP, &question);
    if (still_playing(app) && (series_is_running(app_game(app)) ||
                               (arguments[0] && strcasecmp(arguments[0], "yes") == 0) ||
                               consent_given(app, question.bytes))) {
        app_apply(app, (event){.kind = EVENT_GIVE_UP});
        /* A series that has something to say of the ending says it on the result. */
        if (app_is_climbing(app) && !series_of(&app_game(app)->puzzle)->add_verdict)
            app_show(app, VIEW_REVIEW);
        else
            show_game(app);
    }
    buffer_free(&question);
}

static void run_rung(struct app *app, char **arguments)
{
    uint64_t rung;
    if (!still_playing(app))
        return;
    if (number_parse(arguments[0], 1, UINT32_MAX, &rung) &&
        game_focus_on(app_game(app), app_seat(app), (uint32_t)rung))
        app_say(app, TOPIC_PINNED, reply_as(&app->reply, REPLY_NEWS));
    else
        reply_refuse(&app->reply, _("There is no blank rung '%.20s'."), arguments[0]);
}

static void run_practise(struct app *app, char **arguments)
{
    uint64_t step = app->views.review_step;
    if (arguments[0] && !number_parse(arguments[0], 0, UINT32_MAX, &step))
        step = UINT32_MAX;
    go(app, (event){EVENT_PRACTISE, .number = (uint32_t)step},
       game_is_decided(app->profile.game)
           ? _("There is no such step to play on from.")
           : _("Practice comes after the game. :undo goes back a step now."));
}

static void run_hunt(struct app *app, char **arguments)
{
    (void)arguments;
    if (app_apply(app, (event){.kind = kinds_event_named("hunt")})) {
        app_say(app, TOPIC_TASK, reply_as(&app->reply, REPLY_NEWS));
        app_show(app, VIEW_PLAY);
    } else {
        reply_refuse(&app->reply,
                     _("The hunt begins after a win at par, while there are words to find."));
    }
}

static const command commands[] = {
    {"step", "WORD", N_("play a word"), 1, 1, NEEDS_ANY_GAME, run_step, NULL},
    {"undo", "", N_("take a step back"), 0, 0, NEEDS_GAME, run_undo, NULL},
    {"redo", "", N_("take it again"), 0, 0, NEEDS_GAME, run_redo, NULL},
    {"restart", "", N_("undo every step"), 0, 0, NEEDS_GAME, run_restart, NULL},
    {"flip", "", N_("work from the other end"), 0, 0, NEEDS_GAME, run_flip, NULL},
    {"join", "", N_("finish, when the two halves meet"), 0, 0, NEEDS_GAME, run_join, NULL},
    {"hint", "", N_("a little more about the next step"), 0, 0, NEEDS_ANY_GAME, run_hint, NULL},
    {"par", "", N_("the fewest steps there can be; free"), 0, 0, NEEDS_GAME, run_par, NULL},
    {"giveup", "", N_("end the game and see the review"), 0, 1, NEEDS_ANY_GAME, run_giveup, NULL},
    {"rung", "N", N_("in a clued ladder, go to a blank rung"), 1, 1, NEEDS_ANY_GAME, run_rung,
     NULL},
    {"practise", "[N]", N_("after a game, play on from step N"), 0, 1, NEEDS_GAME, run_practise,
     NULL},
    {"hunt", "", N_("after a win at par, find the other shortest ladders"), 0, 0, NEEDS_GAME,
     run_hunt, NULL},
};

const command_group play_commands = {N_("Commands for playing"), commands, ARRAY_LENGTH(commands)};
