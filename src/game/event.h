/* Something that the player did. A game is the list of these, and a save is that list as text. */
#ifndef GAME_EVENT_H
#define GAME_EVENT_H

#include "words/word_table.h"

typedef enum {
    EVENT_STEP, /* a step to `word` */
    EVENT_UNDO,
    EVENT_REDO,
    EVENT_RESTART, /* every step from this end is undone */
    EVENT_FLIP,    /* play moves to the other end; each end keeps its own ladder */
    EVENT_PAR,     /* par was asked for */
    EVENT_HINT,    /* the current word's hints were told up to level `number` */
    EVENT_EXPLORE, /* the search was grown from `word` */
    EVENT_REVEAL,  /* the shortest ladders were shown */
    EVENT_GIVE_UP,
    EVENT_PRACTISE, /* play goes on from step `number` of the reviewed ladder */
    EVENT_HUNT,     /* play starts again, to find another shortest ladder */
    EVENT_JOIN,     /* the halves, which meet, become one ladder */
    EVENT_FILL,     /* rung `number` of a clued ladder gets its word */
    EVENT_MISS,     /* a word was tried on a clued ladder, and was wrong */
    EVENT_LETTER,   /* a hint tells a letter of rung `number` */
} event_kind;

typedef struct {
    event_kind kind;
    word_id word;
    uint32_t number;
    uint64_t when; /* microseconds since 1970; 0 means now */
} event;

#endif
