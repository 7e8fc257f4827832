/* A goal is drawn at random, and then starts from among the words around it until one suits. A goal
 * whose starts have all been tried is spent, so running out of goals proves that no puzzle is left.
 * A list too large for that proof is given up on after a fixed amount of work.
 *
 * What the request leaves open is settled by taste. Each round of the search is less choosy than
 * the one before, and the last takes anything that the request allows. */
#include "config.h"

#include "puzzle/generator/generator.h"

#include "base/number.h"
#include "base/random.h"
#include "puzzle/generator/approach.h"
#include "puzzle/generator/census.h"
#include "puzzle/generator/pair_set.h"
#include "solver/steps/graph.h"

enum { FAVOURITE_LETTERS = 4, BUILTIN_LEAST_LETTERS = 3, BUILTIN_MOST_LETTERS = 7 };

enum { ROUND_PLEASANT, ROUND_THREE_STEPS, ROUND_TWO_STEPS, ROUND_LAST };

/* Costs and limits, in the units of approach_work(). */
enum {
    WORK_PER_GOAL = 64,
    WORK_PER_START = 32,
    WORK_PER_LETTER = 8, /* what the graph spends on each letter in linking a shelf */
    MILLION = 1000 * 1000,
    PATIENCE_BUILTIN = 250 * MILLION, /* enough for the last round to try every pair */
    PATIENCE_FILE = 64 * MILLION, /* lower, as a unit is slower once a list outgrows the cache */
    PATIENCE_WHEN_CHOOSY = 6 * MILLION,
    PATIENCE_WITH_A_LENGTH = 2 * MILLION,
    WORK_PER_ALLOWANCE = 64 * MILLION,
};

/* The goals of one length. Those found to be spent are moved behind the first `live`. */
typedef struct {
    word_run goals;
    size_t live;
    bool gathered;
    uint64_t unpaid_work; /* linking the shelf is charged on leaving it, so each gets its turn */
} goal_pool;

struct generator {
    struct graph *graph;
    const dictionary *words;
    puzzle_request request;
    random_source random;
    struct approach *approach;
    pair_set dealt;
    census seen;
    uint64_t own_work;

    uint8_t round;
    uint8_t *spent; /* for each goal, the last round that spent it, plus one */
    goal_pool pools[WORD_MAX_LETTERS + 1];
    size_t length; /* the length of the goals now being drawn */
    uint64_t turn_ends;

    word_id goal;
    word_run starts;       /* the starts still to be tried with the goal */
    uint64_t allowance;    /* how many more puzzles the goal may give before another is drawn */
    dealt_puzzle farthest; /* the goal's longest puzzle so far; its par is 0 when there is none */
};

static uint64_t work_done(const struct generator *generator)
{
    return generator->own_work + approach_work(generator->approach);
}

static void begin_round(struct generator *generator, int round)
{
    generator->round = (uint8_t)round;
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++)
        generator->pools[length].live = generator->pools[length].goals.count;
    size_t letters = generator->request.letters;
    generator->length = letters ? NUMBER_MIN(letters, WORD_MAX_LETTERS) : FAVOURITE_LETTERS;
    generator->goal = WORD_NONE;
    generator->allowance = 0;
}

struct generator *generator_new(struct graph *graph, const puzzle_request *request,
                                const char *seed)
{
    struct generator *generator = memory_new(1, sizeof *generator);
    generator->graph = graph;
    generator->words = graph_dictionary(graph);
    generator->request = *request;
    generator->random = random_from_text(seed);
    generator->approach = approach_new(graph, request->rating > 0);
    generator->spent = memory_new(dictionary_id_limit(generator->words), sizeof *generator->spent);
    begin_round(generator, ROUND_PLEASANT);
    return generator;
}

void generator_free(struct generator *generator)
{
    if (!generator)
        return;
    for (size_t length = 1; length <= WORD_MAX_LETTERS; length++)
        free(generator->pools[length].goals.words);
    free(generator->starts.words);
    free(generator->spent);
    pair_set_free(&generator->dealt);
    approach_free(generator->approach);
    free(generator);
}

static bool has_ends_of_length(const dictionary *words, size_t length)
{
    if (words->table->is_builtin)
        return length >= BUILTIN_LEAST_LETTERS && length <= BUILTIN_MOST_LETTERS;
    return length <= WORD_MAX_LETTERS && words->table->shelves[length].count > 0;
}

static goal_pool *pool_for(struct generator *generator, size_t length)
{
    goal_pool *pool = &generator->pools[length];
    size_t letters = generator->request.letters;
    bool can_meet = !letters || letters == length || graph_moves(generator->graph) & MOVES_ADD_DROP;
    if (pool->gathered || !can_meet || !has_ends_of_length(generator->words, length))
        return pool;
    const shelf *home = &generator->words->table->shelves[length];
    for (word_id word = home->first; word < home->first + home->count; word++)
        if (dictionary_lists(generator->words, word) &&
            dictionary_is_good_end(generator->words, word))
            word_run_add(&pool->goals, word);
    pool->live = pool->goals.count;
    pool->gathered = true;
    pool->unpaid_work = (uint64_t)home->count * length * WORK_PER_LETTER;
    return pool;
}

static bool is_spent(const struct generator *generator, word_id goal)
{
    return generator->spent[goal] > generator->round;
}

static word_id draw_from(struct generator *generator, goal_pool *pool)
{
    while (pool->live > 0) {
        word_id *place = &pool->goals.words[random_below(&generator->random, pool->live)];
        word_id goal = *place;
        if (!is_spent(generator, goal))
            return goal;
        *place = pool->goals.words[--pool->live];
        pool->goals.words[pool->live] = goal;
    }
    return WORD_NONE;
}

static void turn_to_next_length(struct generator *generator)
{
    generator->own_work += generator->pools[generator->length].unpaid_work;
    generator->pools[generator->length].unpaid_work = 0;
    generator->length = generator->length % WORD_MAX_LETTERS + 1;
    generator->turn_ends = work_done(generator) + PATIENCE_WITH_A_LENGTH;
}

/* Keeps to one length while it gives puzzles; otherwise the lengths take turns. WORD_NONE when
 * every goal is spent. */
static word_id draw_goal(struct generator *generator)
{
    if (work_done(generator) > generator->turn_ends)
        turn_to_next_length(generator);
    for (size_t i = 0; i < WORD_MAX_LETTERS; i++) {
        word_id goal = draw_from(generator, pool_for(generator, generator->length));
        if (goal != WORD_NONE)
            return goal;
        turn_to_next_length(generator);
    }
    return WORD_NONE;
}

static word_id next_goal(struct generator *generator)
{
    if (generator->goal == WORD_NONE || generator->starts.count > 0)
        return draw_goal(generator);
    generator->spent[generator->goal] = (uint8_t)(generator->round + 1);
    /* The longest puzzles join the edges of an island, which chance alone would seldom find. */
    const dealt_puzzle *edge = &generator->farthest;
    if (edge->par && edge->par < generator->request.par && !is_spent(generator, edge->start))
        return edge->start;
    return draw_goal(generator);
}

/* The last round looks at every par, for the sake of the census. */
static par_range pars_to_try(const struct generator *generator)
{
    static const par_range pleasant[] = {[DIFFICULTY_ANY] = {4, 6},
                                         [DIFFICULTY_EASY] = {4, 5},
                                         [DIFFICULTY_MEDIUM] = {4, 7},
                                         [DIFFICULTY_HARD] = {5, 9}};
    if (generator->round == ROUND_LAST)
        return (par_range){1, UINT32_MAX};
    if (generator->request.par)
        return (par_range){generator->request.par, generator->request.par};
    if (generator->request.least_par)
        return (par_range){generator->request.least_par, generator->request.most_par};
    /* Of the puzzles with a rating, the short and tricky are more fun than the long and plain. */
    uint32_t rating = generator->request.rating, steps = (rating + 150) / 300;
    if (generator->round == ROUND_PLEASANT && rating)
        return (par_range){NUMBER_MAX(steps, 3) - 1, steps + 1};
    if (generator->round == ROUND_PLEASANT)
        return pleasant[generator->request.level];
    return (par_range){generator->round == ROUND_THREE_STEPS ? 3 : 2, UINT32_MAX};
}

static bool can_start(const struct generator *generator, word_id word)
{
    if (!dictionary_is_good_end(generator->words, word))
        return false;
    size_t length = dictionary_length(generator->words, word);
    return generator->request.letters ? length == generator->request.letters
                                      : has_ends_of_length(generator->words, length);
}

static int compare_ids(const void *a, const void *b)
{
    word_id first = *(const word_id *)a, second = *(const word_id *)b;
    return (first > second) - (first < second);
}

static void take_up(struct generator *generator, word_id goal)
{
    par_range pars = pars_to_try(generator);
    word_span around = approach_search(generator->approach, goal, pars.least, pars.most);
    word_run *starts = &generator->starts;
    starts->count = 0;
    for (size_t i = 0; i < around.count; i++)
        if (can_start(generator, around.words[i]))
            word_run_add(starts, around.words[i]);
    /* What a seed deals must not depend on the order in which the graph lists neighbours. The
     * starts may be most of an island, and id_sort() is meant for short runs. No two ids are equal,
     * so every qsort() gives one order. */
    if (starts->count > 1)
        qsort(starts->words, starts->count, sizeof *starts->words, compare_ids);
    generator->own_work += WORK_PER_GOAL + (uint64_t)starts->count * WORK_PER_START;
    generator->goal = goal;
    generator->farthest.par = 0;
    /* A search for each puzzle gives the most variety, but is too slow for a very long run. */
    generator->allowance = 1 + work_done(generator) / WORK_PER_ALLOWANCE;
}

static bool suits(const struct generator *generator, const dealt_puzzle *puzzle)
{
    const puzzle_request *request = &generator->request;
    if (request->par && puzzle->par != request->par)
        return false;
    if (request->least_par && (puzzle->par < request->least_par || puzzle->par > request->most_par))
        return false;
    if (request->level != DIFFICULTY_ANY)
        return puzzle->level == request->level;
    return request->par || request->least_par || request->rating ||
           generator->round != ROUND_PLEASANT || puzzle->level != DIFFICULTY_HARD;
}

static bool try_a_start(struct generator *generator, dealt_puzzle *dealt)
{
    word_run *starts = &generator->starts;
    word_id *place = &starts->words[random_below(&generator->random, starts->count)];
    word_id start = *place;
    if (!graph_goes_on(generator->graph, (word_span){place, 1})) {
        starts->count = 0;
        return false;
    }
    *place = starts->words[--starts->count];

    appraisal found = approach_appraise(generator->approach, start);
    if (!found.everyday_ladders || (generator->request.unique && found.ladders > 1))
        return false;
    dealt_puzzle puzzle = {start, generator->goal, found.par,
                           difficulty_of(found.par, found.detour, found.everyday_ladders)};
    census_note(&generator->seen, &puzzle);
    if (puzzle.par > generator->farthest.par)
        generator->farthest = puzzle;
    if (!suits(generator, &puzzle) ||
        (generator->request.rating &&
         !request_allows_rating(&generator->request, odds_rating(found.par, found.chance))) ||
        !pair_set_add(&generator->dealt, start, generator->goal))
        return false;
    generator->allowance--;
    *dealt = puzzle;
    return true;
}

static uint64_t patience(const struct generator *generator)
{
    if (generator->round != ROUND_LAST)
        return PATIENCE_WHEN_CHOOSY;
    return generator->words->table->is_builtin ? PATIENCE_BUILTIN : PATIENCE_FILE;
}

/* Some starts are tried even past the limit: on a huge island the search alone may reach it. */
static bool deal_from_goal(struct generator *generator, uint64_t limit, dealt_puzzle *dealt)
{
    limit = NUMBER_MAX(limit, work_done(generator) + PATIENCE_WHEN_CHOOSY);
    while (generator->allowance > 0 && generator->starts.count > 0 && work_done(generator) < limit)
        if (try_a_start(generator, dealt))
            return true;
    return false;
}

/* A goal is spent in a round only when every start from one search of it has been tried; a goal
 * left sooner stays in its pool and is searched afresh. A start that was tried was dealt or
 * refused, and within a round a refusal is final, so a spent goal has nothing left to give. Each
 * round brings every goal back, so an earlier round's taste hides nothing from a later one. The
 * last round tries every par and refuses only what is unfair, dealt already or against the request.
 * Running out of goals there proves that no puzzle is left. Running out of patience proves nothing,
 * and leaves the census incomplete. */
static bool deal_in_round(struct generator *generator, dealt_puzzle *dealt)
{
    uint64_t limit = work_done(generator) + patience(generator);
    generator->turn_ends = work_done(generator) + PATIENCE_WITH_A_LENGTH;
    while (!deal_from_goal(generator, limit, dealt)) {
        if (work_done(generator) >= limit || !graph_goes_on(generator->graph, (word_span){0}))
            return false;
        word_id goal = next_goal(generator);
        if (goal == WORD_NONE) {
            generator->seen.complete = generator->round == ROUND_LAST;
            return false;
        }
        take_up(generator, goal);
    }
    return true;
}

static bool refuse_length(const struct generator *generator, failure *why)
{
    size_t least = 1, most = WORD_MAX_LETTERS;
    while (least < most && !has_ends_of_length(generator->words, least))
        least++;
    while (least < most && !has_ends_of_length(generator->words, most))
        most--;
    bool is_builtin = generator->words->table->is_builtin;
    if (least < most)
        /* TRANSLATORS: "its" is the word list's, here and in the like messages. */
        failure_write(why,
                      is_builtin ? PLURAL("its puzzles have %zu to %zu letter",
                                          "its puzzles have %zu to %zu letters", most)
                                 : PLURAL("its words have %zu to %zu letter",
                                          "its words have %zu to %zu letters", most),
                      least, most);
    else
        failure_write(
            why,
            is_builtin ? PLURAL("its puzzles have %zu letter", "its puzzles have %zu letters", most)
                       : PLURAL("its words have %zu letter", "its words have %zu letters", most),
            most);
    size_t asked = generator->request.letters;
    /* TRANSLATORS: Ends with a sentence such as "its words have 3 to 5 letters". */
    return FAIL(why,
                PLURAL("this word list has no puzzle of %s letter; %s",
                       "this word list has no puzzle of %s letters; %s", asked),
                GROUPED(asked), why->message);
}

bool generator_next(struct generator *generator, dealt_puzzle *dealt, failure *why)
{
    const puzzle_request *request = &generator->request;
    if (request->letters && !has_ends_of_length(generator->words, request->letters))
        return refuse_length(generator, why);
    while (!deal_in_round(generator, dealt)) {
        if (generator->round == ROUND_LAST) {
            census_explain(&generator->seen, request, generator->dealt.count, why);
            return false;
        }
        begin_round(generator, request->par ? ROUND_LAST : generator->round + 1);
    }
    return true;
}
