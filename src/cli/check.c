#include "config.h"

#include "cli/cli.h"

#include "base/number.h"
#include "lists/items.h"
#include "lists/text_file.h"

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

enum { INPUT_LIMIT = 256 << 10 };

static bool gather_text(char **arguments, const struct rules *rules, buffer *text, failure *why)
{
    if (strcmp(arguments[0], "-") == 0 && !arguments[1]) {
        if (rules->dict && strcmp(rules->dict, "-") == 0)
            return FAIL(why, "the ladder and --dict cannot both come from standard input");
        return text_file_read("-", INPUT_LIMIT, NULL, text, why);
    }
    for (; *arguments; arguments++)
        buffer_printf(text, "%s ", *arguments);
    return true;
}

/* The ladder may be pasted whole, with any brackets, quotes, commas or arrows. */
int cli_check(invocation *call)
{
    word_form *words = NULL;
    size_t count = 0, capacity = 0;
    failure why = {"usage: " PACKAGE " check WORD..."};
    buffer text = {0}, item = {0};
    bool good = gather_text(call->arguments, &call->settings.rules, &text, &why);
    span rest = span_of_text(buffer_text(&text));
    for (span next; good && !span_is_empty(next = items_take(&rest));) {
        buffer_truncate(&item, 0);
        buffer_add_bytes(&item, next.start, span_size(next));
        MEMORY_RESERVE(words, capacity, count + 1);
        good = word_read(item.bytes, &words[count++], &why);
    }
    int status = good && count > 0 ? check_words(call, words, count - 1) : cli_fail(&why);
    buffer_free(&text);
    buffer_free(&item);
    free(words);
    return status;
}
