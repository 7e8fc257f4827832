/* What the commands share: from the command line to a word list, and to a board. */
#include "config.h"

#include "cli/cli.h"
#include "puzzle/explain.h"
#include "puzzle/loading.h"
#include "ui/meter.h"
#include "ui/output.h"
#include "words/unfit.h"

static word_table *load(const invocation *call, const struct rules *rules, size_t only_length,
                        failure *why)
{
    buffer note = {0};
    word_table *table = loading_table(rules, only_length, call->watcher, &note, why);
    meter_clear(call->watcher);
    if (table)
        cli_tell(&note);
    buffer_free(&note);
    return table;
}

word_table *cli_load(const invocation *call, size_t only_length)
{
    failure why;
    word_table *table = load(call, &call->settings.rules, only_length, &why);
    if (!table)
        cli_fail(&why);
    return table;
}

struct board *cli_new_board(const invocation *call, const struct rules *rules, size_t only_length,
                            failure *why)
{
    word_table *table = load(call, rules, only_length, why);
    return table ? board_new(table, rules) : NULL;
}

void cli_note_unlisted_ends(const struct board *board, const char *place)
{
    buffer note = {0};
    explain_unlisted_ends(board, &note);
    if (note.size > 0)
        output_note("%s%s%s", place ? place : "", place ? ": " : "", buffer_text(&note));
    buffer_free(&note);
}

bool cli_read_problem(const invocation *call, struct rules *rules, problem *found)
{
    const char *path = options_value(call->line, "problem");
    failure why;
    failure_write(
        &why, _("--problem gives the start, the goal and the list, so it cannot go with others"));
    if (call->arguments[0] || options_value(call->line, "dict") ||
        options_value(call->line, "words") || options_value(call->line, "batch") ||
        options_value(call->line, "frequencies") ||
        !problem_read(path, rules->encoding, found, &why) ||
        !rules_set(rules, "dict", path, &why)) {
        cli_fail(&why);
        return false;
    }
    unfit_mark(found->table, rules->family);
    rules->strict = options_value(call->line, "strict") || found->goal_must_be_listed;
    return true;
}

struct board *cli_set_board(invocation *call)
{
    const char *start = call->arguments[0], *goal = start ? call->arguments[1] : NULL;
    problem given = {0};
    failure why;
    if (options_value(call->line, "problem")) {
        if (!cli_read_problem(call, &call->settings.rules, &given))
            return NULL;
        start = given.start.text;
        goal = given.goal.text;
    } else if (!word_read(start, &given.start, &why)) {
        cli_fail(&why);
        return NULL;
    }
    word_table *table = given.table ? given.table : cli_load(call, given.start.length);
    if (!table)
        return NULL;
    struct board *board = board_new(table, &call->settings.rules);
    if (!board_set_ends(board, start, goal, &why)) {
        cli_fail(&why);
        cli_free_board(board);
        return NULL;
    }
    board_search_ahead(board, call->watcher);
    meter_clear(call->watcher);
    if (!given.table)
        cli_note_unlisted_ends(board, NULL);
    return board;
}

void cli_free_board(struct board *board)
{
    word_table *table = board ? (word_table *)board->words->table : NULL;
    board_free(board);
    word_table_free(table);
}

int cli_explain_no_ladder(struct board *board)
{
    buffer reason = {0};
    explain_no_ladder(board, &reason);
    output_aside(buffer_text(&reason), GLYPHS_UNICODE);
    buffer_free(&reason);
    return STATUS_NO;
}
