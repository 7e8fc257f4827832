#include "config.h"

#include "solver/steps/links.h"

#include "solver/steps/probe.h"
#include "solver/steps/short_copy.h"

enum { CROWD_SIZE = 24 }; /* a bucket this large is stored once, not as steps */

enum { ROWS_A_LOOK = 1 << 14 };

links links_new(const dictionary *words, move_set moves, word_id first, size_t count)
{
    links stored = {.words = words, .moves = moves, .first = first, .count = count};
    stored.entries = memory_new(count, sizeof *stored.entries);
    word_run_add(&stored.targets, WORD_NONE);
    short_copy_pad(&stored.targets);
    return stored;
}

void links_free(links *stored)
{
    buckets_free(&stored->crowds);
    free(stored->targets.words);
    free(stored->entries);
}

static bool has_steps(const links *stored)
{
    return stored->targets.count > 1;
}

void links_copy(links *stored, const links *other)
{
    if (has_steps(stored) || !has_steps(other))
        return;
    memcpy(stored->entries, other->entries, stored->count * sizeof *stored->entries);
    stored->targets.count = 0;
    word_run_add_all(&stored->targets, word_run_span(&other->targets));
    short_copy_pad(&stored->targets);
    word_run_add_all(&stored->crowds.members, word_run_span(&other->crowds.members));
    word_run_add_all(&stored->crowds.ends, word_run_span(&other->crowds.ends));
}

static link_entry *entry_of(links *stored, word_id word)
{
    return &stored->entries[word - stored->first];
}

/* Adds to `pairs` each listed word of this length and each word that dropping a letter makes of
 * it; the shorter word first when `upward`. */
static void find_drops(const links *stored, size_t length, bool upward, word_run *pairs,
                       const progress *watcher)
{
    if (length < 2 || length > WORD_MAX_LETTERS)
        return;
    const shelf *home = &stored->words->table->shelves[length];
    struct probe *shorter_words = probe_new(stored->words, length - 1);
    for (uint32_t row = 0; row < home->count; row++) {
        if (row % ROWS_A_LOOK == 0 && !progress_goes_on(watcher))
            break;
        word_id longer = home->first + row;
        if (!dictionary_lists(stored->words, longer))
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
    probe_free(shorter_words);
}

/* Sets each word's `start` to the end of its room, which the fill_ functions work back from. */
static void make_room(links *stored, const shelf *home, const buckets *found, const word_run *pairs)
{
    for (size_t i = 0; i < found->ends.count; i++) {
        word_span bucket = buckets_at(found, i);
        for (size_t k = 0; k < bucket.count; k++) {
            link_entry *of = entry_of(stored, bucket.words[k]);
            if (bucket.count >= CROWD_SIZE)
                of->crowds++;
            else
                of->words += (uint8_t)(bucket.count - 1);
        }
    }
    for (size_t i = 0; i < pairs->count; i += 2)
        entry_of(stored, pairs->words[i])->words++;
    size_t end = stored->targets.count;
    for (word_id word = home->first; word < home->first + home->count; word++) {
        end += (size_t)entry_of(stored, word)->words + entry_of(stored, word)->crowds;
        entry_of(stored, word)->start = (uint32_t)end;
    }
    if (end > UINT32_MAX)
        memory_exhausted();
    MEMORY_RESERVE(stored->targets.words, stored->targets.capacity, end + SHORT_COPY_BLOCK);
    stored->targets.count = end;
    short_copy_pad(&stored->targets);
}

static void fill_one(links *stored, word_id word, uint32_t target)
{
    stored->targets.words[--entry_of(stored, word)->start] = target;
}

static void fill_crowd(links *stored, word_span bucket)
{
    for (size_t k = 0; k < bucket.count; k++) {
        fill_one(stored, bucket.words[k], (uint32_t)stored->crowds.ends.count);
        word_run_add(&stored->crowds.members, bucket.words[k]);
    }
    word_run_add(&stored->crowds.ends, (word_id)stored->crowds.members.count);
}

static void fill_bucket(links *stored, word_span bucket)
{
    for (size_t k = 0; k < bucket.count; k++)
        for (size_t other = 0; other < bucket.count; other++)
            if (other != k)
                fill_one(stored, bucket.words[k], bucket.words[other]);
}

static void store(links *stored, size_t length, const buckets *found, const word_run *pairs)
{
    make_room(stored, &stored->words->table->shelves[length], found, pairs);
    for (size_t i = 0; i < found->ends.count; i++)
        if (buckets_at(found, i).count >= CROWD_SIZE)
            fill_crowd(stored, buckets_at(found, i));
    for (size_t i = 0; i < found->ends.count; i++)
        if (buckets_at(found, i).count < CROWD_SIZE)
            fill_bucket(stored, buckets_at(found, i));
    for (size_t i = 0; i < pairs->count; i += 2)
        fill_one(stored, pairs->words[i], pairs->words[i + 1]);
}

bool links_try_shelf(links *stored, size_t length, const progress *watcher)
{
    buckets found = buckets_find(stored->words, length, stored->moves, watcher);
    word_run pairs = {0};
    if (stored->moves & MOVES_ADD_DROP) {
        find_drops(stored, length, false, &pairs, watcher);
        find_drops(stored, length + 1, true, &pairs, watcher);
    }
    bool is_whole = progress_goes_on(watcher);
    if (is_whole)
        store(stored, length, &found, &pairs);
    free(pairs.words);
    buckets_free(&found);
    return is_whole;
}

void links_add_shelf(links *stored, size_t length)
{
    links_try_shelf(stored, length, NULL);
}
