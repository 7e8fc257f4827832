#include "config.h"

#include "cli/supply.h"

#include "base/message.h"
#include "base/random.h"
#include "cli/answers.h"
#include "puzzle/dealer.h"
#include "puzzle/sources/clued.h"
#include "puzzle/sources/pack.h"
#include "puzzle/sources/source.h"
#include "ui/meter.h"
#include "ui/output.h"

#include <string.h>

bool supply_read_pack(const invocation *call, struct pack *pack, buffer *note, failure *why)
{
    const option_form *dealing =
        options_first_in(call->line, FOR_LETTERS | FOR_DEALING | FOR_SPELLING | FOR_VIA);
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

static const char *seed_of(struct supply *supply)
{
    random_source source = random_from_clock();
    supply->any_seed = number_grouped(random_next(&source));
    return supply->call->settings.seed ? supply->call->settings.seed : supply->any_seed.text;
}

static bool open_dealer(struct supply *supply, buffer *note, failure *why)
{
    const struct settings *settings = &supply->call->settings;
    order wanted = {settings->request,
                    &settings->anchors,
                    seed_of(supply),
                    supply->call->watcher,
                    options_value(supply->call->line, "clued") ? &supply->meanings : NULL,
                    supply->is_unwanted,
                    supply->context};
    return (supply->dealer = dealer_new(supply->board, wanted, note, why)) != NULL;
}

static bool open_spelling(struct supply *supply, buffer *note, failure *why)
{
    const command_line *line = supply->call->line;
    const option_form *other =
        options_first_but(line, FOR_LETTERS | FOR_DEALING | FOR_NUMBER | FOR_VIA, " seed ");
    supply->left = UINT64_MAX;
    if (other)
        return FAIL(why, _("--%s cannot go with --%s"), other->name, "spelling");
    if (supply->call->arguments[0])
        return FAIL(why, _("--%s is for new puzzles, so it cannot go with a start and a goal"),
                    "spelling");
    return spelling_list_read(&supply->spelling, options_value(line, "spelling"), supply->board,
                              &supply->meanings, seed_of(supply), note, why);
}

/* A spelling list is for children, and takes every kind of move, unless the options say otherwise.
 */
static void suit_spelling(invocation *call)
{
    struct rules *rules = &call->settings.rules;
    rules->family = !options_value(call->line, "no-family");
    if (!rules->age && rules->family && !*rules->writing.language && !rules->dict)
        rules->age = SPELLING_USUAL_AGE;
    if (!options_value(call->line, "moves"))
        rules->moves = MOVES_ADD_DROP | MOVES_ANAGRAM;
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
    if (options_value(call->line, "spelling"))
        return open_spelling(supply, note, why);
    if (!call->arguments[0] && options_value(call->line, "via"))
        return FAIL(why, _("--via needs a start and a goal"));
    if (!call->arguments[0])
        return open_dealer(supply, note, why);
    if (!call->arguments[1])
        return FAIL(why, _("give a goal as well as a start"));
    const option_form *dealing =
        options_first_but(call->line, FOR_LETTERS | FOR_DEALING | FOR_NUMBER,
                          options_value(call->line, "via") ? "" : " par ");
    supply->left = 1;
    return !dealing ||
           FAIL(why, _("--%s is for new puzzles, so it cannot go with a start and a goal"),
                dealing->name);
}

bool supply_open(struct supply *supply, invocation *call, uint64_t usual)
{
    supply->call = call;
    supply->left = usual;
    if (options_value(call->line, "spelling"))
        suit_spelling(call);
    buffer note = {0};
    failure why;
    bool good = open_quietly(supply, &note, &why);
    cli_tell(&note);
    supply->status = good ? STATUS_OK : cli_fail(&why);
    return good;
}

static bool next_in_pack(struct supply *supply, struct puzzle *puzzle, uint32_t *steps)
{
    while (supply->number < supply->pack.count) {
        failure why;
        *puzzle = pack_puzzle(&supply->pack, ++supply->number);
        puzzle_set_board(puzzle, supply->board, &why);
        *steps = puzzle_steps(puzzle, supply->board);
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

static int take_via(struct supply *supply, struct puzzle *puzzle)
{
    struct board *board = supply->board;
    word_run way = {0};
    int status = answers_find_via(board, supply->call->line, true, &way);
    for (size_t i = 0; i < way.count; i++)
        puzzle_add_rung(puzzle, board_text(board, way.words[i]), "");
    free(way.words);
    failure why;
    if (status != STATUS_OK ||
        (puzzle_set_board(puzzle, board, &why) && puzzle_is_fit(puzzle, &why)))
        return status;
    output_note(_("the way through those words makes no ladder: %s"), why.message);
    return STATUS_NO;
}

static int set_pair(struct supply *supply, struct puzzle *puzzle)
{
    struct board *board = supply->board;
    uint32_t length = supply->call->settings.request.par;
    failure why;
    if (!puzzle_set_board(puzzle, board, &why) || !puzzle_is_fit(puzzle, &why))
        return cli_fail(&why);
    if (board_par(board) == STEPS_NONE)
        return cli_explain_no_ladder(board);
    if (options_value(supply->call->line, "via"))
        return take_via(supply, puzzle);
    if (!length || clued_take_length(puzzle, board, length, supply->meanings.is_english, &why))
        return STATUS_OK;
    output_note("%s", why.message);
    return STATUS_NO;
}

static bool next_pair(struct supply *supply, struct puzzle *puzzle, uint32_t *steps)
{
    char *const *ends = supply->call->arguments;
    *puzzle = puzzle_of(&own_source, ends[0], ends[1], &supply->board->rules);
    if ((supply->status = set_pair(supply, puzzle)) == STATUS_OK)
        *steps = puzzle_steps(puzzle, supply->board);
    else
        puzzle_free(puzzle);
    return supply->status == STATUS_OK;
}

static bool next_of_spelling(struct supply *supply, struct puzzle *puzzle, uint32_t *steps)
{
    if (supply->number == supply->spelling.count)
        return false;
    *puzzle = puzzle_copy(&supply->spelling.ladders[supply->number++]);
    *steps = (uint32_t)puzzle->rung_count - 1;
    return true;
}

/* The ladder of a given pair is a child's only if everyday words can make one. */
static bool suits_the_age(struct supply *supply, const struct puzzle *puzzle)
{
    struct board *board = supply->board;
    if (!board->rules.age || puzzle_is_clued(puzzle) ||
        board_everyday_steps(board, board->start, board->goal) != STEPS_NONE)
        return true;
    output_note(_("no ladder from %s to %s keeps to the words of age %u"),
                board_name(board, board->start).text, board_name(board, board->goal).text,
                board->rules.age);
    supply->status = STATUS_NO;
    return false;
}

static bool next_given(struct supply *supply, struct puzzle *puzzle, uint32_t *steps)
{
    while (supply->pack.name ? next_in_pack(supply, puzzle, steps)
                             : supply->status == STATUS_OK && next_pair(supply, puzzle, steps)) {
        if (suits_the_age(supply, puzzle)) {
            if (options_value(supply->call->line, "clued")) {
                clued_complete(puzzle, supply->board, &supply->meanings);
                *steps = puzzle_steps(puzzle, supply->board);
            }
            return true;
        }
        puzzle_free(puzzle);
    }
    return false;
}

bool supply_next(struct supply *supply, struct puzzle *puzzle, uint32_t *steps)
{
    if (supply->left == 0)
        return false;
    supply->left--;
    if (!supply->dealer)
        return (supply->spelling.words ? next_of_spelling : next_given)(supply, puzzle, steps);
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
    spelling_list_free(&supply->spelling);
    definitions_close(supply->meanings.wordnet);
    cli_free_board(supply->board);
}
