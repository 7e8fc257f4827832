#include "config.h"

#include "cli/answers.h"
#include "cli/cli.h"

/* The ways to ask, of which only one may be used. A format's name is the value of --format. */
static const struct {
    const char *name;
    bool is_format;
} kinds[] = {
    [ANSWER_LADDERS] = {"text", true},   [ANSWER_STEPS] = {"steps", false},
    [ANSWER_LENGTH] = {"length", false}, [ANSWER_COUNT] = {"count", false},
    [ANSWER_RATING] = {"rating", false}, [ANSWER_JSON] = {"json", true},
    [ANSWER_TREE] = {"tree", true},      [ANSWER_DOT] = {"dot", true},
    [ANSWER_MAP] = {"map", true},
};

static answer_kind format_of(const invocation *call)
{
    for (size_t i = 0; i < ARRAY_LENGTH(kinds); i++)
        if (kinds[i].is_format && cli_wants(call, kinds[i].name))
            return (answer_kind)i;
    return ANSWER_LADDERS;
}

static bool read_question(const invocation *call, question *asked, failure *why)
{
    const command_line *line = call->line;
    const char *format = options_value(line, "format");
    *asked = (question){.kind = format_of(call),
                        .all = options_value(line, "all") || options_value(line, "limit"),
                        .limit = UINT64_MAX,
                        .in_batch = options_value(line, "batch") != NULL,
                        .glyphs = call->glyphs};
    if (!options_count(line, "limit", &asked->limit, why))
        return false;
    if ((asked->kind == ANSWER_DOT || asked->kind == ANSWER_MAP) && options_value(line, "limit"))
        return FAIL(why, _("--format %s draws every shortest ladder, so it cannot go with --limit"),
                    format);
    for (size_t i = 0; i < ARRAY_LENGTH(kinds); i++) {
        if (kinds[i].is_format || !options_value(line, kinds[i].name))
            continue;
        if (asked->all)
            return FAIL(why, _("--%s cannot go with --all or --limit"), kinds[i].name);
        if (asked->kind != ANSWER_LADDERS)
            return FAIL(why,
                        kinds[asked->kind].is_format ? _("--%s cannot go with --format %s")
                                                     : _("--%s cannot go with --%s"),
                        kinds[i].name, kinds[asked->kind].name);
        asked->kind = (answer_kind)i;
    }
    return true;
}

static bool check_one_way(const command_line *line, const question *asked, uint64_t *hint,
                          failure *why)
{
    bool has_via = options_value(line, "via"), is_simple = !asked->all && !asked->in_batch;
    if (options_value(line, "hint") && (has_via || !is_simple || asked->kind != ANSWER_LADDERS))
        return FAIL(why, _("--hint prints a hint for one pair, and nothing else"));
    if (has_via && (!is_simple || asked->kind > ANSWER_LENGTH))
        return FAIL(
            why, _("--via prints one ladder for one pair or, with --steps or --length, its size"));
    return options_count(line, "hint", hint, why);
}

/* With --problem, cli_set_board() checks what else may be given. */
static bool check_arguments(const invocation *call, const char *batch, failure *why)
{
    const char *dict = call->settings.rules.dict;
    if (batch && dict && strcmp(batch, "-") == 0 && strcmp(dict, "-") == 0)
        return FAIL(why, _("--batch and --dict cannot both read standard input"));
    return options_value(call->line, "problem") ||
           (batch ? !call->arguments[0] : call->arguments[0] && call->arguments[1]) ||
           FAIL(why, _("usage: %s, or %s"), PACKAGE " solve START GOAL",
                PACKAGE " solve --batch FILE");
}

static int solve_pair(invocation *call, const question *asked, uint64_t hint)
{
    struct board *board = cli_set_board(call);
    if (!board)
        return STATUS_ERROR;
    const char *via = options_value(call->line, "via");
    int status = STATUS_OK;
    if (hint)
        status = answers_print_hint(board, hint, call->glyphs);
    else if (via)
        status = answers_print_via(board, call->line, asked->kind);
    else if (!answers_print(board, asked))
        status = cli_explain_no_ladder(board);
    cli_free_board(board);
    return status;
}

int cli_solve(invocation *call)
{
    const char *batch = options_value(call->line, "batch");
    question asked;
    uint64_t hint = 0;
    failure why;
    if (!read_question(call, &asked, &why) || !check_one_way(call->line, &asked, &hint, &why) ||
        !check_arguments(call, batch, &why))
        return cli_fail(&why);
    if (!batch || options_value(call->line, "problem"))
        return solve_pair(call, &asked, hint);
    word_table *table = cli_load(call, 0);
    if (!table)
        return STATUS_ERROR;
    struct board *board = board_new(table, &call->settings.rules);
    int status = answers_print_batch(board, &asked, batch);
    cli_free_board(board);
    return status;
}
