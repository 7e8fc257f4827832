/* The commands that make moves and ask for help with them. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/reply.h"
#include "base/number.h"
#include "puzzle/board.h"
#include "solver/steps/graph.h"

#include "app/clued_play.h"
#include "app/consent.h"
#include "game/clued/clued.h"
#include "game/hunt/hunt.h"
#include "game/ladder/hint.h"
#include "game/ladder/review.h"
#include "lists/items.h"

#include <strings.h>

static void go_on_hunting(struct app *app)
{
    app_apply(app, (event){.kind = EVENT_HUNT});
    app->views.current = VIEW_PLAY;
    buffer *text = reply_as(&app->reply, REPLY_NEWS);
    buffer_separate(text, " ");
    hunt_describe(app->profile.game, text);
    buffer_printf(text, ". Find another ladder of %s.",
                  number_of(app->profile.game->par, "step").text);
    buffer rare = {0};
    hunt_describe_rare(app->profile.game, &rare);
    if (rare.size > 0)
        reply_say(&app->reply, "%s", rare.bytes);
    buffer_free(&rare);
}

static void tell_ending(struct app *app)
{
    const struct game *game = app->profile.game;
    if (game->hunting && !hunt_has_succeeded(game)) {
        reply_say(&app->reply, game->found_is_news             ? "A new one!"
                               : game_steps(game) == game->par ? "You had that one."
                                                               : "That one is too long.");
        go_on_hunting(app);
        return;
    }
    review_describe_ending(game, reply_as(&app->reply, REPLY_ENDING));
    app->reply.shown_by_view = true;
    app->views.wins += game->phase == PHASE_WON;
}

/* Shows the game, and says where the player stands in it. */
static void tell_place(struct app *app, const char *how)
{
    const struct game *game = app->profile.game;
    app->views.current = VIEW_PLAY;
    if (game->phase != PHASE_PLAYING) {
        tell_ending(app);
        return;
    }
    reply_say(&app->reply, "%s %s, after %s.", how,
              board_name(game->board, game_current(game)).text,
              number_of(game_steps(game), "step").text);
    if (game_joined_steps(game) > 0)
        reply_say(&app->reply, "The halves meet: :join finishes in %s.",
                  number_of(game_joined_steps(game), "step").text);
    else if (graph_move(game->board->graph, game_current(game), game_target(game)).kind !=
             MOVE_NONE)
        reply_say(&app->reply, "One more: type %s.",
                  board_name(game->board, game_target(game)).text);
    app->reply.shown_by_view = game_joined_steps(game) > 0 || app->views.hint.size > 0 ||
                               game->puzzle.source->is_unrecorded;
}

/* A hunt that has paused on its success goes on as soon as the player does. */
static bool still_playing(struct app *app)
{
    if (app->profile.game->hunting && app->profile.game->phase == PHASE_WON)
        app_apply(app, (event){.kind = EVENT_HUNT});
    if (app->profile.game->phase == PHASE_PLAYING)
        return true;
    reply_refuse(&app->reply,
                 app_is_clued(app)
                     ? "This game is over. :next begins another."
                     : "This game is over. :new deals another, and :restart plays it as practice.");
    return false;
}

static void refuse_step(struct app *app, const char *text, const char *typed, const char *reason)
{
    reply_refuse(&app->reply, "%s: %s.", dictionary_upper(app_board(app)->words, text).text,
                 reason);
    word_form word;
    const command *meant = commands_find(commands_find(text) ? text : typed);
    if (meant)
        buffer_printf(&app->reply.text, " For the command, type :%s", meant->name);
    else if (strstr(reason, "list has it") &&
             dictionary_parse(app_board(app)->words, text, &word) == WORD_OK)
        reply_refuse(&app->reply,
                     "%s: not in the dictionary. It is too rare for this puzzle, so try another "
                     "word. (Settings, Word list, %s allows it in new puzzles.)",
                     dictionary_upper(app_board(app)->words, text).text,
                     dictionary_larger_list(app_board(app)->words, &word));
}

bool commands_step(struct app *app, const char *word, const char *typed)
{
    reply_clear(&app->reply);
    struct game *game = app_game(app);
    if (!game)
        reply_refuse(&app->reply, "There is no game to step in. :help lists the commands.");
    if (!game || !still_playing(app))
        return false;
    if (game->fills) {
        bool filled = clued_play_word(app, word);
        if (game->phase != PHASE_PLAYING)
            tell_ending(app);
        return filled;
    }
    buffer reason = {0};
    word_id next = board_judge(game->board, game_current(game), word, &reason);
    if (next == WORD_NONE) {
        refuse_step(app, word, typed, buffer_text(&reason));
    } else {
        app_apply(app, (event){.kind = EVENT_STEP, .word = next});
        tell_place(app, "At");
    }
    buffer_free(&reason);
    return next != WORD_NONE;
}

void commands_steps(struct app *app, const char *words)
{
    span rest = span_of_text(words);
    bool is_many = items_count(rest) > 1, going = true;
    buffer text = {0};
    for (size_t i = 0; going; i++) {
        span item = is_many ? items_take(&rest) : rest;
        buffer_truncate(&text, 0);
        buffer_add_bytes(&text, item.start, span_size(item));
        /* A whole ladder begins with the word that the player is on. */
        word_form word;
        bool is_here = is_many && i == 0 && app_game(app) &&
                       dictionary_parse(app_board(app)->words, text.bytes, &word) == WORD_OK &&
                       dictionary_find(app_board(app)->words, &word) == game_current(app_game(app));
        going = (is_here || commands_step(app, text.bytes, text.bytes)) && is_many &&
                items_count(rest) > 0 && app_game(app)->phase == PHASE_PLAYING;
    }
    buffer_free(&text);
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
    go(app, EVENT_FLIP, "Flipped, and the other half is kept. At",
       "A game that has ended cannot be flipped.");
    if (app->reply.kind == REPLY_NEWS)
        reply_say(&app->reply, "Reach %s.",
                  board_name(app_board(app), game_target(app->profile.game)).text);
}

static void run_join(struct app *app, char **arguments)
{
    (void)arguments;
    if (still_playing(app))
        go(app, EVENT_JOIN, "At", "The halves do not meet yet. :flip works from the other end.");
}

/* Before any step the distance is par, which is not worth a star to a player who can see it. */
static hint_level hint_worth_giving(const struct app *app, const struct meanings *meanings)
{
    const struct game *game = app->profile.game;
    hint_level level = hint_next(game, meanings);
    bool knows_distance =
        app_shows_par(app) && !game->hunting && game->halves[0].steps + game->halves[1].steps == 0;
    return level == HINT_DISTANCE && knows_distance ? HINT_LETTER : level;
}

static void run_hint(struct app *app, char **arguments)
{
    (void)arguments;
    const struct game *game = app->profile.game;
    if (!still_playing(app))
        return;
    app->views.current = VIEW_PLAY;
    if (game->fills) {
        clued_play_hint(app);
        return;
    }
    if (game_joined_steps(game) > 0 &&
        game_joined_steps(game) ==
            game_steps(game) + board_steps_to(game->board, game_current(game), game_target(game))) {
        reply_say(&app->reply,
                  "No hint is needed. The halves meet, and nothing is shorter from here.");
        return;
    }
    struct meanings meanings = app_meanings(app);
    bool more =
        app_apply(app, (event){.kind = EVENT_HINT, .number = hint_worth_giving(app, &meanings)});
    buffer_add(reply_as(&app->reply, REPLY_HINT), buffer_text(&app->views.hint));
    if (!more)
        buffer_add(&app->reply.text,
                   " That is the last hint. Giving up (:giveup) shows the answer.");
    entry_restore(&app->views.row);
    if (hint_told(game) == HINT_LETTER)
        entry_move_to(&app->views.row, app->views.hinted_tile);
}

static void run_par(struct app *app, char **arguments)
{
    (void)arguments;
    app_apply(app, (event){.kind = EVENT_PAR});
    hint_describe_par(app->profile.game, reply_as(&app->reply, REPLY_NEWS));
    buffer_add(&app->reply.text, ".");
}

static void run_giveup(struct app *app, char **arguments)
{
    bool said_yes = arguments[0] && strcasecmp(arguments[0], "yes") == 0;
    bool hunting = app->profile.game->hunting;
    const char *question = hunting ? "End the hunt, and see the ladders that you missed?"
                           : app_is_clued(app) ? "Give up, and see the answer?"
                                               : "Give up, and see the answer and the review?";
    if (!still_playing(app) || (!said_yes && !consent_given(app, question)))
        return;
    app_apply(app, (event){.kind = EVENT_GIVE_UP});
    if (hunting || app_is_clued(app))
        tell_place(app, "At");
    else
        app_show(app, VIEW_REVIEW);
}

static void run_rung(struct app *app, char **arguments)
{
    uint64_t rung;
    if (!app_is_clued(app))
        reply_refuse(&app->reply, ":rung is for a clued ladder. :clued deals one.");
    else if (!still_playing(app))
        return;
    else if (number_parse(arguments[0], 1, UINT32_MAX, &rung) &&
             clued_play_select(app, (uint32_t)rung))
        filling_describe(app->profile.game, app->views.rung, reply_as(&app->reply, REPLY_NEWS));
    else
        reply_refuse(&app->reply, "There is no blank rung '%.20s'.", arguments[0]);
}

static void run_practise(struct app *app, char **arguments)
{
    uint64_t step = app->views.review_step;
    if (!game_is_decided(app->profile.game))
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
    if (game_can_hunt(app->profile.game))
        go_on_hunting(app);
    else
        reply_refuse(&app->reply, game_found_count(app->profile.game)
                                      ? "You have found every shortest ladder."
                                      : "The hunt begins after a win at par.");
}

static const command commands[] = {
    {"step", "WORD", "play a word", 1, 1, NEEDS_ANY_GAME, run_step, NULL},
    {"undo", "", "take a step back", 0, 0, NEEDS_GAME, run_undo, NULL},
    {"redo", "", "take it again", 0, 0, NEEDS_GAME, run_redo, NULL},
    {"restart", "", "undo every step", 0, 0, NEEDS_GAME, run_restart, NULL},
    {"flip", "", "work from the other end", 0, 0, NEEDS_GAME, run_flip, NULL},
    {"join", "", "finish, when the two halves meet", 0, 0, NEEDS_GAME, run_join, NULL},
    {"hint", "", "a little more about the next step", 0, 0, NEEDS_ANY_GAME, run_hint, NULL},
    {"par", "", "the fewest steps there can be; free", 0, 0, NEEDS_GAME, run_par, NULL},
    {"giveup", "", "end the game and see the review", 0, 1, NEEDS_ANY_GAME, run_giveup, NULL},
    {"rung", "N", "in a clued ladder, go to a blank rung", 1, 1, NEEDS_ANY_GAME, run_rung, NULL},
    {"practise", "[N]", "after a game, play on from step N", 0, 1, NEEDS_GAME, run_practise, NULL},
    {"hunt", "", "after a win at par, find the other shortest ladders", 0, 0, NEEDS_GAME, run_hunt,
     NULL},
};

const command_group play_commands = {"Commands for playing", commands, ARRAY_LENGTH(commands)};
