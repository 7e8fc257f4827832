/* Something that the player did. A game is the list of these, and a save is that list as text. */
#ifndef GAME_EVENT_H
#define GAME_EVENT_H

#include "words/word_table.h"

typedef enum { TAKES_NOTHING, TAKES_WORD, TAKES_NUMBER } event_argument;

enum {
    IS_HELP = 1,   /* it costs the star for playing unaided */
    IS_SLIP = 2,   /* it costs the second star */
    IS_ASIDE = 4,  /* it leaves the player where they were */
    IS_IDLE = 8,   /* a game with no other event counts as untouched */
    IS_RETURN = 16 /* it leads back from a sequel to the game that came before */
};

/* Each kind of game has a table of these. No two have the same name, which saves hold. */
typedef struct {
    const char *name;
    event_argument takes;
    unsigned traits;
} event_form;

typedef const event_form *event_kind;

typedef struct {
    event_kind kind;
    word_id word;
    uint32_t number;
    uint64_t when;    /* microseconds since 1970; 0 means now */
    uint64_t elapsed; /* milliseconds for which the game had been open */
} event;

/* The events of every kind of game. The table ends with a NULL name. */
extern const event_form common_events[];
#define EVENT_GIVE_UP (&common_events[0])
#define EVENT_REVEAL (&common_events[1]) /* the shortest ladders were shown */

#endif
