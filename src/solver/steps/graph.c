#include "config.h"

#include "solver/steps/graph.h"

#include "solver/steps/links.h"
#include "solver/steps/probe.h"
#include "solver/steps/short_copy.h"

/* How many look-ups cost as much as storing the steps of one letter. */
enum { PROBES_PER_LINK = 4 };

/* How much of each crowd an answer has. */
typedef enum { CROWDS_WHOLE, CROWDS_ONCE, CROWDS_NONE } crowd_use;

struct graph {
    const dictionary *words;
    move_set moves;
    bool expects_many, is_all_stored;
    const progress *watcher;
    uint32_t words_watched;
    bool stopped;
    links stored;
    word_run crowd_sweeps; /* for each crowd, the last sweep that handed it over */
    uint32_t sweep;
    struct probe *probes[WORD_MAX_LETTERS + 1];
    size_t probes_made[WORD_MAX_LETTERS + 1];
    word_run answer, joined_answers;
};

struct graph *graph_new(const dictionary *words, move_set moves)
{
    struct graph *graph = memory_new(1, sizeof *graph);
    graph->words = words;
    graph->moves = moves;
    graph->stored = links_new(words, moves, 0, dictionary_id_limit(words));
    return graph;
}

void graph_free(struct graph *graph)
{
    if (!graph)
        return;
    for (size_t length = 0; length <= WORD_MAX_LETTERS; length++)
        probe_free(graph->probes[length]);
    links_free(&graph->stored);
    free(graph->crowd_sweeps.words);
    free(graph->answer.words);
    free(graph->joined_answers.words);
    free(graph);
}

const dictionary *graph_dictionary(const struct graph *graph)
{
    return graph->words;
}

move_set graph_moves(const struct graph *graph)
{
    return graph->moves;
}

step_move graph_move(const struct graph *graph, word_id from, word_id to)
{
    spelling before, after;
    dictionary_spell(graph->words, from, &before);
    dictionary_spell(graph->words, to, &after);
    return moves_between(graph->moves, &before, &after);
}

static const struct probe *probe_for(struct graph *graph, size_t length)
{
    if (!graph->probes[length])
        graph->probes[length] = probe_new(graph->words, length);
    return graph->probes[length];
}

static void stamp_new_crowds(struct graph *graph)
{
    while (graph->crowd_sweeps.count < graph->stored.crowds.ends.count)
        word_run_add(&graph->crowd_sweeps, 0);
}

static bool link_shelf(struct graph *graph, size_t length, const progress *watcher)
{
    bool linked = links_try_shelf(&graph->stored, length, watcher);
    stamp_new_crowds(graph);
    return linked;
}

const links *graph_store_island(struct graph *graph, word_id word)
{
    const shelf *shelves = graph->words->table->shelves;
    if (!(graph->moves & MOVES_ADD_DROP) && !links_has(&graph->stored, word))
        link_shelf(graph, dictionary_length(graph->words, word), NULL);
    for (size_t length = 1;
         (graph->moves & MOVES_ADD_DROP) && !graph->is_all_stored && length <= WORD_MAX_LETTERS;
         length++)
        if (shelves[length].count > 0 && !links_has(&graph->stored, shelves[length].first))
            link_shelf(graph, length, NULL);
    graph->is_all_stored = graph->moves & MOVES_ADD_DROP;
    return &graph->stored;
}

void graph_copy_steps(struct graph *graph, const struct graph *other)
{
    links_copy(&graph->stored, &other->stored);
    stamp_new_crowds(graph);
}

/* A crowd's words are all one step from each other, so the first of them to ask in a sweep is
 * handed all the others. A later one could add only that first word, which the search has reached
 * already. So a sweep's answers together miss no new word, and a crowd of n words costs n and not n
 * squared. A crowd's stamp equals `sweep` exactly when it has been gone through in this sweep. */
static word_span part_of_crowd(struct graph *graph, uint32_t index, crowd_use use)
{
    word_span crowd = graph_crowd(graph, index);
    if (use == CROWDS_WHOLE)
        return crowd;
    bool is_new = graph->crowd_sweeps.words[index] != graph->sweep;
    graph->crowd_sweeps.words[index] = graph->sweep;
    return (word_span){crowd.words, is_new ? crowd.count : 0};
}

static void answer_from_links(struct graph *graph, word_id word, crowd_use use)
{
    word_span near = links_words(&graph->stored, word);
    for (size_t i = 0; i < near.count; i++)
        word_run_add(&graph->answer, near.words[i]);
    word_span crowds = links_crowds(&graph->stored, word);
    for (size_t i = 0; use != CROWDS_NONE && i < crowds.count; i++) {
        word_span crowd = part_of_crowd(graph, crowds.words[i], use);
        for (size_t k = 0; k < crowd.count; k++)
            if (crowd.words[k] != word)
                word_run_add(&graph->answer, crowd.words[k]);
    }
}

/* Anagrams cannot be probed for, so a guest's are found by trying every word that could be one. */
static void answer_by_scanning(struct graph *graph, const spelling *from)
{
    for (size_t length = from->length - 1; length <= from->length + 1; length++) {
        if (length < 1 || length > WORD_MAX_LETTERS)
            continue;
        const shelf *home = &graph->words->table->shelves[length];
        for (uint32_t row = 0; row < home->count; row++) {
            spelling to;
            shelf_spell(home, row, &to);
            if (moves_between(graph->moves, from, &to).kind != MOVE_NONE &&
                dictionary_lists(graph->words, home->first + row))
                word_run_add(&graph->answer, home->first + row);
        }
    }
}

/* Probing and storing give the same neighbours, though in different orders: a probe tries every
 * letter that the shelf's listed words use, in every place. So the choice is one of cost alone, and
 * it must be made without knowing how many questions will come. A shelf is probed only while all
 * its probes together cost no more than storing it is reckoned to. A short search then never pays
 * for storing, and a long one pays about twice at worst. Probes find only changes of one letter, so
 * with other moves the shelf is stored at once. */
static bool probing_pays(struct graph *graph, size_t length)
{
    if (graph->moves != MOVES_CHANGE_ONLY || graph->expects_many)
        return false;
    graph->probes_made[length] += probe_cost(probe_for(graph, length));
    size_t letters = graph->words->table->shelves[length].count * length;
    return graph->probes_made[length] <= letters * PROBES_PER_LINK;
}

/* A look-up that finds a word goes on to compare its letters, which on a dense list is most of the
 * cost. */
static void answer_by_probing(struct graph *graph, const spelling *from)
{
    probe_changes(probe_for(graph, from->length), from, &graph->answer);
    graph->probes_made[from->length] += graph->answer.count * from->length;
}

static word_span work_out(struct graph *graph, word_id word, crowd_use use)
{
    const dictionary *words = graph->words;
    bool is_guest = dictionary_is_guest(words, word);
    spelling from;
    dictionary_spell(words, word, &from);
    if (!is_guest && !links_has(&graph->stored, word) && !probing_pays(graph, from.length))
        link_shelf(graph, from.length, NULL);

    graph->answer.count = 0;
    if (links_has(&graph->stored, word))
        answer_from_links(graph, word, use);
    else if (graph->moves == MOVES_CHANGE_ONLY)
        answer_by_probing(graph, &from);
    else
        answer_by_scanning(graph, &from);

    for (size_t i = 0; i < words->guest_count; i++)
        if (moves_between(graph->moves, &from, &words->guests[i].letters).kind != MOVE_NONE)
            word_run_add(&graph->answer, words->table->count + (word_id)i);
    short_copy_pad(&graph->answer);
    return word_run_span(&graph->answer);
}

static inline word_span answer(struct graph *graph, word_id word, crowd_use use)
{
    const links *stored = &graph->stored;
    if (links_has(stored, word) && !links_crowds(stored, word).count && !graph->words->guest_count)
        return links_words(stored, word);
    return work_out(graph, word, use);
}

word_span graph_neighbours(struct graph *graph, word_id word)
{
    return answer(graph, word, CROWDS_WHOLE);
}

void graph_begin_sweep(struct graph *graph)
{
    if (++graph->sweep != 0)
        return;
    for (size_t i = 0; i < graph->crowd_sweeps.count; i++)
        graph->crowd_sweeps.words[i] = 0;
    graph->sweep = 1;
}

word_span graph_sweep(struct graph *graph, word_id word)
{
    return answer(graph, word, CROWDS_ONCE);
}

word_span graph_parts(struct graph *graph, word_id word, word_span *crowds)
{
    word_span near = answer(graph, word, CROWDS_NONE);
    *crowds = links_crowds(&graph->stored, word);
    return near;
}

word_span graph_crowd(const struct graph *graph, uint32_t crowd)
{
    return buckets_at(&graph->stored.crowds, crowd);
}

void graph_prefetch(const struct graph *graph, word_id word)
{
    const word_id *near = links_words(&graph->stored, word).words;
    __builtin_prefetch(near);
    __builtin_prefetch(near + SHORT_COPY_BLOCK - 1);
}

word_span graph_sweep_all(struct graph *graph, word_span words)
{
    /* A batch's steps outgrow the cache, and the copying below would wait for them one by one. */
    for (size_t i = 0; i < words.count; i++)
        graph_prefetch(graph, words.words[i]);
    graph->joined_answers.count = 0;
    for (size_t i = 0; i < words.count; i++)
        short_copy(&graph->joined_answers, answer(graph, words.words[i], CROWDS_ONCE));
    return word_run_span(&graph->joined_answers);
}

void graph_expect_many(struct graph *graph)
{
    graph->expects_many = true;
}

void graph_watch(struct graph *graph, const progress *watcher)
{
    graph->watcher = watcher;
}

bool graph_unwatch(struct graph *graph)
{
    bool finished = !graph->stopped;
    graph->watcher = NULL;
    graph->stopped = false;
    return finished;
}

bool graph_goes_on(struct graph *graph, word_span next)
{
    enum { WORDS_A_LOOK = 2048 };
    bool stores = graph->moves != MOVES_CHANGE_ONLY || graph->expects_many;
    for (size_t i = 0; graph->watcher && !graph->stopped && i < next.count; i++) {
        word_id word = next.words[i];
        if (stores && !links_has(&graph->stored, word) && !dictionary_is_guest(graph->words, word))
            graph->stopped =
                !link_shelf(graph, dictionary_length(graph->words, word), graph->watcher);
        else if (++graph->words_watched % WORDS_A_LOOK == 0)
            graph->stopped = !progress_goes_on(graph->watcher);
    }
    return !graph->stopped;
}
