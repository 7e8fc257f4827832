/* The steps between listed words, stored a shelf at a time so that they can be read off. A large
 * bucket, a crowd, is stored once instead of as a step for every pair, so memory stays in step with
 * the words however dense they are. */
#ifndef SOLVER_STEPS_LINKS_H
#define SOLVER_STEPS_LINKS_H

#include "solver/steps/buckets.h"

/* Where a word's neighbours are in `targets`: first the words, then the crowds it is in. */
typedef struct {
    uint32_t start; /* 0 until the word's shelf is added */
    unsigned words : 25;
    unsigned crowds : 7;
} link_entry;

/* Read the fields freely; change them only through the functions. */
typedef struct {
    const dictionary *words;
    move_set moves;
    word_id first;
    size_t count;
    link_entry *entries; /* indexed by id less `first` */
    word_run targets;
    buckets crowds;
} links;

/* Room for `count` ids from `first`, with no shelf added yet. Borrows the dictionary. */
links links_new(const dictionary *words, move_set moves, word_id first, size_t count);
void links_free(links *stored);

/* Takes a copy of the steps in `other`, which has the same ids, listed words and moves. Does
 * nothing if it has steps of its own. */
void links_copy(links *stored, const links *other);

/* Stores every step that leads from a listed word of this length. */
void links_add_shelf(links *stored, size_t length);

/* The same, but stores nothing and is false if the watcher stops it. */
bool links_try_shelf(links *stored, size_t length, const progress *watcher);

static inline bool links_has(const links *stored, word_id word)
{
    return stored->entries[word - stored->first].start != 0;
}

/* The neighbours of a word, other than those it shares a crowd with. Fit for short_copy(). */
static inline word_span links_words(const links *stored, word_id word)
{
    link_entry entry = stored->entries[word - stored->first];
    return (word_span){stored->targets.words + entry.start, entry.words};
}

/* The crowds that a word is in, as indexes for buckets_at(&stored->crowds). */
static inline word_span links_crowds(const links *stored, word_id word)
{
    link_entry entry = stored->entries[word - stored->first];
    return (word_span){stored->targets.words + entry.start + entry.words, entry.crowds};
}

#endif
