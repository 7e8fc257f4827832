#include "config.h"

#include "cli/cli.h"

#include "base/number.h"
#include "base/random.h"

#include <stdio.h>

static int print_puzzles(const struct board *board, const struct settings *settings, uint64_t count)
{
    random_source source = random_from_clock();
    number_text any_seed = number_grouped(random_next(&source));
    struct generator *generator = generator_new(board->graph, &settings->request,
                                                settings->seed ? settings->seed : any_seed.text);
    int status = STATUS_OK;
    for (; count > 0 && status == STATUS_OK && !ferror(stdout); count--) {
        dealt_puzzle dealt;
        failure why;
        if (generator_next(generator, &dealt, &why)) {
            printf("%s\t%s\t%u\n", board_text(board, dealt.start), board_text(board, dealt.goal),
                   dealt.par);
        } else {
            output_note("%s", why.message);
            status = STATUS_NO;
        }
    }
    generator_free(generator);
    return status;
}

int cli_generate(invocation *call)
{
    uint64_t count = 1;
    failure why;
    if (!options_count(call->line, "number", &count, &why))
        return cli_fail(&why);
    word_table *table = cli_load(call, 0);
    if (!table)
        return STATUS_ERROR;
    struct board *board = board_new(table, &call->settings.rules);
    int status = print_puzzles(board, &call->settings, count);
    board_free(board);
    word_table_free(table);
    return status;
}
