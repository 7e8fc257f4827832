#include "config.h"

#include "app/commands/commands.h"

#include "app/app.h"
#include "app/contest.h"
#include "app/reply.h"
#include "app/views/playback.h"
#include "lists/items.h"
#include "puzzle/sources/lessons.h"
#include "series/catalogue.h"
#include "text/nearest.h"

#include <strings.h>

enum { MOST_ARGUMENTS = 10 };

static const command_group *const groups[] = {&play_commands, &tree_commands, &ladder_commands,
                                              &game_commands, &menu_commands, &telling_commands};

/* The commands of all groups in turn, then NULL. */
static const command *command_at(size_t index)
{
    for (size_t i = 0; i < ARRAY_LENGTH(groups); i++) {
        if (index < groups[i]->count)
            return &groups[i]->commands[index];
        index -= groups[i]->count;
    }
    return NULL;
}

const command *commands_find(const char *name)
{
    if (strcasecmp(name, "q") == 0)
        name = "quit";
    if (strcasecmp(name, "practice") == 0)
        name = "practise";
    const command *each;
    for (size_t i = 0; (each = command_at(i)) && strcasecmp(each->name, name) != 0; i++)
        continue;
    return each;
}

static void refuse_unknown(struct app *app, const char *name)
{
    nearest near = {.typed = name};
    for (size_t i = 0; command_at(i); i++)
        nearest_offer(&near, command_at(i)->name);
    reply_refuse(&app->reply, _("There is no command '%.80s'."), name);
    buffer_sentence(&app->reply.text, near.best ? _("Did you mean :%s?") : _(":%s lists them."),
                    near.best ? near.best : "commands");
}

static bool is_in(const command_group *group, const command *asked)
{
    for (size_t i = 0; i < group->count; i++)
        if (asked == &group->commands[i])
            return true;
    return false;
}

/* A run allows no help, and can be left only by ending it. */
static bool is_barred(const struct app *app, const command *asked)
{
    static const char *const endings[] = {"menu", "back", "rush"};
    for (size_t i = 0; i < ARRAY_LENGTH(endings); i++)
        if (strcmp(asked->name, endings[i]) == 0)
            return false;
    return series_is_running(app_game(app)) && !is_in(&telling_commands, asked) &&
           (!is_in(&play_commands, asked) || strcmp(asked->name, "hint") == 0);
}

static void run_words(struct app *app, char **words, unsigned arguments)
{
    const command *asked = commands_find(words[0]);
    if (!asked)
        refuse_unknown(app, words[0]);
    else if (arguments < asked->least || arguments > asked->most)
        reply_refuse(&app->reply, _("Type it as :%s%s%s"), asked->name,
                     *asked->arguments ? " " : "", asked->arguments);
    else if (is_barred(app, asked))
        reply_refuse(&app->reply, strcmp(asked->name, "hint") == 0 || asked->needs == NEEDS_BOARD
                                      ? _("There is no help in a rush. ! skips the puzzle.")
                                      : _("Not during a rush. :menu ends it."));
    else if (asked->needs == NEEDS_BOARD && !app_board(app))
        reply_refuse(&app->reply, _(":%s is for a game, or for :explore START GOAL."), asked->name);
    else if ((asked->needs == NEEDS_BOARD || asked->needs == NEEDS_GAME) && app_game(app) &&
             !app_game(app)->kind->has_search)
        reply_refuse(&app->reply, _("This game has fixed rungs, so there is no :%s."), asked->name);
    else if (asked->needs >= NEEDS_GAME && !app_game(app))
        reply_refuse(&app->reply,
                     app->profile.game ? _(":%s is for a game. :play goes back to yours.")
                                       : _(":%s is for a game. :new starts one."),
                     asked->name);
    else
        asked->run(app, words + 1);
}

void commands_run(struct app *app, const char *line)
{
    /* The line may belong to a menu or to the reply, so it is copied before anything changes. */
    reply_clear(&app->reply);
    if (strlen(line) > COMMAND_LINE_LIMIT) {
        reply_refuse(&app->reply, _("That line is too long: the limit is 4 KiB."));
        return;
    }
    char *copy = memory_copy_text(line + strspn(line, " \t:"));
    buffer_truncate(&app->reply.command, 0);
    buffer_add(&app->reply.command, copy);
    char *words[MOST_ARGUMENTS + 3] = {0};
    unsigned count = 0;
    char *rest;
    for (char *word = strtok_r(copy, " \t", &rest); word && count <= MOST_ARGUMENTS + 1;
         word = strtok_r(NULL, " \t", &rest))
        words[count++] = word;
    if (count > 0 && (!contest_keep_up(app) || commands_find(words[0]) == commands_find("quit")))
        run_words(app, words, count - 1);
    contest_keep_up(app);
    playback_work(app);
    free(copy);
}

void commands_ask_for_arguments(struct app *app, const char *question, const char *name)
{
    buffer_add(reply_as(&app->reply, REPLY_REQUEST), question);
    buffer_truncate(&app->reply.command, 0);
    buffer_add(&app->reply.command, name);
}

void commands_supply(struct app *app, const char *arguments)
{
    span rest = span_of_text(arguments);
    if (items_count(rest) == 0)
        rest = span_of_text(lessons_example(app->settings.rules.writing.language));
    for (span item; !span_is_empty(item = items_take(&rest));)
        buffer_printf(&app->reply.command, " %.*s", (int)span_size(item), item.start);
    commands_run(app, buffer_text(&app->reply.command));
}

void commands_answer(struct app *app, bool yes)
{
    app->reply.agreed = yes;
    commands_run(app, yes ? buffer_text(&app->reply.command) : "");
    app->reply.agreed = false;
}

static void offer(const char *choice, size_t size, const char *typed, buffer *out)
{
    if (strlen(typed) <= size && strncasecmp(choice, typed, strlen(typed)) == 0)
        buffer_printf(out, "%.*s ", (int)size, choice);
}

void commands_complete(const char *line, buffer *out)
{
    line += strspn(line, " :");
    const char *space = strrchr(line, ' ');
    const command *each;
    for (size_t i = 0; (each = command_at(i)); i++) {
        size_t size = strlen(each->name);
        if (!space)
            offer(each->name, size, line, out);
        if (!space || !each->choices || strncasecmp(line, each->name, size) != 0 ||
            line[size] != ' ')
            continue;
        for (const char *choice = each->choices; *choice; choice += strspn(choice, " ")) {
            offer(choice, strcspn(choice, " "), space + 1, out);
            choice += strcspn(choice, " ");
        }
    }
}

static bool is_of_use(const struct app *app, const command *each)
{
    const struct game *game = app_game(app);
    if (each->needs == NEEDS_NOTHING || is_barred(app, each))
        return each->needs == NEEDS_NOTHING;
    return game ? game->kind->has_search || each->needs == NEEDS_ANY_GAME
                : each->needs == NEEDS_BOARD && app_board(app);
}

void commands_describe(const struct app *app, bool all, buffer *out)
{
    static const command_group *const of_view[] = {[VIEW_PLAY] = &play_commands,
                                                   [VIEW_TREE] = &tree_commands,
                                                   [VIEW_LADDERS] = &ladder_commands,
                                                   [VIEW_REVIEW] = &play_commands,
                                                   [VIEW_MENU] = &menu_commands};
    const char *gap = "";
    for (size_t i = 0; i < ARRAY_LENGTH(groups); i++) {
        const char *title = groups[i]->title;
        bool is_near = groups[i] == of_view[app->views.current] || groups[i] == &telling_commands;
        for (const command *each = groups[i]->commands;
             each < groups[i]->commands + groups[i]->count; each++) {
            if (!all && !(is_near && is_of_use(app, each)))
                continue;
            if (title)
                buffer_printf(out, "%s%s", gap, _(title));
            buffer_printf(out, "\n:%s %s\t%s", each->name, each->arguments, _(each->summary));
            title = NULL;
            gap = "\n\n";
        }
    }
}

word_id commands_word_named(struct app *app, const char *text, word_id otherwise)
{
    if (!text)
        return otherwise;
    word_form word;
    failure why;
    const dictionary *words = app_board(app)->words;
    if (!dictionary_read(words, text, &word, &why)) {
        reply_refuse(&app->reply, "%s", why.message);
        return WORD_NONE;
    }

    word_id found = dictionary_find(words, &word);
    if (found == WORD_NONE)
        verdict_refuse(app_board(app), word.text, verdict_of_absence(words, &word),
                       reply_as(&app->reply, REPLY_REFUSAL));
    return found;
}
