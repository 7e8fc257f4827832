#include "config.h"

#include "cli/answers.h"

#include "puzzle/explain.h"

/* The ways to ask, of which only one may be used. A format's name is the value of --format. */
static const struct {
    const char *name;
    bool is_format;
} kinds[] = {
    [ANSWER_LADDERS] = {"text", true},   [ANSWER_STEPS] = {"steps", false},
    [ANSWER_LENGTH] = {"length", false}, [ANSWER_COUNT] = {"count", false},
    [ANSWER_JSON] = {"json", true},      [ANSWER_TREE] = {"tree", true},
    [ANSWER_DOT] = {"dot", true},
};

static bool read_format(const char *format, answer_kind *kind, failure *why)
{
    for (size_t i = 0; i < ARRAY_LENGTH(kinds); i++) {
        if (kinds[i].is_format && strcmp(format, kinds[i].name) == 0) {
            *kind = (answer_kind)i;
            return true;
        }
    }
    return FAIL(why, "--format is text, json, tree or dot, not '%.80s'", format);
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
    if (asked->kind == ANSWER_DOT && options_value(line, "limit"))
        return FAIL(why, "--format dot draws every shortest ladder, so it cannot go with --limit");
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

/* Finds the one length of word that the question needs; 0 for all. */
static bool check_arguments(const invocation *call, const char *batch, size_t *length, failure *why)
{
    const char *dict = call->settings.rules.dict;
    *length = 0;
    if (batch && dict && strcmp(batch, "-") == 0 && strcmp(dict, "-") == 0)
        return FAIL(why, "--batch and --dict cannot both read standard input");
    if (batch ? call->arguments[0] != NULL : !call->arguments[0] || !call->arguments[1])
        return FAIL(why, "usage: " PACKAGE " solve START GOAL, or " PACKAGE " solve --batch FILE");
    word_form start;
    if (batch)
        return true;
    if (!word_read(call->arguments[0], &start, why))
        return false;
    *length = start.length;
    return true;
}

static int solve_pair(struct board *board, const question *asked, char **ends)
{
    failure why;
    if (!board_set_ends(board, ends[0], ends[1], &why))
        return cli_fail(&why);
    cli_note_unlisted_ends(board, NULL);
    if (answers_print(board, asked))
        return STATUS_OK;
    buffer reason = {0};
    explain_no_ladder(board, &reason);
    output_aside(buffer_text(&reason), GLYPHS_UNICODE);
    buffer_free(&reason);
    return STATUS_NO;
}

int cli_solve(invocation *call)
{
    const char *batch = options_value(call->line, "batch");
    question asked;
    size_t length;
    failure why;
    if (!read_question(call, &asked, &why) || !check_arguments(call, batch, &length, &why))
        return cli_fail(&why);
    word_table *table = cli_load(call, length);
    if (!table)
        return STATUS_ERROR;
    struct board *board = board_new(table, &call->settings.rules);
    int status = batch ? answers_print_batch(board, &asked, batch)
                       : solve_pair(board, &asked, call->arguments);
    board_free(board);
    word_table_free(table);
    return status;
}
