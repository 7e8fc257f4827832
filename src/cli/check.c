#include "config.h"

#include "cli/cli.h"

#include "lists/items.h"
#include "lists/text_file.h"

#include <stdio.h>

static int judge(struct board *board, char *const *words, size_t steps)
{
    word_id at = board->start;
    for (size_t step = 1; step <= steps; step++) {
        buffer reason = {0};
        word_id next = board_judge(board, at, words[step], &reason);
        word_form word;
        if (next == WORD_NONE && dictionary_parse(board->words, words[step], &word) == WORD_OK)
            printf("illegal: step %zu, %s to %s: %s\n", step, board_text(board, at), word.text,
                   buffer_text(&reason));
        buffer_free(&reason);
        if ((at = next) == WORD_NONE)
            return STATUS_NO;
    }
    uint32_t par = board_par(board);
    if (par == STEPS_NONE) {
        printf("illegal: %s is not in the dictionary\n", board_text(board, at));
        return STATUS_NO;
    }
    printf("legal: %zu step%s, par %u", steps, steps == 1 ? "" : "s", par);
    if (steps > par)
        printf(", %zu over par\n", steps - par);
    else
        puts(", a shortest ladder");
    return STATUS_OK;
}

/* Ends that no ladder could join are not an error here: some step is illegal, and is named. */
static bool can_be_joined(const struct board *board, const char *start, const char *goal)
{
    word_form first, last;
    dictionary_parse(board->words, start, &first);
    dictionary_parse(board->words, goal, &last);
    return first.length == last.length || (board->rules.moves & MOVES_ADD_DROP);
}

static int check_words(const invocation *call, char *const *words, size_t steps)
{
    word_table *table = cli_load(call, word_split(words[0]).length);
    if (!table)
        return STATUS_ERROR;
    struct board *board = board_new(table, &call->settings.rules);
    failure why;
    int status;
    if (board_set_ends(board, words[0],
                       can_be_joined(board, words[0], words[steps]) ? words[steps] : NULL, &why)) {
        cli_note_unlisted_ends(board, NULL);
        status = judge(board, words, steps);
    } else {
        status = cli_fail(&why);
    }
    cli_free_board(board);
    return status;
}

enum { INPUT_LIMIT = 256 << 10 };

static bool gather_text(char **arguments, const struct rules *rules, buffer *text, failure *why)
{
    if (strcmp(arguments[0], "-") == 0 && !arguments[1]) {
        if (rules->dict && strcmp(rules->dict, "-") == 0)
            return FAIL(why, "the ladder and --dict cannot both come from standard input");
        return text_file_read("-", INPUT_LIMIT, rules->encoding, text, why);
    }
    for (; *arguments; arguments++)
        buffer_printf(text, "%s ", *arguments);
    return true;
}

/* The ladder may be pasted whole, with any brackets, quotes, commas or arrows. */
int cli_check(invocation *call)
{
    if (options_value(call->line, "pack"))
        return cli_check_pack(call);
    char **words = NULL;
    size_t count = 0, capacity = 0;
    failure why = {"usage: " PACKAGE " check WORD..."};
    buffer text = {0};
    bool good =
        call->arguments[0] && gather_text(call->arguments, &call->settings.rules, &text, &why);
    span rest = span_of_text(buffer_text(&text));
    for (span next; good && !span_is_empty(next = items_take(&rest));) {
        word_form word;
        MEMORY_RESERVE(words, capacity, count + 1);
        words[count] = span_copy(next);
        good = word_read(words[count++], &word, &why);
    }
    int status = good && count > 0 ? check_words(call, words, count - 1) : cli_fail(&why);
    buffer_free(&text);
    while (count > 0)
        free(words[--count]);
    free(words);
    return status;
}
