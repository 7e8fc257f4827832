/* The commands that hand over to a front end: play, daily, classic and explore. */
#include "config.h"

#include "app/contest.h"
#include "app/library.h"
#include "app/profile.h"
#include "app/reply.h"
#include "app/rival.h"
#include "cli/cli.h"
#include "puzzle/sources/pack.h"
#include "series/catalogue.h"
#include "store/save.h"
#include "ui/output.h"

#include "app/begin.h"
#include "app/menus/menus.h"
#include "app/resume.h"
#include "base/message.h"
#include "cli/stats.h"
#include "cli/supply.h"
#include "record/record_text.h"
#include "store/settings_file.h"
#include "ui/curses/screen.h"
#include "ui/locale.h"
#include "ui/meter.h"
#include "ui/plain/plain.h"
#include "ui/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

typedef beginning (*opener)(struct app *app, const invocation *call, failure *why);

static bool list_is_on_input(const struct rules *rules)
{
    return rules->dict && strcmp(rules->dict, "-") == 0;
}

/* The list has used up standard input, so the keys must come from the controlling terminal. */
static bool take_keys_from_terminal(failure *why)
{
    int terminal = open("/dev/tty", O_RDWR);
    if (terminal < 0 || dup2(terminal, STDIN_FILENO) < 0)
        return FAIL(why,
                    _("with the words on standard input the keys come from the terminal, and there "
                      "is none (%s)"),
                    strerror(errno));
    close(terminal);
    return true;
}

static beginning read_list_from_input(struct app *app, failure *why)
{
    return library_load(&app->library, &app->settings.rules, &app->reply.notices, why) &&
                   take_keys_from_terminal(why)
               ? BEGUN
               : BEGIN_BAD_INPUT;
}

static void say_farewell(const struct app *app, glyph_set glyphs)
{
    if (app->reply.troubles.size > 0)
        output_aside(buffer_text(&app->reply.troubles), glyphs);
    if (app->reply.shared.size > 0)
        output_line(buffer_text(&app->reply.shared), glyphs);
    if (profile_unfinished_game(&app->profile) && *save_path(app->profile.save) &&
        !app->profile.unsaved)
        output_aside(_("Your game is saved, and will be waiting next time."), glyphs);
}

static int run_front_end(struct app *app, glyph_set glyphs)
{
    if (app->settings.ascii)
        glyphs = GLYPHS_ASCII;
    app->views.has_braille = glyphs == GLYPHS_UNICODE;
    if (app->settings.plain || !screen_run(app, glyphs))
        return plain_run(app, glyphs) ? STATUS_OK : STATUS_ERROR;
    say_farewell(app, glyphs);
    return STATUS_OK;
}

/* A shared command has all of its rules, so of those in the settings only the safeguard stays. */
static void take_friends_rules(struct rules *rules)
{
    bool family = rules->family;
    rules_free(rules);
    *rules = (struct rules){.family = family};
}

static int run(const invocation *call, opener open_game)
{
    struct settings settings = {0};
    buffer problems = {0};
    failure why;
    locale_adopt();
    settings_file_load(&settings, &problems);
    if (options_value(call->line, "challenge"))
        take_friends_rules(&settings.rules);
    options_apply(call->line, &settings, &why);
    bool piped_list = list_is_on_input(&settings.rules);
    settings.no_clock = settings.no_clock || settings.plain || !isatty(STDOUT_FILENO) ||
                        !(piped_list || isatty(STDIN_FILENO));
    struct app *app = app_new(settings, piped_list || isatty(STDIN_FILENO), call->watcher);
    if (problems.size > 0)
        reply_trouble(&app->reply, "%s", buffer_text(&problems));
    buffer_free(&problems);

    beginning begun = piped_list ? read_list_from_input(app, &why) : BEGUN;
    if (begun == BEGUN)
        begun = open_game(app, call, &why);
    const char *challenge = options_value(call->line, "challenge");
    if (begun == BEGUN && challenge && app_game(app) && !app->run.is_on)
        rival_accept(app, challenge);

    /* An exploration may have begun with a question, which needs something behind it. */
    if (begun == BEGUN && !app_board(app) && app->views.current != VIEW_MENU)
        menus_open(app, "home", NULL);
    meter_clear(call->watcher);
    app->library.watcher = NULL;
    if (begun != BEGUN && app->reply.notices.size > 0)
        output_aside(buffer_text(&app->reply.notices), call->glyphs);

    int status = STATUS_NO;
    if (begun == BEGUN)
        status = run_front_end(app, call->glyphs);
    else if (begun == BEGIN_NO_PUZZLE)
        output_aside(why.message, call->glyphs);
    else
        status = cli_fail(&why);
    if (begun == BEGIN_BAD_INPUT && app->settings.files_named_in &&
        !options_value(call->line, "dict"))
        output_note(_("a word list is named in your settings file, %s"),
                    app->settings.files_named_in);
    app_free(app);
    signals_pass_on();
    return ferror(stderr) ? STATUS_ERROR : status;
}

static beginning open_pair(struct app *app, const invocation *call, failure *why)
{
    return begin_pair(app, call->arguments[0], call->arguments[1],
                      options_value(call->line, "clued"), why);
}

static beginning open_any(struct app *app, const invocation *call, failure *why)
{
    bool wants_new =
        call->named || options_first_in(call->line, FOR_LETTERS | FOR_DEALING | FOR_CLUED);
    if (!wants_new && resume_latest(app, options_first_in(call->line, FOR_RULES) != NULL))
        return BEGUN;
    bool is_bare = !wants_new && !options_first_in(call->line, FOR_RULES);
    if (is_bare && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && menus_open(app, "home", NULL))
        return BEGUN;
    return begin_new(app, options_value(call->line, "clued"), why);
}

static beginning open_pack(struct app *app, const invocation *call, failure *why)
{
    struct pack pack;
    bool is_piped = strcmp(options_value(call->line, "pack"), "-") == 0;
    bool is_read = supply_read_pack(call, &pack, reply_notice(&app->reply), why) &&
                   (!is_piped || take_keys_from_terminal(why));
    app->profile.recording = app->profile.recording || is_piped;
    beginning begun = is_read ? begin_pack(app, &pack, options_value(call->line, "number"), why)
                              : BEGIN_BAD_INPUT;
    pack_free(&pack);
    return begun;
}

static beginning open_contest(struct app *app, const invocation *call, failure *why)
{
    return contest_begin(app, options_value(call->line, "rush") ? &rush_series : &rated_series,
                         options_value(call->line, "challenge"), why);
}

/* These choose their own puzzles. */
static int play_contest(invocation *call, const option_form *contest)
{
    bool is_rush = strcmp(contest->name, "rush") == 0;
    for (size_t i = 0; i < call->line->option_count; i++) {
        const option_form *other = call->line->options[i].form;
        if (other != contest && !(other->set & (FOR_RULES | FOR_SCREEN)) &&
            strcmp(other->name, "seed") != 0 && !(is_rush && other->set == FOR_CHALLENGE))
            return cli_refuse(_("--%s cannot go with --%s"), contest->name, other->name);
    }
    if (call->arguments[0])
        return cli_refuse(_("--%s is for a new puzzle, so it cannot go with a start and a goal"),
                          contest->name);
    return run(call, open_contest);
}

int cli_play(invocation *call)
{
    if (options_first_in(call->line, FOR_CONTEST))
        return play_contest(call, options_first_in(call->line, FOR_CONTEST));
    if (options_value(call->line, "challenge") && !call->arguments[0] &&
        !options_value(call->line, "pack"))
        return cli_refuse(
            _("--challenge needs its puzzle too: give the whole command that your friend sent"));
    if (options_value(call->line, "pack") && options_value(call->line, "clued"))
        return cli_refuse(_("--%s is for a new puzzle, so it cannot go with --pack"), "clued");
    if (options_value(call->line, "pack"))
        return run(call, open_pack);
    if (options_value(call->line, "number"))
        return cli_refuse(_("play does not take --number, except to choose a puzzle of a --pack"));
    if (call->arguments[0] && !call->arguments[1])
        return cli_refuse(_("usage: %s"), PACKAGE " play [START GOAL]");
    const option_form *dealing =
        options_first_but(call->line, FOR_LETTERS | FOR_DEALING,
                          options_value(call->line, "clued") ? " difficulty par " : "");
    if (call->arguments[0] && dealing) {
        output_note(_("--%s is for a new puzzle, so it cannot go with a start and a goal"),
                    dealing->name);
        return STATUS_ERROR;
    }
    return run(call, call->arguments[0] ? open_pair : open_any);
}

static beginning open_daily(struct app *app, const invocation *call, failure *why)
{
    const char *text = options_value(call->line, "date");
    date day = moment_now().day;
    if (text && !date_parse(text, &day)) {
        failure_write(why, _("--date is a date that exists, written as YYYY-MM-DD, not '%.80s'"),
                      text);
        return BEGIN_BAD_INPUT;
    }
    beginning begun = begin_daily(app, day, why);
    if (options_first_but(call->line, FOR_RULES, " lang "))
        reply_say(&app->reply, _("The daily is always on the standard list and rules."));
    return begun;
}

int cli_daily(invocation *call)
{
    return run(call, open_daily);
}

static beginning open_classic(struct app *app, const invocation *call, failure *why)
{
    return begin_classic(app, call->arguments[0], why);
}

static void describe_classics(const struct record *record, buffer *out)
{
    record_describe_classics(record, out);
    buffer_add(buffer_new_line(out), _("The figures are steps. 'wordladder classic N' plays one."));
}

int cli_classic(invocation *call)
{
    return call->arguments[0] ? run(call, open_classic) : stats_print(call, describe_classics);
}

static beginning open_exploration(struct app *app, const invocation *call, failure *why)
{
    if (!call->given)
        return begin_exploring(app, call->arguments[0], call->arguments[1], why);
    rules_free(&app->settings.rules);
    app->settings.rules = rules_copy(&call->settings.rules);
    library_add(&app->library, &app->settings.rules, call->given->table);
    if (list_is_on_input(&app->settings.rules) && !take_keys_from_terminal(why))
        return BEGIN_BAD_INPUT;
    return begin_exploring(app, call->given->start.text, call->given->goal.text, why);
}

int cli_explore(invocation *call)
{
    bool has_problem = options_value(call->line, "problem");
    if (!has_problem && !call->arguments[0])
        return cli_refuse(_("usage: %s"), PACKAGE " explore START [GOAL]");
    if (options_value(call->line, "format"))
        return cli_print_trace(call);
    if (options_value(call->line, "layers"))
        return cli_refuse(_("--layers goes with --format trace or --format dot"));
    problem given;
    if (has_problem && !cli_read_problem(call, &call->settings.rules, &given))
        return STATUS_ERROR;
    call->given = has_problem ? &given : NULL;
    int status = run(call, open_exploration);
    call->given = NULL;
    return status;
}
