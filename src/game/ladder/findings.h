/* What can be learnt from the shortest ladders between two words, as values. A finding is made only
 * when it is true of all those ladders. The hints and the review put them in words. */
#ifndef GAME_LADDER_FINDINGS_H
#define GAME_LADDER_FINDINGS_H

#include "puzzle/board.h"
#include "solver/ladder_graph.h"

/* From the most useful to the least. */
typedef enum {
    FINDING_GIVE_UP,        /* the letter at `place` is right, but every ladder changes it */
    FINDING_TRAP,           /* an everyday word matches one more letter, but no ladder begins so */
    FINDING_VOWEL,          /* a vowel at `place` must go, and one must come at `other_place` */
    FINDING_NARROW_END,     /* only `count` everyday words are next to the far end: half as many or
                               fewer */
    FINDING_DIRECT,         /* each step puts one more letter in its place */
    FINDING_STEPPING_STONE, /* every ladder has a letter at `place` that neither end has there */
    FINDING_NEEDED_WORD,    /* there are several ladders, and all have `word`, `count` steps on */
    FINDING_KINDS
} finding_kind;

typedef struct {
    bool holds;
    size_t place, other_place, count;
    word_id word; /* for a vowel, a word on some ladder with one in both places, or WORD_NONE */
} finding;

typedef struct {
    finding of[FINDING_KINDS];
    uint64_t first_places; /* a bit for each place that some ladder changes first */
    uint64_t kept_places;  /* the same for each that no ladder ever changes */
} findings;

/* The ladders may be the board's own or its everyday ones. */
findings findings_of(struct board *board, const struct ladders *ladders, word_id from, word_id to);

/* The most useful that holds, or FINDING_KINDS. */
finding_kind findings_best(const findings *found);

/* Whether the one word has more letters in place for `to` than the other. */
bool findings_matches_more(const struct board *board, word_id word, word_id other, word_id to);

/* Whether every shortest way on from a word, a step from `before`, goes straight back there. */
bool findings_is_dead_end(struct board *board, word_id word, word_id before, word_id to);

#endif
