/* The commands that choose a game, and those that stand apart from any. */
#include "config.h"

#include "app/commands.h"

#include "app/begin.h"
#include "app/resume.h"
#include "game/review.h"

enum { SENSES_SHOWN = 6 };

static void report(struct app *app, beginning begun, const failure *why)
{
    if (begun != BEGUN)
        app_refuse(app, "%s", why->message);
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
        else if (strcmp(word, "unique") == 0)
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
    beginning begun = understood ? begin_new(app, &why) : BEGIN_BAD_INPUT;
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

static void run_play(struct app *app, char **arguments)
{
    failure why;
    const struct board *explored = app->explored;
    if (arguments[0] && !arguments[1])
        app_refuse(app, "Type it as :play START GOAL");
    else if (arguments[0])
        report(app, begin_pair(app, arguments[0], arguments[1], &why), &why);
    else if (app->game && explored)
        app_explore(app, NULL);
    else if (app->game)
        app_show(app, VIEW_PLAY);
    else
        report(app, begin_new(app, &why), &why);
}

static void run_daily(struct app *app, char **arguments)
{
    failure why;
    date day = moment_now().day;
    if (arguments[0] && !date_parse(arguments[0], &day))
        app_refuse(app, "'%.40s' is not a date that exists, written as YYYY-MM-DD.", arguments[0]);
    else
        report(app, begin_daily(app, day, &why), &why);
}

static record tally_of(struct app *app)
{
    return archive_tally(app->folder, moment_now().day, &app->notices);
}

static void run_classic(struct app *app, char **arguments)
{
    failure why;
    if (arguments[0]) {
        report(app, begin_classic(app, arguments[0], &why), &why);
        return;
    }
    record tally = tally_of(app);
    buffer_add(app_reply(app, REPLY_PAGE),
               "Carroll's puzzles\n:classic N plays one. Figures are steps.\n");
    record_describe_classics(&tally, &app->reply_text);
}

static void run_resume(struct app *app, char **arguments)
{
    uint64_t number;
    if (arguments[0]) {
        if (!number_parse(arguments[0], 1, INT32_MAX, &number) ||
            !resume_numbered(app, (size_t)number))
            app_refuse(app, "Game '%.20s' cannot be resumed. :resume lists them.", arguments[0]);
        return;
    }
    buffer_add(app_reply(app, REPLY_PAGE), "Unfinished games\n:resume N takes one up.");
    if (resume_list(app, &app->reply_text) == 0)
        app_refuse(app, "There is no other unfinished game.");
}

static bool is_an_end_of(const struct board *board, const char *text)
{
    word_form word;
    if (!text || word_parse(text, strlen(text), &word) != WORD_OK)
        return false;
    word_id id = dictionary_find(board->words, &word);
    return id == board->start || id == board->goal;
}

/* Exploring hides nothing, so it must not be a back door to the game in hand. */
static void explore(struct app *app, const char *start, const char *goal)
{
    failure why;
    const struct game *game = app->game;
    if (game && game_has_secrets(game) &&
        (is_an_end_of(game->board, start) || is_an_end_of(game->board, goal)))
        app_refuse(app, "That would give your game away. :tree explores it without doing so, "
                        "and :reveal shows everything.");
    else
        report(app, begin_exploring(app, start, goal, &why), &why);
}

static void run_explore(struct app *app, char **arguments)
{
    explore(app, arguments[0], arguments[1]);
}

static void run_goal(struct app *app, char **arguments)
{
    if (!app->explored) {
        app_refuse(app, "A game keeps its goal. :play START GOAL starts another.");
        return;
    }
    view_id view = app->view;
    explore(app, board_name(app->explored, tree_root(app_tree(app)->tree)).text, arguments[0]);
    app->view = view;
}

static void run_define(struct app *app, char **arguments)
{
    const struct board *board = app_board(app);
    word_id here = app->view == VIEW_TREE ? tree_selected(app_tree(app)->tree)
                   : app_game(app)        ? game_current(app->game)
                                          : board->start;
    word_form word;
    failure why = app->no_meanings;
    if (!app->meanings ||
        !word_read(arguments[0] ? arguments[0] : dictionary_text(board->words, here), &word,
                   &why)) {
        app_refuse(app, "%s", why.message);
        return;
    }
    buffer_printf(app_reply(app, REPLY_PAGE), "%s\n", text_upper(word.text).text);
    if (!definitions_describe(app->meanings, word.text, SENSES_SHOWN, &app->reply_text))
        app_refuse(app, "There is no definition of %s.", text_upper(word.text).text);
}

static void run_share(struct app *app, char **arguments)
{
    (void)arguments;
    if (!app->game->decided) {
        app_refuse(app, "There is no result to share until the game ends.");
        return;
    }
    buffer_truncate(&app->shared, 0);
    review_share(app->game, &app->shared);
    buffer_printf(app_reply(app, REPLY_PAGE),
                  "Your result, to share\n%s\n\n(■ nearer  ▣ sideways  □ away)",
                  buffer_text(&app->shared));
}

static void run_stats(struct app *app, char **arguments)
{
    (void)arguments;
    record tally = tally_of(app);
    buffer_add(app_reply(app, REPLY_PAGE), "Your record\n");
    record_describe(&tally, &app->reply_text);
}

static void run_help(struct app *app, char **arguments)
{
    (void)arguments;
    commands_describe(app_reply(app, REPLY_HELP));
}

static void run_quit(struct app *app, char **arguments)
{
    (void)arguments;
    app->done = true;
}

static const command commands[] = {
    {"new", "[KIND]", "a new puzzle; KIND is like 5, hard, or letters 5 par 6", 0, 8, false,
     run_new, "easy medium hard letters par unique"},
    {"next", "", "the next classic after a classic, else a new puzzle", 0, 0, false, run_next,
     NULL},
    {"daily", "[DATE]", "today's puzzle, or that of YYYY-MM-DD", 0, 1, false, run_daily, NULL},
    {"classic", "[N]", "list Carroll's puzzles, or play one", 0, 1, false, run_classic, NULL},
    {"play", "[START GOAL]", "play your own pair, or go back to the game", 0, 2, false, run_play,
     NULL},
    {"resume", "[N]", "list your unfinished games, or take one up", 0, 1, false, run_resume, NULL},
    {"explore", "START [GOAL]", "look at a search, with no game", 1, 2, false, run_explore, NULL},
    {"goal", "WORD", "give the exploration a goal", 1, 1, false, run_goal, NULL},
    {"define", "[WORD]", "what a word means", 0, 1, false, run_define, NULL},
    {"share", "", "your result, with no spoiler", 0, 0, true, run_share, NULL},
    {"stats", "", "your record", 0, 0, false, run_stats, NULL},
    {"help", "", "this help", 0, 1, false, run_help, NULL},
    {"quit", "", "leave; the game is saved", 0, 0, false, run_quit, NULL},
};

const command_group game_commands = {"Other commands", commands, ARRAY_LENGTH(commands)};
