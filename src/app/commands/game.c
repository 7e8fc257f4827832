/* The commands that choose a game or an exploration. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/contest.h"
#include "app/reply.h"
#include "game/secrets.h"
#include "puzzle/explain.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/pack.h"
#include "series/catalogue.h"
#include "store/settings.h"

#include "app/begin.h"
#include "app/menus/menus.h"
#include "app/parked.h"
#include "app/resume.h"
#include "puzzle/sources/lessons.h"
#include "record/record_text.h"

#include <strings.h>

static void report(struct app *app, beginning begun, const failure *why)
{
    if (begun != BEGUN)
        reply_refuse(&app->reply, "%s", why->message);
}

/* Reads "5 hard", "letters 5 par 6" or "--letters 5". */
static bool read_request(char **arguments, struct settings *settings, failure *why)
{
    while (*arguments) {
        const char *word = *arguments + strspn(*arguments, "-");
        const char *name = word, *value = word;
        arguments++;
        difficulty level;
        if (*word >= '0' && *word <= '9')
            name = "letters";
        else if (difficulty_parse(word, &level))
            name = "difficulty";
        else if (strcasecmp(word, "unique") == 0)
            name = "unique", value = "yes";
        else if (*arguments && (strcmp(word, "letters") == 0 || strcmp(word, "par") == 0 ||
                                strcmp(word, "rating") == 0 || strcmp(word, "difficulty") == 0))
            value = *arguments++;
        else
            return FAIL(why,
                        _("'%.40s' is no kind of puzzle. Try :new 5 hard, :new par 6 or, for your "
                          "own pair, :play START GOAL."),
                        word);
        if (!settings_set(settings, name, value, why))
            return false;
    }
    return true;
}

static void run_new(struct app *app, char **arguments)
{
    failure why;
    puzzle_request before = app->settings.request;
    if (*arguments)
        app->settings.request = (puzzle_request){0};
    bool understood = read_request(arguments, &app->settings, &why);
    beginning begun = understood ? begin_new(app, false, &why) : BEGIN_BAD_INPUT;
    if (begun != BEGUN)
        app->settings.request = before;
    report(app, begun, &why);
}

static void run_next(struct app *app, char **arguments)
{
    (void)arguments;
    failure why;
    report(app, begin_next(app, &why), &why);
}

static void run_rated(struct app *app, char **arguments)
{
    (void)arguments;
    failure why;
    report(app, contest_begin(app, &rated_series, NULL, &why), &why);
}

static void run_rush(struct app *app, char **arguments)
{
    (void)arguments;
    failure why;
    report(app, contest_begin(app, &rush_series, NULL, &why), &why);
}

static void run_retry(struct app *app, char **arguments)
{
    (void)arguments;
    failure why;
    if (secrets_cost_of_answer(app_game(app)) == COST_STAR)
        report(app, begin_retry(app, &why), &why);
    else
        reply_refuse(&app->reply,
                     _("A try for par follows a win over par, until you have seen the answers."));
}

static void run_clued(struct app *app, char **arguments)
{
    failure why;
    if (arguments[0] && !arguments[1])
        reply_refuse(&app->reply, _("Type it as :clued, or :clued START GOAL"));
    else
        report(app,
               arguments[0] ? begin_pair(app, arguments[0], arguments[1], true, &why)
                            : begin_new(app, true, &why),
               &why);
}

static void run_pack(struct app *app, char **arguments)
{
    if (!arguments[0]) {
        menus_open(app, "packs", NULL);
        return;
    }
    struct pack pack = {0};
    failure why;
    failure_write(&why, _("a pack cannot come from standard input here"));
    bool is_read =
        strcmp(arguments[0], "-") != 0 &&
        pack_load(&pack, arguments[0], app->settings.rules.encoding, &app->reply.notices, &why);
    report(app, is_read ? begin_pack(app, &pack, arguments[1], &why) : BEGIN_BAD_INPUT, &why);
    pack_free(&pack);
}

static void run_learn(struct app *app, char **arguments)
{
    (void)arguments;
    failure why;
    report(
        app,
        begin_game(app, lessons_puzzle(app->settings.rules.writing.language, LESSON_FIRST), &why),
        &why);
}

static void run_play(struct app *app, char **arguments)
{
    failure why;
    const struct board *explored = app->views.explored;
    if (arguments[0] && !arguments[1])
        reply_refuse(&app->reply, _("Type it as :play START GOAL"));
    else if (arguments[0])
        report(app, begin_pair(app, arguments[0], arguments[1], false, &why), &why);
    else if (app->profile.game && explored)
        app_explore(app, NULL);
    else if (app->profile.game)
        app_show(app, VIEW_PLAY);
    else
        report(app, begin_new(app, false, &why), &why);
}

static void run_daily(struct app *app, char **arguments)
{
    failure why;
    date day = moment_now().day;
    if (arguments[0] && !date_parse(arguments[0], &day))
        reply_refuse(&app->reply, _("'%.40s' is not a date that exists, written as YYYY-MM-DD."),
                     arguments[0]);
    else
        report(app, begin_daily(app, day, &why), &why);
}

static void run_classic(struct app *app, char **arguments)
{
    failure why;
    if (arguments[0])
        report(app, begin_classic(app, arguments[0], &why), &why);
    else if (app->is_spoken)
        menus_open(app, "packs", "classics");
    else
        commands_show_record(app,
                             _("Carroll's puzzles\n:classic N plays one. Figures are steps.\n"),
                             record_describe_classics);
}

static void list_parked(const parked_games *parked, buffer *out)
{
    buffer_add(out, _("Unfinished games\n:resume N takes one up."));
    for (size_t i = 0; i < parked->count; i++) {
        const parked_game *game = &parked->games[i];
        buffer_printf(out, "\n%3zu  ", i + 1);
        if (game->readable) {
            buffer_printf(out, "%s  ", date_format(game->transcript.summary.began.day).text);
            puzzle_add_ends(&game->transcript.puzzle, out);
            buffer_add(out, "  ");
            puzzle_add_title(&game->transcript.puzzle, out);
        } else {
            buffer_printf(out, "%s: %s", game->path, game->why.message);
        }
    }
}

static void run_resume(struct app *app, char **arguments)
{
    parked_games parked = parked_list(&app->profile);
    const parked_game *game = arguments[0] ? parked_find(&parked, arguments[0]) : NULL;
    if (!arguments[0] && parked.count == 0)
        reply_refuse(&app->reply, _("There is no other unfinished game."));
    else if (!arguments[0])
        list_parked(&parked, reply_as(&app->reply, REPLY_PAGE));
    else if (!game)
        reply_refuse(&app->reply, _("Game '%.20s' cannot be resumed. :resume lists them."),
                     arguments[0]);
    else if (!resume_file(app, game->path))
        reply_as(&app->reply, REPLY_REFUSAL);
    parked_free(&parked);
}

static void run_explore(struct app *app, char **arguments)
{
    failure why;
    report(app, begin_exploring(app, arguments[0], arguments[1], &why), &why);
}

static void run_larger(struct app *app, char **arguments)
{
    (void)arguments;
    const struct board *board = app->views.explored;
    if (!board || !explain_has_larger_list(board)) {
        reply_refuse(
            &app->reply,
            _("That is for an exploration on a built-in list, where there is a larger one."));
        return;
    }
    word_form start = word_split(board_text(board, board->start)),
              goal = word_split(board_text(board, board->goal));
    list_size usual = app->settings.rules.size;
    view_id view = app->views.current;
    app->settings.rules.size = LIST_LARGE;
    run_explore(app, (char *[]){start.text, goal.text, NULL});
    app->settings.rules.size = usual;
    buffer_truncate(&app->reply.command, 0);
    buffer_add(&app->reply.command, "larger");
    if (app->reply.kind != REPLY_QUESTION)
        app->views.current = view;
}

static void run_goal(struct app *app, char **arguments)
{
    if (!app->views.explored) {
        reply_refuse(&app->reply, _("A game keeps its goal. :play START GOAL starts another."));
        return;
    }
    view_id view = app->views.current;
    word_form root = word_split(board_text(app_board(app), tree_root(app_tree(app)->tree)));
    run_explore(app, (char *[]){root.text, arguments[0], NULL});
    if (app->reply.kind != REPLY_QUESTION)
        app->views.current = view;
}

static const command commands[] = {
    {"new", "[KIND]", N_("a new puzzle; KIND is like 5, hard, or letters 5 par 6"), 0, 8,
     NEEDS_NOTHING, run_new, "easy medium hard letters par unique"},
    {"next", "", N_("the next puzzle of a pack, else a new one"), 0, 0, NEEDS_NOTHING, run_next,
     NULL},
    {"retry", "", N_("after a win over par, try for par"), 0, 0, NEEDS_GAME, run_retry, NULL},
    {"daily", "[DATE]", N_("today's puzzle, or that of YYYY-MM-DD"), 0, 1, NEEDS_NOTHING, run_daily,
     NULL},
    {"rated", "", N_("a puzzle at your own rating"), 0, 0, NEEDS_NOTHING, run_rated, NULL},
    {"rush", "", N_("three minutes of puzzles that grow harder"), 0, 0, NEEDS_NOTHING, run_rush,
     NULL},
    {"classic", "[N]", N_("list Carroll's puzzles, or play one"), 0, 1, NEEDS_NOTHING, run_classic,
     NULL},
    {"clued", "[START GOAL]", N_("a ladder with a clue for each rung"), 0, 2, NEEDS_NOTHING,
     run_clued, NULL},
    {"pack", "[NAME [N]]", N_("list the packs, or play from one"), 0, 2, NEEDS_NOTHING, run_pack,
     NULL},
    {"learn", "", N_("learn to play, on two tiny puzzles"), 0, 0, NEEDS_NOTHING, run_learn, NULL},
    {"play", "[START GOAL]", N_("play your own pair, or go back to the game"), 0, 2, NEEDS_NOTHING,
     run_play, NULL},
    {"resume", "[N]", N_("list your unfinished games, or take one up"), 0, 1, NEEDS_NOTHING,
     run_resume, NULL},
    {"explore", "START [GOAL]", N_("look at a search, with no game"), 1, 2, NEEDS_NOTHING,
     run_explore, NULL},
    {"larger", "", N_("explore the same pair on the large list"), 0, 0, NEEDS_BOARD, run_larger,
     NULL},
    {"goal", "WORD", N_("give the exploration a goal"), 1, 1, NEEDS_NOTHING, run_goal, NULL},
};

const command_group game_commands = {N_("Commands for choosing a game"), commands,
                                     ARRAY_LENGTH(commands)};
