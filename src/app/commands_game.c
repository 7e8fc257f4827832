/* The commands that choose a game, and those that stand apart from any. */
#include "config.h"

#include "app/commands.h"

#include "app/begin.h"
#include "app/resume.h"
#include "game/review.h"

enum { SENSES_SHOWN = 6 };

static void report(app *state, beginning begun, const failure *why)
{
    if (begun != BEGUN)
        app_refuse(state, "%s", why->message);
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

static void run_new(app *state, char **arguments)
{
    failure why;
    puzzle_request before = state->options.request;
    if (*arguments)
        state->options.request = (puzzle_request){0};
    bool understood = read_request(arguments, &state->options.request, &why);
    beginning begun = understood ? begin_new(state, &why) : BEGIN_BAD_INPUT;
    if (begun != BEGUN)
        state->options.request = before;
    report(state, begun, &why);
}

static void run_next(app *state, char **arguments)
{
    (void)arguments;
    failure why;
    report(state, begin_next(state, &why), &why);
}

static void run_play(app *state, char **arguments)
{
    failure why;
    const board *explored = state->explored;
    if (arguments[0] && !arguments[1])
        app_refuse(state, "Type it as :play START GOAL");
    else if (arguments[0])
        report(state, begin_pair(state, arguments[0], arguments[1], &why), &why);
    else if (state->play && explored)
        app_explore(state, NULL);
    else if (state->play)
        app_show(state, VIEW_PLAY);
    else
        report(state, begin_new(state, &why), &why);
}

static void run_daily(app *state, char **arguments)
{
    failure why;
    date day = moment_now().day;
    if (arguments[0] && !date_parse(arguments[0], &day))
        app_refuse(state, "'%.40s' is not a date that exists, written as YYYY-MM-DD.",
                   arguments[0]);
    else
        report(state, begin_daily(state, day, &why), &why);
}

static record tally_of(app *state)
{
    return archive_tally(state->folder, moment_now().day, &state->notices);
}

static void run_classic(app *state, char **arguments)
{
    failure why;
    if (arguments[0]) {
        report(state, begin_classic(state, arguments[0], &why), &why);
        return;
    }
    record tally = tally_of(state);
    buffer_add(app_reply(state, REPLY_PAGE),
               "Carroll's puzzles\n:classic N plays one. Figures are steps.\n");
    record_describe_classics(&tally, &state->reply_text);
}

static void run_resume(app *state, char **arguments)
{
    uint64_t number;
    if (arguments[0]) {
        if (!number_parse(arguments[0], 1, INT32_MAX, &number) ||
            !resume_numbered(state, (size_t)number))
            app_refuse(state, "Game '%.20s' cannot be resumed. :resume lists them.", arguments[0]);
        return;
    }
    buffer_add(app_reply(state, REPLY_PAGE), "Unfinished games\n:resume N takes one up.");
    if (resume_list(state, &state->reply_text) == 0)
        app_refuse(state, "There is no other unfinished game.");
}

static bool is_an_end_of(const board *puzzle, const char *text)
{
    word_form word;
    if (!text || word_parse(text, strlen(text), &word) != WORD_OK)
        return false;
    word_id id = dictionary_find(puzzle->words, &word);
    return id == puzzle->start || id == puzzle->goal;
}

/* Exploring hides nothing, so it must not be a back door to the game in hand. */
static void explore(app *state, const char *start, const char *goal)
{
    failure why;
    const game *play = state->play;
    if (play && game_has_secrets(play) &&
        (is_an_end_of(play->puzzle, start) || is_an_end_of(play->puzzle, goal)))
        app_refuse(state, "That would give your game away. :tree explores it without doing so, "
                          "and :reveal shows everything.");
    else
        report(state, begin_exploring(state, start, goal, &why), &why);
}

static void run_explore(app *state, char **arguments)
{
    explore(state, arguments[0], arguments[1]);
}

static void run_goal(app *state, char **arguments)
{
    if (!state->explored) {
        app_refuse(state, "A game keeps its goal. :play START GOAL starts another.");
        return;
    }
    view_id view = state->view;
    explore(state, board_name(state->explored, tree_root(app_tree(state)->growth)).text,
            arguments[0]);
    state->view = view;
}

static void run_define(app *state, char **arguments)
{
    const board *puzzle = app_board(state);
    word_id here = state->view == VIEW_TREE ? tree_selected(app_tree(state)->growth)
                   : app_game(state)        ? game_current(state->play)
                                            : puzzle->start;
    word_form word;
    failure why = state->no_meanings;
    if (!state->meanings ||
        !word_read(arguments[0] ? arguments[0] : dictionary_text(puzzle->words, here), &word,
                   &why)) {
        app_refuse(state, "%s", why.message);
        return;
    }
    buffer_printf(app_reply(state, REPLY_PAGE), "%s\n", text_upper(word.text).text);
    if (!definitions_describe(state->meanings, word.text, SENSES_SHOWN, &state->reply_text))
        app_refuse(state, "There is no definition of %s.", text_upper(word.text).text);
}

static void run_share(app *state, char **arguments)
{
    (void)arguments;
    if (!state->play->decided) {
        app_refuse(state, "There is no result to share until the game ends.");
        return;
    }
    buffer_truncate(&state->shared, 0);
    review_share(state->play, &state->shared);
    buffer_printf(app_reply(state, REPLY_PAGE),
                  "Your result, to share\n%s\n\n(■ nearer  ▣ sideways  □ away)",
                  buffer_text(&state->shared));
}

static void run_stats(app *state, char **arguments)
{
    (void)arguments;
    record tally = tally_of(state);
    buffer_add(app_reply(state, REPLY_PAGE), "Your record\n");
    record_describe(&tally, &state->reply_text);
}

static void run_help(app *state, char **arguments)
{
    (void)arguments;
    commands_describe(app_reply(state, REPLY_HELP));
}

static void run_quit(app *state, char **arguments)
{
    (void)arguments;
    state->done = true;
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
