/* `packs`, and `check --pack`. */
#include "config.h"

#include "cli/supply.h"
#include "meanings/meanings.h"
#include "puzzle/explain.h"
#include "puzzle/puzzle.h"
#include "puzzle/rating.h"
#include "puzzle/sources/clued.h"
#include "puzzle/sources/pack.h"
#include "ui/output.h"

#include <stdio.h>

#define CLUE_PUNCTUATION " \t.,;:!?()[]\"'-_/"

int cli_packs(invocation *call)
{
    (void)call;
    for (size_t i = 0; pack_builtin_name(i); i++) {
        const struct pack *pack = pack_builtin(i);
        printf("%s\t%zu\t%s\n", pack->name, pack->count, pack->title);
    }
    return STATUS_OK;
}

static bool holds_word(const dictionary *words, const char *clue, const char *word)
{
    for (span rest = span_of_text(clue); !span_is_empty(rest);) {
        span_take_any(&rest, CLUE_PUNCTUATION);
        span part = span_before_any(rest, CLUE_PUNCTUATION);
        word_form found;
        rest.start = part.end;
        if (orthography_parse(&words->table->writing, part.start, span_size(part), &found) ==
                WORD_OK &&
            strcmp(found.text, word) == 0)
            return true;
    }
    return false;
}

/* These can be played, and may be meant, so they are no faults. */
static void warn_of_slips(const struct pack *pack, size_t number, const struct puzzle *puzzle,
                          const struct board *board)
{
    for (size_t i = 0; i < puzzle->rung_count; i++) {
        const clued_rung *rung = &puzzle->rungs[i];
        word_form word = word_split(rung->word);
        text_word name = dictionary_upper(board->words, rung->word);
        size_t line = pack_line_of_rung(pack, number, i);
        if (word_table_find(board->words->table, &word) == WORD_NONE)
            output_note(_("%s, line %zu: warning: %s is not in the dictionary"), pack->name, line,
                        name.text);
        if (holds_word(board->words, rung->clue, rung->word))
            output_note(_("%s, line %zu: warning: the clue for %s holds that word"), pack->name,
                        line, name.text);
    }
}

static void report_clued(struct puzzle *puzzle, struct board *board,
                         const struct meanings *meanings)
{
    size_t missing = clued_complete(puzzle, board, meanings);
    printf("%s\t%s\t%zu\tclued\t", puzzle->start, puzzle->goal, puzzle->rung_count - 1);
    if (missing)
        printf("%zu %s without a clue\n", missing, missing == 1 ? "rung" : "rungs");
    else
        puts("-");
}

static void report_pair(struct pack *pack, size_t number, struct board *board)
{
    if (!board_ladders(board)) {
        buffer reason = {0};
        explain_no_ladder(board, &reason);
        pack_add_fault(pack, pack_line_of(pack, number), reason.bytes);
        buffer_free(&reason);
        return;
    }
    difficulty level = rating_level(board);
    printf("%s\t%s\t%u\t%s\t%s\n", board_text(board, board->start), board_text(board, board->goal),
           board_par(board), level == DIFFICULTY_ANY ? "unfair" : "fair",
           level == DIFFICULTY_ANY ? "-" : difficulty_name(level));
}

static void report(struct pack *pack, struct board *board)
{
    failure why;
    struct meanings meanings =
        meanings_of(board->words->table, pack->rules.family, definitions_open(NULL, &why));
    pack_check(pack, board);
    for (size_t number = 1; number <= pack->count && !ferror(stdout); number++) {
        struct puzzle puzzle = pack_puzzle(pack, number);
        if (puzzle_set_board(&puzzle, board, &why)) {
            warn_of_slips(pack, number, &puzzle, board);
            if (!puzzle_is_fit(&puzzle, &why))
                pack_add_fault(pack, pack_line_of(pack, number), why.message);
            else if (puzzle_is_clued(&puzzle))
                report_clued(&puzzle, board, &meanings);
            else
                report_pair(pack, number, board);
        }
        puzzle_free(&puzzle);
    }
    definitions_close(meanings.wordnet);
}

int cli_check_pack(invocation *call)
{
    struct pack pack;
    buffer note = {0};
    failure why;
    struct board *board = supply_read_pack(call, &pack, &note, &why)
                              ? cli_new_board(call, &pack.rules, 0, &why)
                              : NULL;
    cli_tell(&note);
    if (board)
        report(&pack, board);
    int status = !board ? cli_fail(&why) : pack.faults.size > 0 ? STATUS_NO : STATUS_OK;
    cli_tell(&pack.faults);
    cli_free_board(board);
    pack_free(&pack);
    return status;
}
