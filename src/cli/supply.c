#include "config.h"

#include "cli/supply.h"

#include "base/message.h"
#include "base/random.h"
#include "puzzle/dealer.h"
#include "puzzle/sources/pack.h"
#include "puzzle/sources/source.h"
#include "ui/meter.h"
#include "ui/output.h"

#include <string.h>

bool supply_read_pack(const invocation *call, struct pack *pack, buffer *note, failure *why)
{
    const option_form *dealing =
        options_first_in(call->line, FOR_LETTERS | FOR_DEALING | FOR_CLUED);
    *pack = (struct pack){0};
    if (dealing)
        return FAIL(why, _("--%s is for a new puzzle, so it cannot go with --pack"), dealing->name);
    if (call->arguments[0])
        return FAIL(why, _("--pack gives the puzzles, so it cannot go with words"));
    if (!pack_load(pack, options_value(call->line, "pack"), call->settings.rules.encoding, note,
                   why))
        return false;
    for (size_t i = 0; i < call->line->option_count; i++) {
        const given_option *given = &call->line->options[i];
        if ((given->form->set & FOR_RULES) &&
            !rules_set(&pack->rules, given->form->name, given->value, why))
            return false;
    }
    pack->rules.family = call->settings.rules.family ||
                         (pack->rules.family && !options_value(call->line, "no-family"));
    return true;
}

static bool open_dealer(struct supply *supply, buffer *note, failure *why)
{
    const struct settings *settings = &supply->call->settings;
    random_source source = random_from_clock();
    supply->any_seed = number_grouped(random_next(&source));
    order wanted = {settings->request, &settings->anchors,
                    settings->seed ? settings->seed : supply->any_seed.text, supply->call->watcher,
                    .clues = options_value(supply->call->line, "clued") ? &supply->meanings : NULL};
    return (supply->dealer = dealer_new(supply->board, wanted, note, why)) != NULL;
}

static bool open_quietly(struct supply *supply, buffer *note, failure *why)
{
    const invocation *call = supply->call;
    bool has_pack = options_value(call->line, "pack");
    if (has_pack)
        supply->left = UINT64_MAX;
    if (!options_count(call->line, "number", &supply->left, why) ||
        (has_pack && !supply_read_pack(call, &supply->pack, note, why)))
        return false;
    if (supply->pack.faults.size > 0)
        return pack_fail(&supply->pack, why);
    const struct rules *rules = has_pack ? &supply->pack.rules : &call->settings.rules;
    if (!(supply->board = cli_new_board(call, rules, 0, why)))
        return false;
    supply->meanings =
        meanings_of(supply->board->words->table, rules->family, definitions_open(NULL, why));
    if (has_pack)
        return pack_check(&supply->pack, supply->board) || pack_fail(&supply->pack, why);
    if (!call->arguments[0])
        return open_dealer(supply, note, why);
    const option_form *dealing =
        options_first_in(call->line, FOR_LETTERS | FOR_DEALING | FOR_NUMBER);
    supply->left = 1;
    return !dealing ||
           FAIL(why, _("--%s is for new puzzles, so it cannot go with a start and a goal"),
                dealing->name);
}

bool supply_open(struct supply *supply, const invocation *call, uint64_t usual)
{
    *supply = (struct supply){.call = call, .left = usual};
    buffer note = {0};
    failure why;
    bool good = open_quietly(supply, &note, &why);
    cli_tell(&note);
    supply->status = good ? STATUS_OK : cli_fail(&why);
    return good;
}

static uint32_t steps_of(const struct puzzle *puzzle, struct board *board)
{
    return puzzle_is_clued(puzzle) ? (uint32_t)puzzle->rung_count - 1 : board_par(board);
}

static bool next_in_pack(struct supply *supply, struct puzzle *puzzle, uint32_t *steps)
{
    while (supply->number < supply->pack.count) {
        failure why;
        *puzzle = pack_puzzle(&supply->pack, ++supply->number);
        puzzle_set_board(puzzle, supply->board, &why);
        *steps = steps_of(puzzle, supply->board);
        size_t line = pack_line_of(&supply->pack, supply->number);
        if (!puzzle_is_fit(puzzle, &why)) {
            output_note(_("%s, line %zu: %s"), supply->pack.name, line, why.message);
        } else if (*steps == STEPS_NONE) {
            output_note(_("%s, line %zu: no ladder joins %s and %s"), supply->pack.name, line,
                        puzzle->start, puzzle->goal);
            supply->status = STATUS_NO;
        } else {
            return true;
        }
        puzzle_free(puzzle);
    }
    return false;
}

static bool next_pair(struct supply *supply, struct puzzle *puzzle, uint32_t *steps)
{
    char *const *ends = supply->call->arguments;
    failure why;
    *puzzle = puzzle_of(&own_source, ends[0], ends[1], &supply->board->rules);
    if (!puzzle_set_board(puzzle, supply->board, &why) || !puzzle_is_fit(puzzle, &why))
        supply->status = cli_fail(&why);
    else if ((*steps = board_par(supply->board)) == STEPS_NONE)
        supply->status = cli_explain_no_ladder(supply->board);
    if (supply->status != STATUS_OK)
        puzzle_free(puzzle);
    return supply->status == STATUS_OK;
}

bool supply_next(struct supply *supply, struct puzzle *puzzle, uint32_t *steps)
{
    if (supply->left == 0)
        return false;
    supply->left--;
    if (!supply->dealer)
        return supply->pack.name ? next_in_pack(supply, puzzle, steps)
                                 : next_pair(supply, puzzle, steps);
    failure why;
    board_clear(supply->board);
    if (dealer_next(supply->dealer, puzzle, steps, &why))
        return true;
    meter_clear(supply->call->watcher);
    output_note("%s", why.message);
    supply->status = STATUS_NO;
    return false;
}

void supply_close(struct supply *supply)
{
    buffer failures = {0};
    if (supply->dealer)
        dealer_explain(supply->dealer, &failures);
    cli_tell(&failures);
    dealer_free(supply->dealer);
    pack_free(&supply->pack);
    definitions_close(supply->meanings.wordnet);
    cli_free_board(supply->board);
}
