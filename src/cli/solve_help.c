/* `solve --hint` and `solve --via`, which ask about one way rather than all the shortest. */
#include "config.h"

#include "base/message.h"
#include "cli/answers.h"
#include "cli/cli.h"
#include "game/game.h"
#include "game/ladder/climb.h"
#include "game/ladder/hint.h"
#include "lists/items.h"
#include "meanings/meanings.h"
#include "puzzle/puzzle.h"
#include "puzzle/sources/source.h"
#include "puzzle/via.h"
#include "ui/output.h"

#include <stdio.h>

int answers_print_hint(struct board *board, uint64_t number, glyph_set glyphs)
{
    if (board->start == board->goal)
        return cli_refuse(
            _("the start and the goal are the same word, so there is no step to hint at"));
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
    board->words->hides_accents = true;
    message_translate(false);
    hint_describe(game, hint_told(game), hint_told(game), &meanings, &hint);
    message_translate(true);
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

/* Returns the exit status, which is STATUS_OK once all are added. */
static int read_waypoints(struct board *board, const command_line *line, word_run *out)
{
    enum { MOST_WAYPOINTS = 100 };
    for (size_t i = 0; i < line->option_count; i++) {
        if (strcmp(line->options[i].form->name, "via") != 0)
            continue;
        span rest = span_of_text(line->options[i].value);
        do {
            word_form word;
            failure why;
            char *text = span_copy(items_take(&rest));
            bool good = dictionary_read(board->words, text, &word, &why) &&
                        (out->count < MOST_WAYPOINTS ||
                         FAIL(&why, _("--via takes at most %d words"), MOST_WAYPOINTS));
            free(text);
            if (!good)
                return cli_fail(&why);
            word_run_add(out, dictionary_find(board->words, &word));
            if (out->words[out->count - 1] != WORD_NONE)
                continue;
            buffer reason = {0};
            verdict_describe(board, verdict_of_absence(board->words, &word), &reason);
            output_aside_printf(_("no ladder: %s: %s"),
                                dictionary_upper(board->words, word.text).text, reason.bytes);
            buffer_free(&reason);
            return STATUS_NO;
        } while (items_count(rest) > 0);
    }
    return STATUS_OK;
}

int answers_find_via(struct board *board, const command_line *line, bool prefers_everyday,
                     word_run *way)
{
    word_run waypoints = {0};
    word_id gap[2];
    int status = read_waypoints(board, line, &waypoints);
    if (status == STATUS_OK &&
        !(prefers_everyday && via_find_everyday(board, word_run_span(&waypoints), way)) &&
        !via_find(board, word_run_span(&waypoints), way, gap)) {
        status = STATUS_NO;
        if (board_par(board) == STEPS_NONE)
            cli_explain_no_ladder(board);
        else
            output_aside_printf(_("no ladder: %s and %s are on different islands"),
                                board_name(board, gap[0]).text, board_name(board, gap[1]).text);
    }
    free(waypoints.words);
    return status;
}

int answers_print_via(struct board *board, const command_line *line, answer_kind kind)
{
    word_run way = {0};
    int status = answers_find_via(board, line, false, &way);
    if (status != STATUS_ERROR)
        print_way(board, &way, kind);
    free(way.words);
    return status;
}
