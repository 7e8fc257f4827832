/* The commands that make moves and ask for help with them. */
#include "config.h"

#include "app/commands.h"

#include "game/hint.h"
#include "game/review.h"
#include "puzzle/explain.h"

static void go_on_hunting(app *state)
{
    app_apply(state, (event){.kind = EVENT_HUNT});
    state->view = VIEW_PLAY;
    buffer_separate(&state->reply_text, " ");
    review_describe_hunt(state->play, app_reply(state, REPLY_NEWS));
    buffer_printf(&state->reply_text, ". Find another ladder of %s.",
                  number_of(state->play->result.par, "step").text);
}

static void tell_ending(app *state)
{
    const game *play = state->play;
    if (play->hunting) {
        app_say(state, play->found_is_news                    ? "A new one!"
                       : game_steps(play) == play->result.par ? "You had that one."
                                                              : "That one is too long.");
        go_on_hunting(state);
        return;
    }
    review_describe_ending(play, app_reply(state, REPLY_NEWS));
    if (play->phase != PHASE_WON || !play->found_is_news || play->result.revealed ||
        (game_found_count(play) == 1 && !game_can_hunt(play)))
        return;
    buffer_add(&state->reply_text, " ");
    review_describe_hunt(play, &state->reply_text);
    buffer_add(&state->reply_text,
               game_can_hunt(play) ? "; :hunt for the others." : ": all of them!");
}

/* Shows the game, and says where the player stands in it. */
static void tell_place(app *state, const char *how)
{
    const game *play = state->play;
    state->view = VIEW_PLAY;
    if (play->phase != PHASE_PLAYING)
        tell_ending(state);
    else
        app_say(state, "%s %s, after %s.", how, board_name(play->puzzle, game_current(play)).text,
                number_of(game_steps(play), "step").text);
}

static bool still_playing(app *state)
{
    if (state->play->phase == PHASE_PLAYING)
        return true;
    app_refuse(state, "This game is over. :new deals another, and :restart plays it as practice.");
    return false;
}

bool commands_step(app *state, const char *word, const char *typed)
{
    app_clear_reply(state);
    game *play = app_game(state);
    if (!play)
        app_refuse(state, "There is no game to step in. :help lists the commands.");
    if (!play || !still_playing(state))
        return false;
    buffer reason = {0};
    word_id next = board_judge(play->puzzle, game_current(play), word, &reason);
    if (next == WORD_NONE) {
        app_refuse(state, "%s: %s.", text_upper(word).text, buffer_text(&reason));
        const command *meant = commands_find(commands_find(word) ? word : typed);
        if (meant)
            buffer_printf(&state->reply_text, " For the command, type :%s", meant->name);
    } else {
        app_apply(state, (event){.kind = EVENT_STEP, .word = next});
        tell_place(state, "At");
    }
    buffer_free(&reason);
    return next != WORD_NONE;
}

static void run_step(app *state, char **arguments)
{
    commands_step(state, arguments[0], arguments[0]);
}

static void go(app *state, event_kind kind, const char *how, const char *refusal)
{
    if (app_apply(state, (event){.kind = kind}))
        tell_place(state, how);
    else
        app_refuse(state, "%s", refusal);
}

static void run_undo(app *state, char **arguments)
{
    (void)arguments;
    go(state, EVENT_UNDO, "Back at", "There is nothing to undo.");
}

static void run_redo(app *state, char **arguments)
{
    (void)arguments;
    go(state, EVENT_REDO, "On to", "There is nothing to redo.");
}

static void run_restart(app *state, char **arguments)
{
    (void)arguments;
    go(state, EVENT_RESTART, "Back at", "You are at the start already.");
}

static void run_flip(app *state, char **arguments)
{
    (void)arguments;
    go(state, EVENT_FLIP, "Flipped, and the other ladder is kept. At",
       "A game that has ended cannot be flipped.");
    if (state->reply == REPLY_NEWS)
        app_say(state, "Reach %s.",
                board_name(state->play->puzzle, state->play->puzzle->goal).text);
}

static void run_hint(app *state, char **arguments)
{
    (void)arguments;
    if (!still_playing(state))
        return;
    bool more = hint_take(state->play, app_meanings(state));
    if (more)
        app_catch_up(state);
    state->view = VIEW_PLAY;
    hint_describe(state->play, hint_told(state->play), app_meanings(state),
                  app_reply(state, more ? REPLY_HINT : REPLY_NEWS));
    if (!more)
        app_say(state, "The last hint is every shortest ladder: :solutions shows them.");
}

static void run_par(app *state, char **arguments)
{
    (void)arguments;
    app_apply(state, (event){.kind = EVENT_PAR});
    hint_describe_par(state->play, app_reply(state, REPLY_NEWS));
    buffer_add(&state->reply_text, ".");
}

static void run_giveup(app *state, char **arguments)
{
    if (!still_playing(state))
        return;
    if (!arguments[0] || strcmp(arguments[0], "yes") != 0) {
        app_ask(state, "Give up, and see par and the review?", "giveup yes");
        return;
    }
    app_apply(state, (event){.kind = EVENT_GIVE_UP});
    app_show(state, VIEW_REVIEW);
}

static void run_practise(app *state, char **arguments)
{
    uint64_t step;
    if (!state->play->decided)
        app_refuse(state, "Practice comes after the game. :undo goes back a step now.");
    else if (number_parse(arguments[0], 0, UINT32_MAX, &step) &&
             app_apply(state, (event){.kind = EVENT_PRACTISE, .number = (uint32_t)step}))
        tell_place(state, "Practice, which leaves your result as it is. At");
    else
        app_refuse(state, "There is no step '%.20s' to play on from.", arguments[0]);
}

static void run_hunt(app *state, char **arguments)
{
    (void)arguments;
    if (game_can_hunt(state->play))
        go_on_hunting(state);
    else
        app_refuse(state, game_found_count(state->play) ? "You have found every shortest ladder."
                                                        : "The hunt begins after a win at par.");
}

static const command commands[] = {
    {"step", "WORD", "play a word", 1, 1, true, run_step, NULL},
    {"undo", "", "take a step back", 0, 0, true, run_undo, NULL},
    {"redo", "", "take it again", 0, 0, true, run_redo, NULL},
    {"restart", "", "undo every step", 0, 0, true, run_restart, NULL},
    {"flip", "", "work from the other end", 0, 0, true, run_flip, NULL},
    {"hint", "", "a little more about the next step", 0, 0, true, run_hint, NULL},
    {"par", "", "the fewest steps there can be; free", 0, 0, true, run_par, NULL},
    {"giveup", "", "end the game and see the review", 0, 1, true, run_giveup, NULL},
    {"practise", "N", "after a game, play on from step N", 1, 1, true, run_practise, NULL},
    {"hunt", "", "after a win at par, find the other shortest ladders", 0, 0, true, run_hunt, NULL},
};

const command_group play_commands = {"Commands for playing", commands, ARRAY_LENGTH(commands)};
