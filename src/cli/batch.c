#include "config.h"

#include "cli/answers.h"

#include "lists/pair_list.h"

#include <stdio.h>

typedef struct {
    struct board *board;
    const question *asked;
    int status;
} batch;

static bool answer_entry(void *context, const pair_entry *entry)
{
    batch *run = context;
    failure why;
    if (entry->fault || !board_set_ends(run->board, entry->start, entry->goal, &why)) {
        output_note("%s %zu: %s", entry->unit, entry->number,
                    entry->fault ? entry->fault : why.message);
        run->status = STATUS_ERROR;
        return true;
    }
    if (run->board->words->guest_count > 0) {
        char place[32];
        snprintf(place, sizeof place, "%s %zu", entry->unit, entry->number);
        cli_note_unlisted_ends(run->board, place);
    }
    answers_print(run->board, run->asked);
    return !ferror(stdout);
}

int answers_print_batch(struct board *board, const question *asked, const char *path)
{
    batch run = {board, asked, STATUS_OK};
    buffer note = {0};
    failure why;
    graph_expect_many(board->graph);
    if (!pair_list_read(path, board->rules.moves & MOVES_ADD_DROP, answer_entry, &run, &note, &why))
        run.status = cli_fail(&why);
    else if (note.size > 0)
        output_note("%s", buffer_text(&note));
    buffer_free(&note);
    return run.status;
}
