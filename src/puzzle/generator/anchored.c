#include "config.h"

#include "puzzle/generator/anchored.h"

#include "base/memory.h"
#include "base/message.h"
#include "base/number.h"
#include "base/random.h"
#include "lists/word_list.h"
#include "puzzle/generator/approach.h"
#include "puzzle/generator/pair_set.h"
#include "puzzle/generator/partners.h"
#include "puzzle/rating.h"
#include "puzzle/rules.h"
#include "solver/steps/graph.h"

#include <string.h>

enum { FAILURES_NAMED = 20, MOST_OVERLAPS = 50 };

/* The laps round the anchors. Each but the last is run once, and takes only anchors that have had
 * no puzzle. The first three refuse a ladder that would give away part of an earlier one. */
enum { LAP_OF_PAIRS, LAP_OF_GOOD_ENDS, LAP_OF_POOR_ENDS, LAP_OF_THE_REST, LAP_OF_ANY };

typedef struct {
    char *text;
    word_id id; /* WORD_NONE when the dictionary does not list it */
    bool is_prepared, was_dealt;
    partner *partners; /* the best last */
    size_t partner_count;
    char *failure;
} anchor;

struct anchored {
    struct board *board;
    puzzle_request request;
    random_source random;
    struct approach *approach;
    pair_set dealt;

    anchor *list;
    size_t count, capacity;
    bool are_starts;   /* the anchors begin their puzzles */
    bool needs_listed; /* the other end must be one of the listed too */
    const char *fixed; /* the other end, when both are given */
    bool *listed;      /* by id: whether a word is in the list of ends */
    uint32_t *used;    /* by id: how many puzzles it has been an end of */

    bool *is_rung; /* by id: whether it is between the ends of a ladder dealt */
    const progress *watcher;
    puzzle_taker *take;
    void *context;

    int lap;
    size_t turn;
    bool lap_has_dealt;
};

static void add_anchor(struct anchored *dealer, const char *text)
{
    word_form word;
    bool is_word = dictionary_parse(dealer->board->words, text, &word) == WORD_OK;
    MEMORY_RESERVE(dealer->list, dealer->capacity, dealer->count + 1);
    dealer->list[dealer->count++] =
        (anchor){.text = memory_copy_text(is_word ? word.text : text),
                 .id = is_word ? dictionary_find(dealer->board->words, &word) : WORD_NONE};
    anchor *other = &dealer->list[random_below(&dealer->random, dealer->count)],
           last = dealer->list[dealer->count - 1];
    dealer->list[dealer->count - 1] = *other;
    *other = last;
}

static bool read_ends(struct anchored *dealer, const char *path, buffer *note, failure *why)
{
    const dictionary *words = dealer->board->words;
    word_list_options options = rules_list_options(&dealer->board->rules);
    word_table *ends = word_list_read(path, &options, note, why);
    for (word_id id = 0; ends && id < ends->count; id++) {
        word_form word;
        dictionary_parse(words, word_table_text(ends, id), &word);
        if (dictionary_find(words, &word) != WORD_NONE)
            dealer->listed[dictionary_find(words, &word)] = true;
        if (!dealer->needs_listed)
            add_anchor(dealer, word.text);
    }
    bool was_read = ends != NULL;
    word_table_free(ends);
    return was_read;
}

struct anchored *anchored_new(struct board *board, const anchors *given,
                              const puzzle_request *request, const char *seed, buffer *note,
                              failure *why)
{
    if (given->from && given->to && given->ends) {
        failure_write(why, _("--from and --to fix both ends, so they cannot go with --ends"));
        return NULL;
    }
    board_clear(board);
    size_t limit = dictionary_id_limit(board->words);
    const char *one = given->from ? given->from : given->to;
    struct anchored *dealer = memory_new(1, sizeof *dealer);
    *dealer = (struct anchored){.board = board,
                                .request = *request,
                                .random = random_from_text(seed),
                                .approach = approach_new(board->graph, false),
                                .are_starts = given->from != NULL,
                                .needs_listed = one && given->ends,
                                .fixed = given->from ? given->to : NULL,
                                .listed = memory_new(limit, sizeof(bool)),
                                .is_rung = memory_new(limit, sizeof(bool)),
                                .used = memory_new(limit, sizeof(uint32_t))};
    if (one)
        add_anchor(dealer, one);
    if (!given->ends || read_ends(dealer, given->ends, note, why))
        return dealer;
    anchored_free(dealer);
    return NULL;
}

void anchored_free(struct anchored *dealer)
{
    if (!dealer)
        return;
    for (size_t i = 0; i < dealer->count; i++) {
        free(dealer->list[i].text);
        free(dealer->list[i].partners);
        free(dealer->list[i].failure);
    }
    approach_free(dealer->approach);
    pair_set_free(&dealer->dealt);
    free(dealer->list);
    free(dealer->listed);
    free(dealer->used);
    free(dealer->is_rung);
    free(dealer);
}

static bool can_be_an_end(struct anchored *dealer, const anchor *end, failure *why)
{
    struct board *board = dealer->board;
    if (!board_set_ends(board, end->text, dealer->fixed, why))
        return false;
    text_word name = board_name(board, board->start);
    size_t length = dictionary_length(board->words, board->start);
    word_id unfit = dictionary_is_unfit(board->words, board->start) || !dealer->fixed ? board->start
                                                                                      : board->goal;
    if (dictionary_is_unfit(board->words, unfit))
        return FAIL(why, _("%s is left out, since it is unfit for children"),
                    board_name(board, unfit).text);
    word_id goal = dealer->fixed ? board->goal : dealer->are_starts ? WORD_NONE : board->start;
    if (board->rules.strict && goal != WORD_NONE && dictionary_is_guest(board->words, goal))
        return FAIL(why, _("%s is not in the dictionary, which --strict requires of a goal"),
                    board_name(board, goal).text);
    if (board->start == board->goal)
        return FAIL(why, _("the start and the goal are the same word"));
    if (dealer->request.letters && length != dealer->request.letters)
        return FAIL(why,
                    PLURAL("%s has %zu letter, not %zu", "%s has %zu letters, not %zu", length),
                    name.text, length, dealer->request.letters);
    return graph_neighbours(board->graph, board->start).count > 0 ||
           FAIL(why, _("%s has no neighbours: no word is one step from it"), name.text);
}

static void prepare(struct anchored *dealer, anchor *end)
{
    failure why;
    end->is_prepared = true;
    free(end->partners);
    if (!can_be_an_end(dealer, end, &why)) {
        end->failure = memory_copy_text(why.message);
    } else if (!dealer->fixed) {
        partner_search search = {dealer->approach,
                                 dealer->board->words,
                                 &dealer->request,
                                 dealer->listed,
                                 dealer->needs_listed,
                                 dealer->are_starts,
                                 random_next(&dealer->random)};
        graph_watch(dealer->board->graph, dealer->watcher);
        end->partners = partners_find(&search, dealer->board->start, &end->partner_count);
        end->is_prepared = graph_unwatch(dealer->board->graph);
    } else {
        end->partners = memory_new(1, sizeof *end->partners);
        end->partner_count = 1;
    }
}

static bool set_ends(struct anchored *dealer, const anchor *end, word_id word)
{
    struct board *board = dealer->board;
    const char *other = dealer->fixed ? dealer->fixed : word_table_text(board->words->table, word);
    failure why;
    return board_set_ends(board, dealer->are_starts ? end->text : other,
                          dealer->are_starts ? other : end->text, &why) &&
           board->start != board->goal && board_ladders(board);
}

/* These two go by the most familiar ladder, which is the one that a worksheet has. */
static bool overlaps(const struct anchored *dealer)
{
    const struct ladders *ladders = board_ladders(dealer->board);
    for (rung_id rung = 0; ladders_next(ladders, rung).count > 0;
         rung = *ladders_next(ladders, rung).rungs) {
        word_id word = ladders_word(ladders, rung);
        if (dealer->is_rung[word] || (rung > 0 && dealer->used[word]))
            return true;
    }
    return dealer->is_rung[dealer->board->goal];
}

static void note_words(struct anchored *dealer)
{
    const struct ladders *ladders = board_ladders(dealer->board);
    for (rung_id rung = *ladders_next(ladders, 0).rungs; ladders_next(ladders, rung).count > 0;
         rung = *ladders_next(ladders, rung).rungs)
        dealer->is_rung[ladders_word(ladders, rung)] = true;
    dealer->used[dealer->board->start]++;
    dealer->used[dealer->board->goal]++;
}

/* Offers the puzzle on the board, if it is fair, new and as requested. */
static bool offer(struct anchored *dealer, anchor *end, word_id word)
{
    struct board *board = dealer->board;
    const puzzle_request *request = &dealer->request;
    dealt_puzzle dealt = {board->start, board->goal, board_par(board), rating_level(board)};
    if (dealt.level == DIFFICULTY_ANY ||
        (request->level != DIFFICULTY_ANY && dealt.level != request->level) ||
        (request->par && dealt.par != request->par) ||
        (request->rating && !request_allows_rating(request, rating_of(board))) ||
        (request->unique && ladders_count(board_ladders(board)) > 1) ||
        (!dealer->fixed && end->id != WORD_NONE && !pair_set_add(&dealer->dealt, end->id, word)) ||
        !dealer->take(dealer->context, &dealt))
        return false;
    note_words(dealer);
    return end->was_dealt = true;
}

/* While other words of the list wait, none is an end twice. */
static bool suits_the_lap(const struct anchored *dealer, partner other)
{
    bool is_listed = dealer->listed[other.word];

    if (dealer->lap == LAP_OF_PAIRS)
        return other.tier < TIER_OFF_THE_LIST && is_listed && !dealer->used[other.word];
    if (dealer->lap >= LAP_OF_THE_REST)
        return dealer->lap == LAP_OF_ANY || !is_listed || !dealer->used[other.word];
    return (!dealer->used[other.word] &&
            (dealer->lap == LAP_OF_POOR_ENDS || other.tier < TIER_POOR_END));
}

static bool take_turn(struct anchored *dealer, anchor *end)
{
    bool is_choosy = dealer->lap != LAP_OF_ANY;
    if (is_choosy && (end->was_dealt || (end->id != WORD_NONE && dealer->used[end->id])))
        return false;
    if (!end->is_prepared)
        prepare(dealer, end);
    for (size_t i = end->partner_count, overlapping = 0; i-- > 0 && overlapping < MOST_OVERLAPS;) {
        partner other = end->partners[i];
        if (!suits_the_lap(dealer, other))
            continue;
        if (!progress_goes_on(dealer->watcher))
            return false;
        bool is_set = set_ends(dealer, end, other.word);
        if (is_set && dealer->lap < LAP_OF_THE_REST && overlaps(dealer)) {
            overlapping++;
            continue;
        }
        memmove(&end->partners[i], &end->partners[i + 1],
                (--end->partner_count - i) * sizeof *end->partners);
        if (is_set && offer(dealer, end, other.word))
            return true;
    }
    return false;
}

bool anchored_next(struct anchored *dealer, const progress *watcher, puzzle_taker *take,
                   void *context)
{
    dealer->watcher = watcher;
    dealer->take = take;
    dealer->context = context;
    for (;;) {
        while (dealer->turn < dealer->count) {
            if (!progress_goes_on(watcher))
                return false;
            if (take_turn(dealer, &dealer->list[dealer->turn++]))
                return dealer->lap_has_dealt = true;
        }
        if (dealer->lap == LAP_OF_ANY && !dealer->lap_has_dealt)
            return false;
        dealer->lap = NUMBER_MIN(dealer->lap + 1, LAP_OF_ANY);
        dealer->turn = 0;
        dealer->lap_has_dealt = false;
    }
}

void anchored_explain(const struct anchored *dealer, buffer *out)
{
    const puzzle_request *request = &dealer->request;
    bool is_choosy = request->par || request->least_par || request->rating || request->unique ||
                     request->level != DIFFICULTY_ANY;
    size_t failed = 0;
    for (const anchor *end = dealer->list; end < dealer->list + dealer->count; end++) {
        if (!end->is_prepared || end->partner_count > 0 || end->was_dealt ||
            (end->id != WORD_NONE && dealer->used[end->id]) || failed++ >= FAILURES_NAMED)
            continue;
        buffer_separate(out, "\n");
        if (end->failure)
            buffer_add(out, end->failure);
        else
            buffer_printf(
                out,
                is_choosy ? _("%s has no fair puzzle of that kind: try fewer conditions")
                : dealer->fixed || dealer->needs_listed
                    ? _("%s has no fair puzzle: no shortest ladder to the other end keeps to "
                        "everyday words")
                    : _("%s has no fair puzzle: everyday words do not lead far enough from it"),
                dictionary_upper(dealer->board->words, end->text).text);
    }
    if (failed > FAILURES_NAMED) {
        failed -= FAILURES_NAMED;
        buffer_add(out, "\n");
        buffer_printf(out,
                      PLURAL("%s other word gave no puzzle either",
                             "%s other words gave no puzzle either", failed),
                      GROUPED(failed));
    }
}
