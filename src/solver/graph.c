#include "config.h"

#include "solver/graph.h"

#include "solver/links.h"
#include "solver/probe.h"
#include "solver/short_copy.h"

/* How many look-ups cost as much as storing the steps of one letter. */
enum { PROBES_PER_LINK = 4 };

/* How much of each crowd an answer has. */
typedef enum { CROWDS_WHOLE, CROWDS_ONCE, CROWDS_SIFTED } crowd_use;

struct graph {
    const dictionary *words;
    move_set moves;
    bool expects_many;
    links stored;
    word_run crowd_sweeps; /* for each crowd, the last sweep that handed it over */
    uint32_t sweep;
    const uint32_t *ranks; /* what this sweep sifts by */
    uint32_t least_rank;
    word_run sifted;    /* for each crowd sifted in this sweep, a count and then the words kept */
    word_run sifted_at; /* for each crowd, where those are */
    probe *probes[WORD_MAX_LETTERS + 1];
    size_t probes_made[WORD_MAX_LETTERS + 1];
    word_run answer, joined_answers;
};

graph *graph_new(const dictionary *words, move_set moves)
{
    graph *steps = memory_new(1, sizeof *steps);
    steps->words = words;
    steps->moves = moves;
    steps->stored = links_new(words, moves, 0, dictionary_id_limit(words));
    return steps;
}

void graph_free(graph *steps)
{
    if (!steps)
        return;
    for (size_t length = 0; length <= WORD_MAX_LETTERS; length++)
        probe_free(steps->probes[length]);
    links_free(&steps->stored);
    free(steps->crowd_sweeps.words);
    free(steps->sifted.words);
    free(steps->sifted_at.words);
    free(steps->answer.words);
    free(steps->joined_answers.words);
    free(steps);
}

const dictionary *graph_dictionary(const graph *steps)
{
    return steps->words;
}

move_set graph_moves(const graph *steps)
{
    return steps->moves;
}

step_move graph_move(const graph *steps, word_id from, word_id to)
{
    spelling before, after;
    dictionary_spell(steps->words, from, &before);
    dictionary_spell(steps->words, to, &after);
    return moves_between(steps->moves, &before, &after);
}

static const probe *probe_for(graph *steps, size_t length)
{
    if (!steps->probes[length])
        steps->probes[length] = probe_new(steps->words, length);
    return steps->probes[length];
}

static void link_shelf(graph *steps, size_t length)
{
    links_add_shelf(&steps->stored, length);
    while (steps->crowd_sweeps.count < steps->stored.crowds.ends.count) {
        word_run_add(&steps->crowd_sweeps, 0);
        word_run_add(&steps->sifted_at, 0);
    }
}

static void sift(graph *steps, uint32_t index, word_span crowd)
{
    size_t at = steps->sifted.count;
    steps->sifted_at.words[index] = (uint32_t)at;
    word_run_add(&steps->sifted, 0);
    for (size_t i = 0; i < crowd.count; i++)
        if (steps->ranks[crowd.words[i]] >= steps->least_rank)
            word_run_add(&steps->sifted, crowd.words[i]);
    steps->sifted.words[at] = (uint32_t)(steps->sifted.count - at - 1);
}

static word_span part_of_crowd(graph *steps, uint32_t index, crowd_use use)
{
    word_span crowd = buckets_at(&steps->stored.crowds, index);
    if (use == CROWDS_WHOLE)
        return crowd;
    bool is_new = steps->crowd_sweeps.words[index] != steps->sweep;
    steps->crowd_sweeps.words[index] = steps->sweep;
    if (use == CROWDS_ONCE)
        return (word_span){crowd.words, is_new ? crowd.count : 0};
    if (is_new)
        sift(steps, index, crowd);
    const word_id *kept = steps->sifted.words + steps->sifted_at.words[index];
    return (word_span){kept + 1, *kept};
}

static void answer_from_links(graph *steps, word_id word, crowd_use use)
{
    word_span near = links_words(&steps->stored, word);
    for (size_t i = 0; i < near.count; i++)
        word_run_add(&steps->answer, near.words[i]);
    word_span crowds = links_crowds(&steps->stored, word);
    for (size_t i = 0; i < crowds.count; i++) {
        word_span crowd = part_of_crowd(steps, crowds.words[i], use);
        for (size_t k = 0; k < crowd.count; k++)
            if (crowd.words[k] != word)
                word_run_add(&steps->answer, crowd.words[k]);
    }
}

/* Anagrams cannot be probed for, so a guest's are found by trying every word that could be one. */
static void answer_by_scanning(graph *steps, const spelling *from)
{
    for (size_t length = from->length - 1; length <= from->length + 1; length++) {
        if (length < 1 || length > WORD_MAX_LETTERS)
            continue;
        const shelf *home = &steps->words->table->shelves[length];
        for (uint32_t row = 0; row < home->count; row++) {
            spelling to;
            shelf_spell(home, row, &to);
            if (moves_between(steps->moves, from, &to).kind != MOVE_NONE &&
                dictionary_lists(steps->words, home->first + row))
                word_run_add(&steps->answer, home->first + row);
        }
    }
}

static bool probing_pays(graph *steps, size_t length)
{
    if (steps->moves != MOVES_CHANGE_ONLY || steps->expects_many)
        return false;
    steps->probes_made[length] += probe_cost(probe_for(steps, length));
    size_t letters = steps->words->table->shelves[length].count * length;
    return steps->probes_made[length] <= letters * PROBES_PER_LINK;
}

static word_span work_out(graph *steps, word_id word, crowd_use use)
{
    const dictionary *words = steps->words;
    bool is_guest = dictionary_is_guest(words, word);
    spelling from;
    dictionary_spell(words, word, &from);
    if (!is_guest && !links_has(&steps->stored, word) && !probing_pays(steps, from.length))
        link_shelf(steps, from.length);

    steps->answer.count = 0;
    if (links_has(&steps->stored, word))
        answer_from_links(steps, word, use);
    else if (steps->moves == MOVES_CHANGE_ONLY)
        probe_changes(probe_for(steps, from.length), &from, &steps->answer);
    else
        answer_by_scanning(steps, &from);

    for (size_t i = 0; i < words->guest_count; i++)
        if (moves_between(steps->moves, &from, &words->guests[i].letters).kind != MOVE_NONE)
            word_run_add(&steps->answer, words->table->count + (word_id)i);
    short_copy_pad(&steps->answer);
    return word_run_span(&steps->answer);
}

static inline word_span answer(graph *steps, word_id word, crowd_use use)
{
    const links *stored = &steps->stored;
    if (links_has(stored, word) && !links_crowds(stored, word).count && !steps->words->guest_count)
        return links_words(stored, word);
    return work_out(steps, word, use);
}

word_span graph_neighbours(graph *steps, word_id word)
{
    return answer(steps, word, CROWDS_WHOLE);
}

void graph_begin_sweep(graph *steps)
{
    if (++steps->sweep != 0)
        return;
    for (size_t i = 0; i < steps->crowd_sweeps.count; i++)
        steps->crowd_sweeps.words[i] = 0;
    steps->sweep = 1;
}

word_span graph_sweep(graph *steps, word_id word)
{
    return answer(steps, word, CROWDS_ONCE);
}

void graph_begin_sifting(graph *steps, const uint32_t *ranks, uint32_t least)
{
    graph_begin_sweep(steps);
    steps->ranks = ranks;
    steps->least_rank = least;
    steps->sifted.count = 0;
}

word_span graph_sift(graph *steps, word_id word)
{
    return answer(steps, word, CROWDS_SIFTED);
}

void graph_prefetch(const graph *steps, word_id word)
{
    const word_id *near = links_words(&steps->stored, word).words;
    __builtin_prefetch(near);
    __builtin_prefetch(near + SHORT_COPY_BLOCK - 1);
}

word_span graph_sweep_all(graph *steps, word_span words)
{
    /* A batch's steps outgrow the cache, and the copying below would wait for them one by one. */
    for (size_t i = 0; i < words.count; i++)
        graph_prefetch(steps, words.words[i]);
    steps->joined_answers.count = 0;
    for (size_t i = 0; i < words.count; i++)
        short_copy(&steps->joined_answers, answer(steps, words.words[i], CROWDS_ONCE));
    return word_run_span(&steps->joined_answers);
}

void graph_expect_many(graph *steps)
{
    steps->expects_many = true;
}
