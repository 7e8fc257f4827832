/* A ladder begins as one listed word, and grows at either end by the cheapest way to the nearest
 * listed word that is still free. Early choices can strand later words, so the whole plan is made
 * many times, from the words in other orders, and the cheapest is kept. */
#include "config.h"

#include "puzzle/generator/threading.h"

#include "base/number.h"
#include "base/random.h"

enum {
    MOST_JOINING = 4,      /* other words in a row */
    BLANKS_PER_LISTED = 3, /* at most */
    COST_OF_JOINING = 10,
    COST_OF_LADDER = 60,
    COST_OF_LEAVING_OUT = 1000,
    MOST_TRIES = 300,
    MOST_WORK = 6 * 1000 * 1000, /* in looks at a neighbour */
};

typedef struct {
    uint32_t search, steps, cost; /* the rest holds only for the search that last reached it */
    word_id before;
} trail;

typedef struct {
    const threading_request *request;
    bool *is_used;
    trail *trails;
    uint32_t searches;
    uint64_t work, salt;
    word_run queue, ladder, plan;
    uint32_t cost;
} planner;

/* Whether a step leads to the only listed word that its instruction allows. */
static bool is_clear(const threading_request *request, word_id from, word_id to)
{
    if (!request->lacks_clue[to])
        return true;
    move_kind kind = graph_move(request->graph, from, to).kind;
    const dictionary *words = graph_dictionary(request->graph);
    for (word_id other = 0; other < words->table->count; other++)
        if (request->is_listed[other] && other != to &&
            graph_move(request->graph, from, other).kind == kind)
            return false;
    return true;
}

static bool may_join(planner *work, word_id one, word_id other)
{
    const threading_request *request = work->request;
    work->work += 1 + (request->lacks_clue[one] || request->lacks_clue[other]) * UINT64_C(1000);
    return !work->is_used[other] && is_clear(request, one, other) && is_clear(request, other, one);
}

/* Ties go by the id and the try, so that the order in which the graph gives neighbours does not
 * matter. */
static bool is_cheaper(const planner *work, word_id word, word_id than)
{
    return than == WORD_NONE || work->trails[word].cost < work->trails[than].cost ||
           (work->trails[word].cost == work->trails[than].cost &&
            word * work->salt < than * work->salt);
}

/* The free listed word that is fewest steps away, and then cheapest. Its trail leads back. */
static word_id find_nearest(planner *work, word_id from, uint32_t most_steps)
{
    const threading_request *request = work->request;
    word_id best = WORD_NONE;
    work->queue.count = 0;
    word_run_add(&work->queue, from);
    work->trails[from] = (trail){++work->searches, 0, 0, WORD_NONE};
    for (size_t i = 0;
         i < work->queue.count && work->trails[work->queue.words[i]].steps < most_steps; i++) {
        word_id word = work->queue.words[i];
        trail here = work->trails[word];
        word_span near = graph_neighbours(request->graph, word);
        for (const word_id *next = near.words; next < near.words + near.count; next++) {
            trail *there = &work->trails[*next];
            bool is_new = there->search != work->searches, is_listed = request->is_listed[*next];
            if (!may_join(work, word, *next) ||
                (!is_listed && request->costs[*next] == THREADING_ONLY_GIVEN) ||
                (!is_new && (there->steps <= here.steps || !is_cheaper(work, word, there->before))))
                continue;
            *there = (trail){work->searches, here.steps + 1,
                             here.cost + (is_listed ? 0 : COST_OF_JOINING + request->costs[*next]),
                             word};
            if (is_listed && is_cheaper(work, *next, best))
                best = *next, most_steps = there->steps;
            else if (is_new && !is_listed)
                word_run_add(&work->queue, *next);
        }
    }
    return best;
}

static void turn_round(word_id *words, size_t count)
{
    for (size_t i = 0; i < count / 2; i++) {
        word_id kept = words[i];
        words[i] = words[count - 1 - i];
        words[count - 1 - i] = kept;
    }
}

/* Grows the ladder at its last word, keeping room for the one that is given. */
static bool grow(planner *work, size_t listed)
{
    word_run *ladder = &work->ladder;
    size_t count = ladder->count,
           most = NUMBER_MIN(THREADING_MOST_RUNGS - 1, BLANKS_PER_LISTED * (listed + 1));
    word_id from = ladder->words[count - 1],
            found = find_nearest(work, from, (uint32_t)NUMBER_MIN(most - count, MOST_JOINING + 1));
    if (found == WORD_NONE)
        return false;
    work->cost += work->trails[found].cost;
    for (word_id word = found; word != from; word = work->trails[word].before) {
        word_run_add(ladder, word);
        work->is_used[word] = true;
    }
    turn_round(ladder->words + count, ladder->count - count);
    return true;
}

/* The best word to give that is next to `end`, or else `best`. */
static word_id choose_given(planner *work, word_id end, word_id best)
{
    const threading_request *request = work->request;
    word_span near = graph_neighbours(request->graph, end);
    for (const word_id *next = near.words; next < near.words + near.count; next++) {
        if (request->is_listed[*next] || !may_join(work, end, *next))
            continue;
        work->trails[*next] = (trail){.cost = request->costs[*next], .before = end};
        best = is_cheaper(work, *next, best) ? *next : best;
    }
    return best;
}

static void make_ladder(planner *work, word_id first)
{
    word_run *ladder = &work->ladder;
    ladder->count = 0;
    word_run_add(ladder, first);
    work->is_used[first] = true;
    for (size_t listed = 1, stuck = 0; stuck < 2;) {
        bool has_grown = grow(work, listed);
        listed += has_grown;
        stuck = has_grown ? 0 : stuck + 1;
        turn_round(ladder->words, ladder->count);
    }
    word_id given = choose_given(work, ladder->words[ladder->count - 1],
                                 choose_given(work, *ladder->words, WORD_NONE));

    /* With nothing to give, a listed word is given, and so is no blank. */
    work->cost +=
        COST_OF_LADDER + (given == WORD_NONE ? COST_OF_LEAVING_OUT : work->trails[given].cost);
    if (given != WORD_NONE) {
        if (work->trails[given].before != *ladder->words)
            turn_round(ladder->words, ladder->count);
        word_run_add(&work->plan, given);
        work->is_used[given] = true;
    }
    if (given != WORD_NONE || ladder->count > 1) {
        word_run_add_all(&work->plan, word_run_span(ladder));
        word_run_add(&work->plan, WORD_NONE);
    }
}

word_run threading_plan(const threading_request *request, const char *seed)
{
    size_t count = graph_dictionary(request->graph)->table->count;
    planner work = {request, memory_new(count, sizeof(bool)),
                    .trails = memory_new(count, sizeof(trail))};
    random_source source = random_from_text(seed);
    word_run order = {0}, best = {0};
    for (word_id word = 0; word < count; word++)
        if (request->is_listed[word])
            word_run_add(&order, word);

    for (uint32_t tries = 0, least = UINT32_MAX; tries < MOST_TRIES && work.work < MOST_WORK;
         tries++) {
        memset(work.is_used, 0, count * sizeof(bool));
        work.plan.count = work.cost = 0;
        work.salt = random_next(&source) | 1;
        for (size_t left = order.count; left > 0; left--) {
            word_id *place = &order.words[random_below(&source, left)], word = *place;
            *place = order.words[left - 1];
            order.words[left - 1] = word;
            if (!work.is_used[word])
                make_ladder(&work, word);
        }
        if (work.cost < least) {
            least = work.cost;
            best.count = 0;
            word_run_add_all(&best, word_run_span(&work.plan));
        }
    }
    void *parts[] = {order.words,      work.is_used,      work.trails,
                     work.queue.words, work.ladder.words, work.plan.words};
    for (size_t i = 0; i < ARRAY_LENGTH(parts); i++)
        free(parts[i]);
    return best;
}
