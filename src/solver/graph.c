#include "config.h"

#include "solver/graph.h"

#include "solver/buckets.h"
#include "solver/probe.h"

enum {
    CROWD_SIZE = 24,     /* a bucket this large is stored once, not as steps */
    PROBES_PER_LINK = 8, /* look-ups that cost as much as storing the steps of one letter */
};

/* Where a word's neighbours are in `targets`: first the words, then the crowds it is in. */
typedef struct {
    uint32_t start; /* 0 until the word's shelf is linked */
    unsigned words : 25;
    unsigned crowds : 7;
} links;

struct graph {
    const dictionary *words;
    move_set moves;
    links *links; /* by id */
    word_run targets;
    buckets crowds;
    word_run crowd_sweeps; /* for each crowd, the last sweep that handed it over */
    uint32_t sweep;
    probe *probes[WORD_MAX_LETTERS + 1];
    size_t probes_made[WORD_MAX_LETTERS + 1];
    word_run answer;
};

graph *graph_new(const dictionary *words, move_set moves)
{
    graph *steps = memory_new(1, sizeof *steps);
    steps->words = words;
    steps->moves = moves;
    steps->links = memory_new(dictionary_id_limit(words), sizeof *steps->links);
    word_run_add(&steps->targets, WORD_NONE);
    return steps;
}

void graph_free(graph *steps)
{
    if (!steps)
        return;
    for (size_t length = 0; length <= WORD_MAX_LETTERS; length++)
        probe_free(steps->probes[length]);
    buckets_free(&steps->crowds);
    free(steps->crowd_sweeps.words);
    free(steps->answer.words);
    free(steps->targets.words);
    free(steps->links);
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

move graph_move(const graph *steps, word_id from, word_id to)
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

/* Adds to `pairs` each listed word of this length and each word that dropping a letter makes of
 * it; the shorter word first when `upward`. */
static void find_drops(graph *steps, size_t length, bool upward, word_run *pairs)
{
    if (length < 2 || length > WORD_MAX_LETTERS)
        return;
    const shelf *home = &steps->words->table->shelves[length];
    const probe *shorter_words = probe_for(steps, length - 1);
    for (uint32_t row = 0; row < home->count; row++) {
        word_id longer = home->first + row;
        if (!dictionary_lists(steps->words, longer))
            continue;
        spelling rest;
        shelf_spell(home, row, &rest);
        letter_id dropped = rest.letters[--rest.length];
        for (size_t at = length; at-- > 0;) {
            /* Either letter of a double gives the same word. */
            if (at > 0 && rest.letters[at - 1] == dropped)
                continue;
            word_id shorter = probe_find(shorter_words, &rest);
            if (shorter != WORD_NONE) {
                word_run_add(pairs, upward ? shorter : longer);
                word_run_add(pairs, upward ? longer : shorter);
            }
            if (at > 0) {
                letter_id kept = dropped;
                dropped = rest.letters[at - 1];
                rest.letters[at - 1] = kept;
            }
        }
    }
}

/* Sets each word's `start` to the end of its room, which the fill_ functions work back from. */
static void make_room(graph *steps, const shelf *home, const buckets *found, const word_run *pairs)
{
    for (size_t i = 0; i < found->ends.count; i++) {
        word_span bucket = buckets_at(found, i);
        for (size_t k = 0; k < bucket.count; k++) {
            links *of = &steps->links[bucket.words[k]];
            if (bucket.count >= CROWD_SIZE)
                of->crowds++;
            else
                of->words += (uint8_t)(bucket.count - 1);
        }
    }
    for (size_t i = 0; i < pairs->count; i += 2)
        steps->links[pairs->words[i]].words++;
    size_t end = steps->targets.count;
    for (word_id word = home->first; word < home->first + home->count; word++) {
        end += (size_t)steps->links[word].words + steps->links[word].crowds;
        steps->links[word].start = (uint32_t)end;
    }
    if (end > UINT32_MAX)
        memory_exhausted();
    MEMORY_RESERVE(steps->targets.words, steps->targets.capacity, end);
    steps->targets.count = end;
}

static void fill_one(graph *steps, word_id word, uint32_t target)
{
    steps->targets.words[--steps->links[word].start] = target;
}

static void fill_crowd(graph *steps, word_span bucket)
{
    for (size_t k = 0; k < bucket.count; k++) {
        fill_one(steps, bucket.words[k], (uint32_t)steps->crowds.ends.count);
        word_run_add(&steps->crowds.members, bucket.words[k]);
    }
    word_run_add(&steps->crowds.ends, (word_id)steps->crowds.members.count);
    word_run_add(&steps->crowd_sweeps, 0);
}

static void fill_bucket(graph *steps, word_span bucket)
{
    for (size_t k = 0; k < bucket.count; k++)
        for (size_t other = 0; other < bucket.count; other++)
            if (other != k)
                fill_one(steps, bucket.words[k], bucket.words[other]);
}

static void link_shelf(graph *steps, size_t length)
{
    buckets found = buckets_find(steps->words, length, steps->moves);
    word_run pairs = {0};
    if (steps->moves & MOVES_ADD_DROP) {
        find_drops(steps, length, false, &pairs);
        find_drops(steps, length + 1, true, &pairs);
    }
    make_room(steps, &steps->words->table->shelves[length], &found, &pairs);
    for (size_t i = 0; i < found.ends.count; i++)
        if (buckets_at(&found, i).count >= CROWD_SIZE)
            fill_crowd(steps, buckets_at(&found, i));
    for (size_t i = 0; i < found.ends.count; i++)
        if (buckets_at(&found, i).count < CROWD_SIZE)
            fill_bucket(steps, buckets_at(&found, i));
    for (size_t i = 0; i < pairs.count; i += 2)
        fill_one(steps, pairs.words[i], pairs.words[i + 1]);
    free(pairs.words);
    buckets_free(&found);
}

static void answer_from_links(graph *steps, word_id word, bool sweeping)
{
    links of = steps->links[word];
    const uint32_t *target = steps->targets.words + of.start;
    for (size_t i = 0; i < of.words; i++)
        word_run_add(&steps->answer, *target++);
    for (size_t i = 0; i < of.crowds; i++, target++) {
        if (sweeping) {
            if (steps->crowd_sweeps.words[*target] == steps->sweep)
                continue;
            steps->crowd_sweeps.words[*target] = steps->sweep;
        }
        word_span crowd = buckets_at(&steps->crowds, *target);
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
    if (steps->moves != MOVES_CHANGE_ONLY)
        return false;
    steps->probes_made[length] += probe_cost(probe_for(steps, length));
    size_t letters = steps->words->table->shelves[length].count * length;
    return steps->probes_made[length] <= letters * PROBES_PER_LINK;
}

static word_span work_out(graph *steps, word_id word, bool sweeping)
{
    const dictionary *words = steps->words;
    bool is_guest = dictionary_is_guest(words, word);
    spelling from;
    dictionary_spell(words, word, &from);
    if (!is_guest && !steps->links[word].start && !probing_pays(steps, from.length))
        link_shelf(steps, from.length);

    steps->answer.count = 0;
    if (steps->links[word].start)
        answer_from_links(steps, word, sweeping);
    else if (steps->moves == MOVES_CHANGE_ONLY)
        probe_changes(probe_for(steps, from.length), &from, &steps->answer);
    else
        answer_by_scanning(steps, &from);

    for (size_t i = 0; i < words->guest_count; i++)
        if (moves_between(steps->moves, &from, &words->guests[i].letters).kind != MOVE_NONE)
            word_run_add(&steps->answer, words->table->count + (word_id)i);
    return word_run_span(&steps->answer);
}

static word_span answer(graph *steps, word_id word, bool sweeping)
{
    links of = steps->links[word];
    if (of.start && !of.crowds && !steps->words->guest_count)
        return (word_span){steps->targets.words + of.start, of.words};
    return work_out(steps, word, sweeping);
}

word_span graph_neighbours(graph *steps, word_id word)
{
    return answer(steps, word, false);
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
    return answer(steps, word, true);
}
