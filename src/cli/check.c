#include "config.h"

#include "cli/cli.h"

#include "base/number.h"

#include <stdio.h>

static int judge(struct board *board, const word_form *words, size_t steps)
{
    word_id at = board->start;
    for (size_t step = 1; step <= steps; step++) {
        buffer reason = {0};
        at = board_judge(board, at, words[step].text, &reason);
        if (at == WORD_NONE)
            printf("illegal: step %zu, %s to %s: %s\n", step, words[step - 1].text,
                   words[step].text, buffer_text(&reason));
        buffer_free(&reason);
        if (at == WORD_NONE)
            return STATUS_NO;
    }
    uint32_t par = board_par(board);
    if (par == STEPS_NONE) {
        printf("illegal: %s is not in the dictionary\n", words[steps].text);
        return STATUS_NO;
    }
    printf("legal: %zu step%s, par %u", steps, steps == 1 ? "" : "s", par);
    if (steps > par)
        printf(", %zu over par\n", steps - par);
    else
        puts(", a shortest ladder");
    return STATUS_OK;
}

static int check_words(const invocation *call, const word_form *words, size_t steps)
{
    const struct rules *rules = &call->settings.rules;
    word_table *table = cli_load(call, words[0].length);
    if (!table)
        return STATUS_ERROR;
    /* Ends that no ladder could join are not an error here: some step is illegal, and is named. */
    bool joinable = words[0].length == words[steps].length || (rules->moves & MOVES_ADD_DROP);
    struct board *board = board_new(table, rules);
    failure why;
    int status;
    if (board_set_ends(board, words[0].text, joinable ? words[steps].text : NULL, &why)) {
        cli_note_unlisted_ends(board, NULL);
        status = judge(board, words, steps);
    } else {
        status = cli_fail(&why);
    }
    board_free(board);
    word_table_free(table);
    return status;
}

/* An argument may hold a whole ladder, as `solve` prints one. */
int cli_check(invocation *call)
{
    word_form *words = NULL;
    size_t count = 0, capacity = 0;
    failure why = {"usage: " PACKAGE " check WORD..."};
    bool good = true;
    for (char **argument = call->arguments; *argument && good; argument++) {
        char *rest;
        for (char *text = strtok_r(*argument, " ,", &rest); text && good;
             text = strtok_r(NULL, " ,", &rest)) {
            MEMORY_RESERVE(words, capacity, count + 1);
            good = word_read(text, &words[count++], &why);
        }
    }
    int status = good && count > 0 ? check_words(call, words, count - 1) : cli_fail(&why);
    free(words);
    return status;
}
