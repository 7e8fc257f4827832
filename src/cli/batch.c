#include "config.h"

#include "base/message.h"
#include "cli/answers.h"
#include "cli/cli.h"
#include "lists/pair_list.h"
#include "solver/steps/graph.h"
#include "ui/output.h"

#include <stdio.h>

typedef struct {
    struct board *board;
    const question *asked;
    int status;
} batch;

static bool answer_entry(void *context, const pair_entry *entry)
{
    batch *run = context;
    failure why, place;
    char *start = span_copy(entry->start), *goal = span_copy(entry->goal);
    bool good = !entry->fault && board_set_ends(run->board, start, goal, &why);
    if (!good || run->board->words->guest_count > 0)
        failure_write(&place, entry->is_record ? _("record %zu") : _("line %zu"), entry->number);
    if (!good) {
        output_note("%s: %s", place.message, entry->fault ? entry->fault : why.message);
        run->status = STATUS_ERROR;
    } else {
        cli_note_unlisted_ends(run->board, place.message);
        answers_print(run->board, run->asked);
    }
    free(start);
    free(goal);
    return !ferror(stdout);
}

static void flush(void *context)
{
    (void)context;
    fflush(stdout);
}

int answers_print_batch(struct board *board, const question *asked, const char *path)
{
    batch run = {board, asked, STATUS_OK};
    pair_taker taker = {answer_entry, flush, &run, board->rules.moves & MOVES_ADD_DROP};
    buffer note = {0};
    failure why;
    text_file file;
    graph_expect_many(board->graph);
    if (!text_file_open(&file, path, board->rules.encoding, &why) ||
        !pair_list_read(&file, &taker, &note, &why))
        run.status = cli_fail(&why);
    text_file_close(&file);
    cli_tell(&note);
    return run.status;
}
