/* `solve --hint` and `solve --via`, which ask about one way rather than all the shortest. */
#include "config.h"

#include "cli/answers.h"
#include "cli/cli.h"
#include "game/hint.h"
#include "puzzle/source.h"
#include "puzzle/via.h"
#include "ui/output.h"

#include <stdio.h>

int answers_print_hint(struct board *board, uint64_t number, glyph_set glyphs)
{
    if (board->start == board->goal)
        return cli_fail(
            &(failure){"the start and the goal are the same word, so there is no step to hint at"});
    if (!board_ladders(board))
        return cli_explain_no_ladder(board);
    failure why;
    struct meanings meanings =
        meanings_of(board->words->table, board->rules.family, definitions_open(NULL, &why));
    struct puzzle puzzle = puzzle_of(&own_source, board_text(board, board->start),
                                     board_text(board, board->goal), &board->rules);
    struct game *game = game_new(&puzzle, board);
    while (number-- > 0 &&
           game_apply(game, (event){.kind = EVENT_HINT, .number = hint_next(game, &meanings)}))
        continue;
    buffer hint = {0};
    hint_describe(game, hint_told(game), &meanings, &hint);
    output_line(buffer_text(&hint), glyphs);
    buffer_free(&hint);
    game_leave(game);
    puzzle_free(&puzzle);
    definitions_close(meanings.wordnet);
    return STATUS_OK;
}

static void print_way(const struct board *board, const word_run *way, answer_kind kind)
{
    if (kind == ANSWER_STEPS && way->count == 0)
        puts("-");
    else if (kind != ANSWER_LADDERS)
        printf("%zu\n", way->count - (kind == ANSWER_STEPS));
    for (size_t i = 0; kind == ANSWER_LADDERS && i < way->count; i++)
        printf("%s%s", board_text(board, way->words[i]), i + 1 < way->count ? " " : "\n");
}

int answers_print_via(struct board *board, const char *text, answer_kind kind)
{
    word_form word;
    failure why;
    if (!dictionary_read(board->words, text, &word, &why))
        return cli_fail(&why);
    word_id via = dictionary_find(board->words, &word);
    word_run way = {0};
    bool found = via != WORD_NONE && via_find(board, via, &way);
    print_way(board, &way, kind);
    free(way.words);
    if (found)
        return STATUS_OK;
    if (board_par(board) == STEPS_NONE)
        return cli_explain_no_ladder(board);
    buffer reason = {0};
    buffer_printf(&reason, "no ladder: %s is ", dictionary_upper(board->words, word.text).text);
    if (via == WORD_NONE)
        dictionary_explain_absence(board->words, &word, &reason);
    else
        buffer_add(&reason, "on another island");
    output_aside(reason.bytes, GLYPHS_UNICODE);
    buffer_free(&reason);
    return STATUS_NO;
}
