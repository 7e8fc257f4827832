#include "config.h"

#include "puzzle/dealer.h"

#include "base/memory.h"
#include "base/number.h"
#include "puzzle/sources/clued.h"
#include "puzzle/sources/source.h"
#include "solver/steps/graph.h"

/* How many puzzles in a row may be turned down for want of clues. */
enum { MOST_UNCLUED = 300 };

struct dealer {
    const struct board *board;
    order wanted;
    size_t dealt, unclued;
    struct puzzle taken; /* the puzzle that dealer_next() is about to hand over */
    uint32_t steps;

    /* One of these two deals. */
    struct generator *generator;
    struct anchored *anchored;

    /* Boards of the dealer's own. Each is NULL unless it is needed. */
    struct board *trial;      /* on which clued ladders and given ends are tried */
    struct board *unfiltered; /* has the words that a child's list lacks */
};

static struct board *board_with(const struct board *board, list_size size, bool family)
{
    struct rules rules = board->rules;
    rules.size = size;
    rules.family = family;
    return board_new(board->words->table, &rules);
}

struct dealer *dealer_new(const struct board *board, order wanted, buffer *note, failure *why)
{
    if (wanted.clues && (!wanted.clues->is_english || wanted.request.par == 1)) {
        failure_write(why,
                      wanted.request.par == 1
                          ? _("a clued ladder has at least 2 steps")
                          : _("there are clues only for English words; a pack can bring its own"));
        return NULL;
    }
    if (wanted.clues && !wanted.request.par) {
        wanted.request.least_par = CLUED_LEAST_STEPS;
        wanted.request.most_par = CLUED_MOST_STEPS;
    }
    const struct rules *rules = &board->rules;
    struct dealer *dealer = memory_new(1, sizeof *dealer);
    *dealer = (struct dealer){.board = board, .wanted = wanted};
    /* A clued ladder is a shortest one on everyday words, so it has no short cut that a solver is
     * likely to see. */
    if (wanted.clues || anchors_are_given(wanted.anchors))
        dealer->trial = board_with(board, wanted.clues ? LIST_EVERYDAY : rules->size,
                                   rules->family || wanted.clues);
    if (rules->family && !wanted.clues)
        dealer->unfiltered = board_with(board, rules->size, false);
    if (!anchors_are_given(wanted.anchors))
        dealer->generator = generator_new((wanted.clues ? dealer->trial : board)->graph,
                                          &wanted.request, wanted.seed);
    else if (!(dealer->anchored = anchored_new(dealer->trial, wanted.anchors, &wanted.request,
                                               wanted.seed, note, why))) {
        dealer_free(dealer);
        return NULL;
    }
    return dealer;
}

void dealer_free(struct dealer *dealer)
{
    if (!dealer)
        return;
    generator_free(dealer->generator);
    anchored_free(dealer->anchored);
    board_free(dealer->trial);
    board_free(dealer->unfiltered);
    free(dealer);
}

/* A child's puzzle has the same shortest ladders on the whole list, so that its par is true for
 * anyone, and no solver leads a child to an unfit word. */
static bool is_fit_on_any_list(struct dealer *dealer, const struct puzzle *puzzle)
{
    failure why;
    board_set_ends(dealer->unfiltered, puzzle->start, puzzle->goal, &why);
    const struct ladders *ladders = board_ladders(dealer->unfiltered);
    for (rung_id rung = 1; rung < ladders_layer_start(ladders, ladders_steps(ladders)); rung++)
        if (!dictionary_lists(dealer->board->words, ladders_word(ladders, rung)))
            return false;
    return true;
}

static bool gets_its_clues(struct dealer *dealer, struct puzzle *puzzle)
{
    failure why;
    puzzle->source = &clued_source;
    puzzle->level = DIFFICULTY_ANY;
    return puzzle_set_board(puzzle, dealer->trial, &why) &&
           clued_complete(puzzle, dealer->trial, dealer->wanted.clues) == 0 &&
           puzzle->rung_count > 2;
}

static bool take(void *context, const dealt_puzzle *dealt)
{
    struct dealer *dealer = context;
    const struct board *board = dealer->trial ? dealer->trial : dealer->board;
    struct puzzle *puzzle = &dealer->taken;
    *puzzle = puzzle_of(&dealt_source, board_text(board, dealt->start),
                        board_text(board, dealt->goal), &dealer->board->rules);
    puzzle->level = dealt->level;
    dealer->steps = dealt->par;
    bool will_do = dealer->wanted.clues ? gets_its_clues(dealer, puzzle)
                                        : !dealer->unfiltered || is_fit_on_any_list(dealer, puzzle);
    dealer->unclued += dealer->wanted.clues && !will_do;
    will_do = will_do &&
              !(dealer->wanted.is_stale && dealer->wanted.is_stale(dealer->wanted.context, puzzle));
    if (!will_do)
        puzzle_free(puzzle);
    return will_do;
}

static bool deal_by_chance(struct dealer *dealer, failure *why)
{
    struct graph *graph = (dealer->trial ? dealer->trial : dealer->board)->graph;
    for (dealer->unclued = 0; dealer->unclued < MOST_UNCLUED;) {
        dealt_puzzle dealt;
        graph_watch(graph, dealer->wanted.watcher);
        bool found = generator_next(dealer->generator, &dealt, why);
        if (!graph_unwatch(graph))
            return FAIL(why, _("Stopped."));
        if (!found || take(dealer, &dealt))
            return found;
    }
    return FAIL(
        why,
        _("no ladder was found with a clue for every rung; words of 3 to 5 letters have the most"));
}

static bool deal_from_ends(struct dealer *dealer, failure *why)
{
    if (anchored_next(dealer->anchored, dealer->wanted.watcher, take, dealer))
        return true;
    if (!progress_goes_on(dealer->wanted.watcher))
        return FAIL(why, _("Stopped."));
    return dealer->dealt ? FAIL(why,
                                PLURAL("those ends give only %s puzzle",
                                       "those ends give only %s puzzles", dealer->dealt),
                                GROUPED(dealer->dealt))
                         : FAIL(why, _("those ends give no puzzle"));
}

bool dealer_next(struct dealer *dealer, struct puzzle *puzzle, uint32_t *steps, failure *why)
{
    if (!(dealer->generator ? deal_by_chance : deal_from_ends)(dealer, why))
        return false;
    dealer->dealt++;
    *puzzle = dealer->taken;
    *steps = dealer->steps;
    return true;
}

void dealer_explain(const struct dealer *dealer, buffer *out)
{
    if (dealer->anchored)
        anchored_explain(dealer->anchored, out);
}
