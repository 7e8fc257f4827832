#include "config.h"

#include "cli/answers.h"

#include "lists/text_file.h"

#include <stdio.h>

enum { FILE_LIMIT = 256 << 20 };

/* Quotes and semicolons are what a spreadsheet puts round a pair. */
static const char separators[] = " \t,;\"";

static bool is_number(const char *text)
{
    return !text[strspn(text, "0123456789")];
}

/* A number after the pair is passed over, so that the output of `generate` is a batch. */
static bool set_pair(struct board *board, char *line, failure *why)
{
    char *rest;
    const char *start = strtok_r(line, separators, &rest);
    const char *goal = strtok_r(NULL, separators, &rest);
    const char *extra = strtok_r(NULL, separators, &rest);
    if (!goal || (extra && (!is_number(extra) || strtok_r(NULL, separators, &rest))))
        return FAIL(why, "expected two words, with white space or a comma between");
    return board_set_ends(board, start, goal, why);
}

int answers_print_batch(struct board *board, const question *asked, const char *path)
{
    buffer text = {0};
    failure why;
    if (!text_file_read(path, FILE_LIMIT, NULL, &text, &why)) {
        buffer_free(&text);
        return cli_fail(&why);
    }
    graph_expect_many(board->graph);
    int status = STATUS_OK;
    char *cursor = text.bytes;
    size_t number = 0;
    for (char *line;
         !ferror(stdout) && (line = text_file_next_line(&cursor, text.bytes + text.size));) {
        number++;
        line[strcspn(line, "#")] = '\0';
        if (!line[strspn(line, separators)])
            continue;
        if (!set_pair(board, line, &why)) {
            output_note("line %zu: %s", number, why.message);
            status = STATUS_ERROR;
            continue;
        }
        if (board->words->guest_count > 0) {
            char place[32];
            snprintf(place, sizeof place, "line %zu", number);
            cli_note_unlisted_ends(board, place);
        }
        answers_print(board, asked);
    }
    buffer_free(&text);
    return status;
}
