#include "config.h"

#include "cli/cli.h"
#include "puzzle/verdict.h"

#include "lists/items.h"
#include "lists/text_file.h"

#include <stdio.h>

/* Programs read the verdict, and people the rest. */
__attribute__((format(printf, 2, 3))) static void print_verdict(const char *judgement,
                                                                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("%s: ", judgement);
    vprintf(format, arguments);
    puts("");
    va_end(arguments);
}

static int judge(struct board *board, char *const *words, size_t steps)
{
    word_id at = board->start;
    for (size_t step = 1; step <= steps; step++) {
        buffer reason = {0};
        verdict found = verdict_of_step(board, at, words[step]);
        word_id next = found.reason == VERDICT_STEP ? found.word : WORD_NONE;
        verdict_describe(board, found, &reason);
        word_form word;
        if (next == WORD_NONE && dictionary_parse(board->words, words[step], &word) == WORD_OK)
            print_verdict("illegal", _("step %zu, %s to %s: %s"), step, board_text(board, at),
                          word.text, buffer_text(&reason));
        buffer_free(&reason);
        if ((at = next) == WORD_NONE)
            return STATUS_NO;
    }
    uint32_t par = board_par(board);
    if (par == STEPS_NONE) {
        print_verdict("illegal", _("%s is not in the dictionary"), board_text(board, at));
        return STATUS_NO;
    }
    if (steps > par)
        print_verdict(
            "legal",
            PLURAL("%zu step, par %u, %zu over par", "%zu steps, par %u, %zu over par", steps),
            steps, par, steps - par);
    else
        print_verdict("legal",
                      PLURAL("%zu step, par %u, a shortest ladder",
                             "%zu steps, par %u, a shortest ladder", steps),
                      steps, par);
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
            return FAIL(why, _("the ladder and --dict cannot both come from standard input"));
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
    failure why;
    failure_write(&why, _("usage: %s"), PACKAGE " check WORD...");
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
