#include "config.h"

#include "cli/answers.h"

/* The ways to ask, of which only one may be used. A format's name is the value of --format. */
static const struct {
    const char *name;
    bool is_format;
} kinds[] = {
    [ANSWER_LADDERS] = {"text", true},   [ANSWER_STEPS] = {"steps", false},
    [ANSWER_LENGTH] = {"length", false}, [ANSWER_COUNT] = {"count", false},
    [ANSWER_JSON] = {"json", true},      [ANSWER_TREE] = {"tree", true},
    [ANSWER_DOT] = {"dot", true},        [ANSWER_MAP] = {"map", true},
};

static bool read_format(const char *format, answer_kind *kind, failure *why)
{
    for (size_t i = 0; i < ARRAY_LENGTH(kinds); i++) {
        if (kinds[i].is_format && strcmp(format, kinds[i].name) == 0) {
            *kind = (answer_kind)i;
            return true;
        }
    }
    return FAIL(why, "--format is text, json, tree, map or dot, not '%.80s'", format);
}

static bool read_question(const invocation *call, question *asked, failure *why)
{
    const command_line *line = call->line;
    const char *format = options_value(line, "format");
    *asked = (question){.all = options_value(line, "all") || options_value(line, "limit"),
                        .limit = UINT64_MAX,
                        .in_batch = options_value(line, "batch") != NULL,
                        .glyphs = call->glyphs};
    if (!options_count(line, "limit", &asked->limit, why) ||
        (format && !read_format(format, &asked->kind, why)))
        return false;
    if ((asked->kind == ANSWER_DOT || asked->kind == ANSWER_MAP) && options_value(line, "limit"))
        return FAIL(why, "--format %s draws every shortest ladder, so it cannot go with --limit",
                    format);
    for (size_t i = 0; i < ARRAY_LENGTH(kinds); i++) {
        if (kinds[i].is_format || !options_value(line, kinds[i].name))
            continue;
        if (asked->all)
            return FAIL(why, "--%s cannot go with --all or --limit", kinds[i].name);
        if (asked->kind != ANSWER_LADDERS)
            return FAIL(why, "--%s cannot go with --%s%s", kinds[i].name,
                        kinds[asked->kind].is_format ? "format " : "", kinds[asked->kind].name);
        asked->kind = (answer_kind)i;
    }
    return true;
}

/* With --problem, cli_set_board() checks what else may be given. */
static bool check_arguments(const invocation *call, const char *batch, failure *why)
{
    const char *dict = call->settings.rules.dict;
    if (batch && dict && strcmp(batch, "-") == 0 && strcmp(dict, "-") == 0)
        return FAIL(why, "--batch and --dict cannot both read standard input");
    return options_value(call->line, "problem") ||
           (batch ? !call->arguments[0] : call->arguments[0] && call->arguments[1]) ||
           FAIL(why, "usage: " PACKAGE " solve START GOAL, or " PACKAGE " solve --batch FILE");
}

static int solve_pair(invocation *call, const question *asked)
{
    struct board *board = cli_set_board(call);
    if (!board)
        return STATUS_ERROR;
    int status = answers_print(board, asked) ? STATUS_OK : cli_explain_no_ladder(board);
    cli_free_board(board);
    return status;
}

int cli_solve(invocation *call)
{
    const char *batch = options_value(call->line, "batch");
    question asked;
    failure why;
    if (!read_question(call, &asked, &why) || !check_arguments(call, batch, &why))
        return cli_fail(&why);
    if (!batch || options_value(call->line, "problem"))
        return solve_pair(call, &asked);
    word_table *table = cli_load(call, 0);
    if (!table)
        return STATUS_ERROR;
    struct board *board = board_new(table, &call->settings.rules);
    int status = answers_print_batch(board, &asked, batch);
    cli_free_board(board);
    return status;
}
