#include "config.h"

#include "cli/supply.h"
#include "meanings/meanings.h"
#include "puzzle/puzzle.h"
#include "puzzle/rating.h"
#include "puzzle/sources/clued.h"
#include "puzzle/sources/pack.h"
#include "ui/meter.h"
#include "ui/output.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

static json_t *json_text(const char *text)
{
    buffer safe = {0};
    text_add_printable(&safe, text, false);
    json_t *value = *text ? json_string(safe.bytes) : json_null();
    buffer_free(&safe);
    return value;
}

/* The clues stand in the same places as the ladder's words, with null for a word that has none. */
static void print_json(struct supply *supply, struct puzzle *puzzle, uint32_t steps)
{
    struct board *board = supply->board;
    failure why;
    puzzle_set_board(puzzle, board, &why);
    bool is_fixed = puzzle_is_clued(puzzle);
    difficulty level = is_fixed ? DIFFICULTY_ANY : rating_level(board);
    uint64_t count = is_fixed ? 1 : ladders_count(board_ladders(board));
    json_t *rating = is_fixed ? json_null() : json_integer(rating_of(board));
    if (!is_fixed)
        clued_take_shortest(puzzle, board, supply->meanings.is_english);
    clued_complete(puzzle, board, &supply->meanings);
    json_t *ladder = json_array(), *clues = json_array();
    for (size_t i = 0; i < puzzle->rung_count; i++) {
        buffer clue = {0};
        buffer_add(&clue, puzzle->rungs[i].clue);
        if (clue.size == 0)
            meanings_add_clue(&supply->meanings, puzzle->rungs[i].word, &clue);
        json_array_append_new(ladder, json_text(puzzle->rungs[i].word));
        json_array_append_new(clues, json_text(buffer_text(&clue)));
        buffer_free(&clue);
    }
    json_t *line = json_pack("{s:s, s:s, s:I, s:o, s:I, s:s?, s:o, s:o}", "start", puzzle->start,
                             "goal", puzzle->goal, "steps", (json_int_t)steps, "ladder", ladder,
                             "count", (json_int_t)NUMBER_MIN(count, INT64_MAX), "difficulty",
                             level == DIFFICULTY_ANY ? NULL : difficulty_name(level), "clues",
                             clues, "rating", rating);
    json_dumpf(line, stdout, JSON_COMPACT);
    puts("");
    json_decref(line);
}

static void print_as_pack(const struct supply *supply, const struct puzzle *puzzle, uint32_t steps,
                          bool is_first)
{
    buffer text = {0}, remark = {0};
    if (is_first) {
        pack_write_options(cli_title(supply->call, supply->pack.title), &puzzle->rules, &text);
        buffer_add(&text, "\n");
    }
    buffer_printf(&remark, "par %u", steps);
    if (puzzle->level != DIFFICULTY_ANY)
        buffer_printf(&remark, ", %s", difficulty_name(puzzle->level));
    /* A ladder of one step has no rung to clue, so it stays a pair. */
    struct puzzle written = *puzzle;
    written.rung_count = puzzle->rung_count > 2 ? puzzle->rung_count : 0;
    pack_write_puzzle(&written, remark.bytes, &text);
    buffer_truncate(&text, text.size - 1);
    output_line(text.bytes, GLYPHS_UNICODE);
    buffer_free(&text);
    buffer_free(&remark);
}

int cli_generate(invocation *call)
{
    const struct rules *rules = &call->settings.rules;
    if (cli_wants(call, "pack") && ((rules->dict && strcmp(rules->dict, "-") == 0) ||
                                    (rules->frequencies && strcmp(rules->frequencies, "-") == 0)))
        return cli_refuse(
            _("a pack names its word list, so that must be a file and not standard input"));
    if (cli_wants(call, "pack") && options_value(call->line, "spelling"))
        return cli_refuse(
            _("a pack's ladders show their last word, so --spelling cannot make one"));
    struct supply supply = {0};
    struct puzzle puzzle;
    uint32_t steps;
    bool is_open = supply_open(&supply, call, 1);
    for (bool is_first = true; is_open && !ferror(stdout) && supply_next(&supply, &puzzle, &steps);
         is_first = false) {
        meter_clear(call->watcher);
        if (cli_wants(call, "json"))
            print_json(&supply, &puzzle, steps);
        else if (cli_wants(call, "pack"))
            print_as_pack(&supply, &puzzle, steps, is_first);
        else
            printf("%s\t%s\t%u\n", puzzle.start, puzzle.goal, steps);
        puzzle_free(&puzzle);
    }
    supply_close(&supply);
    return supply.status;
}
