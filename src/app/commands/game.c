/* The commands that choose a game or an exploration. */
#include "config.h"

#include "app/commands/commands.h"
#include "app/reply.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/pack.h"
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
static bool read_request(char **arguments, puzzle_request *request, failure *why)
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
            value = "yes";
        else if (*arguments)
            value = *arguments++;
        else
            return FAIL(why, "'%.40s' is no kind of puzzle. Try :new 5 hard, or :new par 6.", word);
        if (!settings_set_request(request, name, value, why))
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
    bool understood = read_request(arguments, &app->settings.request, &why);
    beginning begun = understood ? begin_new(app, false, &why) : BEGIN_BAD_INPUT;
    if (begun != BEGUN)
        app->settings.request = before;
    report(app, begun, &why);
}

static void run_next(struct app *app, char **arguments)
{
    (void)arguments;
    failure why;
    const struct game *game = app->profile.game;
    if (game && game->puzzle.source == &lesson_source && game->puzzle.number == LESSON_LAST)
        menus_open(app, "home", NULL);
    else
        report(app, begin_next(app, &why), &why);
}

static void run_clued(struct app *app, char **arguments)
{
    failure why;
    if (arguments[0] && !arguments[1])
        reply_refuse(&app->reply, "Type it as :clued, or :clued START GOAL");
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
    failure why = {"a pack cannot come from standard input here"};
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
    report(app, begin_game(app, lessons_puzzle(LESSON_FIRST), &why), &why);
}

static void run_play(struct app *app, char **arguments)
{
    failure why;
    const struct board *explored = app->views.explored;
    if (arguments[0] && !arguments[1])
        reply_refuse(&app->reply, "Type it as :play START GOAL");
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
        reply_refuse(&app->reply, "'%.40s' is not a date that exists, written as YYYY-MM-DD.",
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
        commands_show_record(app, "Carroll's puzzles\n:classic N plays one. Figures are steps.\n",
                             record_describe_classics);
}

static void list_parked(const parked_games *parked, buffer *out)
{
    buffer_add(out, "Unfinished games\n:resume N takes one up.");
    for (size_t i = 0; i < parked->count; i++) {
        const parked_game *game = &parked->games[i];
        buffer_printf(out, "\n%3zu  ", i + 1);
        if (game->readable) {
            buffer_printf(out, "%s  ", date_format(game->transcript.summary.began.day).text);
            puzzle_add_ends(&game->transcript.puzzle, out);
            buffer_add(out, "  ");
            puzzle_add_title(&game->transcript.puzzle, out);
        } else {
            buffer_printf(out, "%s %s", game->path, game->why.message);
        }
    }
}

static void run_resume(struct app *app, char **arguments)
{
    parked_games parked = parked_list(&app->profile);
    const parked_game *game = arguments[0] ? parked_find(&parked, arguments[0]) : NULL;
    if (!arguments[0] && parked.count == 0)
        reply_refuse(&app->reply, "There is no other unfinished game.");
    else if (!arguments[0])
        list_parked(&parked, reply_as(&app->reply, REPLY_PAGE));
    else if (!game)
        reply_refuse(&app->reply, "Game '%.20s' cannot be resumed. :resume lists them.",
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

static void run_goal(struct app *app, char **arguments)
{
    if (!app->views.explored) {
        reply_refuse(&app->reply, "A game keeps its goal. :play START GOAL starts another.");
        return;
    }
    view_id view = app->views.current;
    word_form root = word_split(board_text(app_board(app), tree_root(app_tree(app)->tree)));
    run_explore(app, (char *[]){root.text, arguments[0], NULL});
    if (app->reply.kind != REPLY_QUESTION)
        app->views.current = view;
}

static const command commands[] = {
    {"new", "[KIND]", "a new puzzle; KIND is like 5, hard, or letters 5 par 6", 0, 8, NEEDS_NOTHING,
     run_new, "easy medium hard letters par unique"},
    {"next", "", "the next puzzle of a pack, else a new one", 0, 0, NEEDS_NOTHING, run_next, NULL},
    {"daily", "[DATE]", "today's puzzle, or that of YYYY-MM-DD", 0, 1, NEEDS_NOTHING, run_daily,
     NULL},
    {"classic", "[N]", "list Carroll's puzzles, or play one", 0, 1, NEEDS_NOTHING, run_classic,
     NULL},
    {"clued", "[START GOAL]", "a ladder with a clue for each rung", 0, 2, NEEDS_NOTHING, run_clued,
     NULL},
    {"pack", "[NAME [N]]", "list the packs, or play from one", 0, 2, NEEDS_NOTHING, run_pack, NULL},
    {"learn", "", "learn to play, on two tiny puzzles", 0, 0, NEEDS_NOTHING, run_learn, NULL},
    {"play", "[START GOAL]", "play your own pair, or go back to the game", 0, 2, NEEDS_NOTHING,
     run_play, NULL},
    {"resume", "[N]", "list your unfinished games, or take one up", 0, 1, NEEDS_NOTHING, run_resume,
     NULL},
    {"explore", "START [GOAL]", "look at a search, with no game", 1, 2, NEEDS_NOTHING, run_explore,
     NULL},
    {"goal", "WORD", "give the exploration a goal", 1, 1, NEEDS_NOTHING, run_goal, NULL},
};

const command_group game_commands = {"Commands for choosing a game", commands,
                                     ARRAY_LENGTH(commands)};
